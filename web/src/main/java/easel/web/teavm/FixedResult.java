package easel.web.teavm;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** Makes a method without parameters return a constant, where only the compiler knows the answer for a page. */
record FixedResult(String owner, String name, ValueType type, int value) implements ClassHolderTransformer {
    FixedResult(String owner, String name, boolean value) {
        this(owner, name, ValueType.BOOLEAN, value ? 1 : 0);
    }

    @Override
    public void transformClass(ClassHolder holder, ClassHolderTransformerContext context) {
        if (holder.getName().equals(owner)) {
            ProgramEmitter.create(holder.getMethod(new MethodDescriptor(name, type)), context.getHierarchy())
                    .constant(value)
                    .returnValue();
        }
    }
}
