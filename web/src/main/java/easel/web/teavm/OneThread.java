package easel.web.teavm;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;

/** A page has one thread, so every checked call is made on the right one. */
final class OneThread implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals("easel.gl.checked.CheckedCalls")) {
            ProgramEmitter.create(
                            type.getMethod(new MethodDescriptor("isOnOwnThread", boolean.class)),
                            context.getHierarchy())
                    .constant(1)
                    .cast(boolean.class)
                    .returnValue();
        }
    }
}
