package easel.web.teavm;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatFactory;
import java.util.Iterator;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Compiles {@code +} on strings. In javac's recipe, character 1 stands for a value, and character 2 for a literal that
 * holds one of the two. TeaVM counts such a literal as a value, and then fails or uses the wrong types.
 */
final class Concatenation implements BootstrapMethodSubstitutor {
    static final MethodReference BOOTSTRAP = new MethodReference(
            StringConcatFactory.class,
            "makeConcatWithConstants",
            MethodHandles.Lookup.class,
            String.class,
            MethodType.class,
            String.class,
            Object[].class,
            CallSite.class);

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter code) {
        Iterator<RuntimeConstant> literals = site.getBootstrapArguments().iterator();
        Iterator<ValueEmitter> values = site.getArguments().iterator();
        ValueEmitter text = code.construct(StringBuilder.class);
        for (String piece : literals.next().getString().split("(?=[\1\2])|(?<=[\1\2])", 0)) {
            ValueEmitter value = piece.equals("\1")
                    ? values.next()
                    : code.constant(piece.equals("\2") ? literals.next().getString() : piece);
            text = text.invokeSpecial("append", text.getType(), code.var(value.getVariable(), appendedAs(value)));
        }
        return text.invokeSpecial("toString", String.class);
    }

    private static ValueType appendedAs(ValueEmitter value) {
        ValueType type = value.getType();
        if (type == ValueType.BYTE || type == ValueType.SHORT) {
            return ValueType.INTEGER;
        }
        return type instanceof ValueType.Primitive ? type : ValueType.parse(Object.class);
    }
}
