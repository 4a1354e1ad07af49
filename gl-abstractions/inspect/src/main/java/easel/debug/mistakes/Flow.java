package easel.debug.mistakes;

import easel.debug.pixel.Fragment;
import easel.gl.GlslType;
import easel.gl.Scalar;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Component;
import easel.shaders.run.Value.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Follows single numbers back through the operations that made them. */
final class Flow {
    /** Each number of their results depends on all the numbers of their operands. */
    private static final List<String> MIXING =
            List.of("dot", "length", "distance", "normalize", "cross", "reflect", "refract", "faceforward", "inverse");

    private Flow() {}

    /** The numbers that one was made from, a step back. For a texel, those are its coordinates. */
    static List<Component> sources(Component number) {
        Value value = number.value();
        int index = number.index();
        Component origin = value.origin(index);
        if (!origin.equals(number)) {
            return List.of(origin);
        }
        List<Value> operands = chosen(value, index);
        boolean mixes = mixes(value);
        List<Component> sources = new ArrayList<>();
        for (Value operand : operands) {
            if (!mixes && operand.size() == value.size()) {
                sources.add(new Component(operand, index));
            } else {
                sources.addAll(all(operand));
            }
        }
        return sources;
    }

    /** Some numbers and all that they were made from, the nearest first. It goes on only through what passes a test. */
    static Set<Component> behind(List<Component> start, Predicate<Value> through) {
        Set<Component> found = new LinkedHashSet<>(start);
        Deque<Component> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            Component number = waiting.removeFirst();
            for (Component source : through.test(number.value()) ? sources(number) : List.<Component>of()) {
                if (found.add(source)) {
                    waiting.addLast(source);
                }
            }
        }
        return found;
    }

    /** The same, as whole values. */
    static Set<Value> valuesBehind(List<Component> start, Predicate<Value> through) {
        Set<Value> values = new LinkedHashSet<>();
        behind(start, through).forEach(number -> values.add(number.value()));
        return values;
    }

    static List<Component> all(Value value) {
        return first(value, value.size());
    }

    static List<Component> first(Value value, int count) {
        List<Component> numbers = new ArrayList<>();
        for (int i = 0; i < Math.min(count, value.size()); i++) {
            numbers.add(new Component(value, i));
        }
        return numbers;
    }

    /** The red, green and blue of all a fragment's outputs. */
    static List<Component> colors(Fragment fragment) {
        List<Component> numbers = new ArrayList<>();
        for (Value output : fragment.run().outputs().values()) {
            numbers.addAll(first(output, output.type().isArray() ? output.size() : 3));
        }
        return numbers;
    }

    /** What made the first few numbers of a value, if that is one operation or input and they are still in order. */
    static @Nullable Value maker(Value value, int count) {
        Value maker = value.origin(0).value();
        for (int i = 0; i < count; i++) {
            if (i >= value.size() || !value.origin(i).equals(new Component(maker, i))) {
                return null;
            }
        }
        return maker;
    }

    /** Whether a value is the result of one of these operators or built-in functions. */
    static boolean is(Value value, String... names) {
        return (value.kind() == Kind.OPERATOR || value.kind() == Kind.FUNCTION)
                && Arrays.asList(names).contains(value.name());
    }

    /** Whether only literals went into a value. */
    static boolean isConstant(Value value) {
        return madeOnlyOf(value, Kind.CONSTANT);
    }

    /** Whether a value is the same for all of a draw. */
    static boolean isUniform(Value value) {
        return madeOnlyOf(value, Kind.UNIFORM);
    }

    static boolean isMatrix(Value value) {
        GlslType type = value.type().basic();
        return type != null && !value.type().isArray() && type.columns() > 1;
    }

    static boolean isFloat(Value value) {
        GlslType type = value.type().basic();
        return type != null && !type.isSampler() && type.scalar() == Scalar.FLOAT;
    }

    static boolean mixes(Value value) {
        return value.kind() == Kind.TEXTURE
                || (value.kind() == Kind.FUNCTION && MIXING.contains(value.name()))
                || (is(value, "*", "transpose") && value.operands().stream().anyMatch(Flow::isMatrix));
    }

    static double get(Component number) {
        return number.value().get(number.index());
    }

    /** The number of an operand that goes into one number of a result. */
    static Component operand(Component result, int operand) {
        Value value = result.value().operands().get(operand);
        return new Component(value, value.size() == 1 ? 0 : result.index());
    }

    static Vector3d vector(Value value) {
        return new Vector3d(value.get(0), value.get(1), value.get(2));
    }

    /** In degrees. */
    static double angle(Vector3d one, Vector3d other) {
        return Math.toDegrees(Math.acos(Math.max(-1, Math.min(1, one.angleCos(other)))));
    }

    private static boolean madeOnlyOf(Value value, Kind kind) {
        return valuesBehind(all(value), any -> true).stream()
                .allMatch(source -> source.operands().isEmpty()
                        ? source.kind() == kind || source.kind() == Kind.CONSTANT
                        : source.kind() != Kind.TEXTURE);
    }

    /** A mix by a boolean uses only one side. So does a mix by 0 or 1, unless the other side is NaN. */
    private static List<Value> chosen(Value value, int index) {
        List<Value> operands = value.operands();
        if (!is(value, "mix") || operands.size() < 3) {
            return operands;
        }
        double weight = get(operand(new Component(value, index), 2));
        if (!isFloat(operands.get(2))) {
            return List.of(operands.get((int) weight));
        }
        boolean oneSided = (weight == 0 || weight == 1) && !Double.isNaN(value.get(index));
        return oneSided ? List.of(operands.get((int) weight), operands.get(2)) : operands;
    }
}
