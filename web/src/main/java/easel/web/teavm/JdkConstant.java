package easel.web.teavm;

import easel.web.jdk.Jdk;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;

/** Fixes {@link Jdk#release} when a script is compiled. */
final class JdkConstant implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(Jdk.class.getName())) {
            ProgramEmitter.create(type.getMethod(new MethodDescriptor("release", int.class)), context.getHierarchy())
                    .constant(Jdk.release())
                    .returnValue();
        }
    }
}
