package easel.web.teavm;

import easel.gl.Exam;
import easel.web.jdk.Jdk;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.model.ValueType;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Easel's additions to TeaVM, which finds this class as a service. */
@After(JCLPlugin.class)
public final class EaselPlugin implements TeaVMPlugin {
    /** The compiler property that names the scene's class, or several with commas between them. */
    public static final String SCENE = "easel.newScene";

    /** The compiler property that names the class of a {@code BrowserProgram}. */
    public static final String PROGRAM = "easel.newProgram";

    /** The compiler property that names the class of the {@code Parts}. */
    public static final String PARTS = "easel.newParts";

    @Override
    public void install(TeaVMHost host) {
        host.add(new JomlTransformer());
        host.add(new TypedBuffers());
        host.add(RecordMethods.BOOTSTRAP, new RecordMethods());
        host.add(Concatenation.BOOTSTRAP, new Concatenation());
        host.add(new FixedResult(Jdk.class.getName(), "release", ValueType.INTEGER, Jdk.release()));
        host.add(new FixedResult(
                Exam.class.getName(), "isOn", host.getProperties().getProperty(Exam.PROPERTY) != null));
        host.add(new FixedResult("easel.gl.checked.CheckedCalls", "isOnOwnThread", true));
        host.add(new EntryTransformer(host.getProperties()));
        host.add(new TweakAccess(host.getClassLoader()));
        host.add(new FinalClasses());
        ArrayTests arrayTests = new ArrayTests();
        host.add(arrayTests);
        arrayTests.addTo(host.getExtension(TeaVMJavaScriptHost.class));
        LiteralNames literalNames = new LiteralNames();
        host.add(literalNames);
        literalNames.addTo(host.getExtension(TeaVMJavaScriptHost.class));
    }
}
