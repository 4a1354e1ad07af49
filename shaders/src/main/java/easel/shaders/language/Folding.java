package easel.shaders.language;

import easel.gl.GlslType;
import easel.gl.Scalar;
import java.util.Arrays;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * Works out the built-in functions that glslang leaves alone when their argument is constant. Without this, it would
 * refuse {@code const mat3 back = inverse(forth);}, which browsers accept.
 */
final class Folding {
    private static final Map<String, DoubleUnaryOperator> OF_FLOATS = Map.of(
            "sinh", Math::sinh,
            "cosh", Math::cosh,
            "tanh", Math::tanh,
            "asinh", x -> Math.log(x + Math.sqrt(x * x + 1)),
            "acosh", x -> Math.log(x + Math.sqrt(x * x - 1)),
            "atanh", x -> Math.log((1 + x) / (1 - x)) / 2,
            "floatBitsToInt", x -> Float.floatToIntBits((float) x),
            "floatBitsToUint", x -> Float.floatToIntBits((float) x));

    private Folding() {}

    /** Shows glslang the result in place of the call. A call whose argument does not fit is left for it to refuse. */
    static void foldIfGlslangCannot(Compilation unit, String name, Expression argument, Expression call) {
        GlslType from = argument.type().numeric();
        GlslType to = call.type().numeric();
        UnaryOperator<double[]> function = from == null ? null : function(name, from);
        double[] value = function == null ? new double[0] : unit.constants.components(argument);
        if (function != null && to != null && value.length > 0) {
            String constructor = Arrays.stream(function.apply(value))
                    .mapToObj(x -> to.scalar() == Scalar.FLOAT ? literal(x) : Integer.toUnsignedString((int) (long) x))
                    .collect(Collectors.joining(",", to + "(", ")"));
            unit.restatement.replace(call.first(), call.last(), constructor);
            if (unit.desktop.foldsPacking && name.endsWith("2x16")) {
                unit.desktop.replace(call.first(), call.last(), constructor);
            }
            unit.constants.forget(call.first(), call.last());
        }
    }

    private static @Nullable UnaryOperator<double[]> function(String name, GlslType from) {
        if (from.columns() > 1) {
            return ofMatrix(name, from.columns(), from.rows());
        }
        boolean fromBits = name.equals(from.scalar() == Scalar.INT ? "intBitsToFloat" : "uintBitsToFloat");
        DoubleUnaryOperator each = switch (from.scalar()) {
            case FLOAT -> OF_FLOATS.get(name);
            case INT, UINT -> fromBits ? x -> Float.intBitsToFloat((int) (long) x) : null;
            case BOOL -> null;
        };
        if (from == GlslType.VEC2 && name.startsWith("pack")) {
            return v -> new double[] {Packing16.pack(name, v[0], v[1])};
        } else if (from == GlslType.UINT && name.startsWith("unpack")) {
            return v -> new double[] {
                Packing16.unpack(name, (int) (v[0] % 65536)), Packing16.unpack(name, (int) (v[0] / 65536))
            };
        }
        return each == null ? null : v -> Arrays.stream(v).map(each).toArray();
    }

    private static @Nullable UnaryOperator<double[]> ofMatrix(String name, int columns, int rows) {
        if (name.equals("transpose")) {
            return m -> IntStream.range(0, m.length)
                    .mapToDouble(i -> m[i % columns * rows + i / columns])
                    .toArray();
        } else if (name.equals("determinant") && columns == rows) {
            return m -> new double[] {padded(m, rows).determinant()};
        } else if (name.equals("inverse") && columns == rows) {
            return m -> {
                Matrix4d inverse = padded(m, rows).invert();
                return IntStream.range(0, m.length)
                        .mapToDouble(i -> inverse.get(i / rows, i % rows))
                        .toArray();
            };
        }
        return null;
    }

    private static Matrix4d padded(double[] square, int size) {
        Matrix4d matrix = new Matrix4d();
        for (int i = 0; i < square.length; i++) {
            matrix.set(i / size, i % size, square[i]);
        }
        return matrix;
    }

    /** GLSL leaves the value undefined where mathematics has none. */
    private static String literal(double x) {
        return Double.isFinite(x) ? Double.toString(x) : "0.0";
    }
}
