package easel.web.teavm;

import easel.gl.Exam;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Easel's additions to TeaVM, which finds this class as a service. */
@After(JCLPlugin.class)
public final class EaselPlugin implements TeaVMPlugin {
    /** The compiler property that names the scene's class. */
    public static final String SCENE = "easel.scene";

    /** The compiler property that names the class of a {@code BrowserProgram}. */
    public static final String PROGRAM = "easel.program";

    @Override
    public void install(TeaVMHost host) {
        host.add(new JomlTransformer());
        host.add(new FinalClasses());
        host.add(new TypedBuffers());
        host.add(new JdkConstant());
        host.add(RecordMethods.BOOTSTRAP, new RecordMethods());
        host.add(new EnumTransformer());
        Shortcuts shortcuts = new Shortcuts();
        host.add(shortcuts);
        shortcuts.addTo(host.getExtension(TeaVMJavaScriptHost.class));
        LiteralNames literalNames = new LiteralNames();
        host.add(literalNames);
        literalNames.addTo(host.getExtension(TeaVMJavaScriptHost.class));
        host.add(new OneThread());
        host.add(CompactConcatenation.BOOTSTRAP, new CompactConcatenation());
        InlineText inlineText = new InlineText();
        host.add(inlineText);
        host.getExtension(TeaVMJavaScriptHost.class).add(InlineText.METHOD, inlineText);
        host.add(new TweakAccess(host.getClassLoader()));
        for (Omission omission : Omission.values()) {
            if (host.getProperties().getProperty(omission.property()) != null) {
                host.add(omission);
            }
        }
        host.add(new ExamConstant(host.getProperties().getProperty(Exam.PROPERTY) != null));
        host.add(new EntryTransformer(host.getProperties()));
    }
}
