package easel.web.teavm;

import easel.web.FloatText;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** Has {@link FloatText} write floats. In TeaVM's class library, every way to do that ends in this one method. */
final class ShortFloats implements ClassHolderTransformer {
    private static final String BUILDER = "java.lang.AbstractStringBuilder";

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(BUILDER)) {
            ValueType builder = ValueType.object(BUILDER);
            ProgramEmitter body = ProgramEmitter.create(
                    type.getMethod(new MethodDescriptor("insert", ValueType.INTEGER, ValueType.FLOAT, builder)),
                    context.getHierarchy());
            body.var(0, builder)
                    .invokeSpecial(
                            "insert",
                            builder,
                            body.var(1, int.class),
                            body.invoke(FloatText.class, "of", String.class, body.var(2, float.class)))
                    .returnValue();
        }
    }
}
