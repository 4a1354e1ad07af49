package easel.web.teavm;

import easel.gl.checked.CheckedCalls;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;

/** A page has one thread, so any thread that a checked call asks about is the current one. */
final class OneThread implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(CheckedCalls.class.getName())) {
            ProgramEmitter.create(
                            type.getMethod(new MethodDescriptor("isCurrent", Thread.class, boolean.class)),
                            context.getHierarchy())
                    .constant(1)
                    .cast(boolean.class)
                    .returnValue();
        }
    }
}
