package easel.web.teavm;

import easel.web.Concatenation;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatFactory;
import java.util.ArrayList;
import java.util.List;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.MethodReference;
import org.teavm.model.PrimitiveType;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.IntegerSubtype;

/**
 * Compiles {@code +} on strings to one call of {@link Concatenation}. TeaVM would write a call, a null check and a
 * string for every piece, and Easel's messages have many pieces.
 */
final class CompactConcatenation implements BootstrapMethodSubstitutor {
    static final MethodReference BOOTSTRAP = new MethodReference(
            StringConcatFactory.class,
            "makeConcatWithConstants",
            MethodHandles.Lookup.class,
            String.class,
            MethodType.class,
            String.class,
            Object[].class,
            CallSite.class);

    /** In javac's recipe, these stand for a value, and for text that itself holds one of the two. */
    private static final char ARGUMENT = '\1';

    private static final char CONSTANT = '\2';

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter code) {
        StringBuilder recipe = new StringBuilder();
        List<ValueEmitter> values = new ArrayList<>();
        int nextArgument = 0;
        int nextConstant = 1;
        String original = site.getBootstrapArguments().get(0).getString();
        for (int i = 0; i < original.length(); i++) {
            char letter = original.charAt(i);
            if (letter != ARGUMENT && letter != CONSTANT && letter != Concatenation.MARK) {
                recipe.append(letter);
                continue;
            }
            if (values.size() == Concatenation.MOST_VALUES) {
                values = new ArrayList<>(List.of(join(code, recipe, values)));
                recipe = new StringBuilder().append(Concatenation.MARK);
            }
            recipe.append(Concatenation.MARK);
            if (letter == Concatenation.MARK) {
                values.add(code.constant(String.valueOf(letter)));
            } else if (letter == CONSTANT) {
                values.add(code.constant(
                        site.getBootstrapArguments().get(nextConstant++).getString()));
            } else {
                ValueType type = site.getCalledMethod().parameterType(nextArgument);
                values.add(asObject(code, type, site.getArguments().get(nextArgument++)));
            }
        }
        return values.isEmpty() ? code.constant(recipe.toString()) : join(code, recipe, values);
    }

    private static ValueEmitter join(ProgramEmitter code, StringBuilder recipe, List<ValueEmitter> values) {
        List<Class<?>> signature = new ArrayList<>(List.of(String.class));
        List<ValueEmitter> arguments =
                new ArrayList<>(List.of(code.invoke(InlineText.METHOD, code.constant(recipe.toString()))));
        for (ValueEmitter value : values) {
            signature.add(Object.class);
            arguments.add(code.var(value.getVariable(), Object.class));
        }
        signature.add(String.class);
        return code.invoke(
                new MethodReference(Concatenation.class, "join", signature.toArray(Class<?>[]::new)),
                arguments.toArray(ValueEmitter[]::new));
    }

    private static ValueEmitter asObject(ProgramEmitter code, ValueType type, ValueEmitter value) {
        if (!(type instanceof ValueType.Primitive primitive)) {
            return value;
        }
        if (primitive.getKind() == PrimitiveType.BYTE || primitive.getKind() == PrimitiveType.SHORT) {
            IntegerSubtype narrow =
                    primitive.getKind() == PrimitiveType.BYTE ? IntegerSubtype.BYTE : IntegerSubtype.SHORT;
            return asObject(code, ValueType.INTEGER, value.castToInteger(narrow));
        }
        return code.invoke(
                new MethodReference(String.class.getName(), "valueOf", type, ValueType.parse(String.class)),
                code.var(value.getVariable(), type));
    }
}
