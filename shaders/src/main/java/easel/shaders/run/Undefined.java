package easel.shaders.run;

import easel.gl.Scalar;
import easel.shaders.language.Type;
import org.jspecify.annotations.Nullable;

/** Finds the operations whose result GLSL leaves to the GPU. Each answer completes "it is given ...", or is null. */
final class Undefined {
    static final String APART = "a value from a branch that the neighboring pixels did not take";

    private Undefined() {}

    static @Nullable String inOperator(String sign, Value[] operands) {
        boolean divides = sign.equals("/") || sign.equals("%");
        if (!divides && !sign.equals("<<") && !sign.equals(">>")) {
            return null;
        }
        for (int i = 0; i < Math.max(operands[0].size(), operands[1].size()); i++) {
            double left = Functions.component(operands, 0, i);
            double right = Functions.component(operands, 1, i);
            if (divides && right == 0) {
                return "a divisor of 0";
            } else if (sign.equals("%") && (left < 0 || right < 0)) {
                return "a negative number";
            } else if (!divides && (right < 0 || right > 31)) {
                return "a shift outside 0 to 31";
            }
        }
        return null;
    }

    static @Nullable String inConstructor(Type type, Value[] arguments) {
        Scalar to = type.basic() == null ? Scalar.FLOAT : type.basic().scalar();
        if (to == Scalar.FLOAT || to == Scalar.BOOL) {
            return null;
        }
        for (Value argument : arguments) {
            for (int i = 0; Machine.scalar(argument) == Scalar.FLOAT && i < argument.size(); i++) {
                double number = argument.get(i);
                if (!(to == Scalar.UINT ? number > -1 && number < 0x1p32 : number >= -0x1p31 && number < 0x1p31)) {
                    return "a number that does not fit";
                }
            }
        }
        return null;
    }

    static @Nullable String inFunction(String name, Value[] arguments) {
        double[] first = arguments[0].numbers;
        if (name.equals("normalize")) {
            return Matrices.dot(first, first) == 0 ? "a vector of length 0" : null;
        } else if (name.equals("inverse")) {
            int side = Machine.basic(arguments[0].type()).rows();
            return Matrices.determinant(first, side) == 0 ? "a matrix that has no inverse" : null;
        }
        if (name.equals("outerProduct")) {
            return null;
        }
        String reason = null;
        for (int i = 0; reason == null && i < first.length; i++) {
            double second = arguments.length > 1 ? Functions.component(arguments, 1, i) : Double.NaN;
            reason = outsideDomain(name, first[i], second, arguments, i);
        }
        return reason;
    }

    private static @Nullable String outsideDomain(String name, double x, double y, Value[] arguments, int index) {
        return switch (name) {
            case "pow" -> x < 0 ? "a negative base" : x == 0 && y <= 0 ? "a base of 0 and a power of 0 or less" : null;
            case "sqrt" -> x < 0 ? "a negative number" : null;
            case "log", "log2", "inversesqrt" -> x <= 0 ? "a number of 0 or less" : null;
            case "asin", "acos" -> Math.abs(x) > 1 ? "a number outside -1 to 1" : null;
            case "atanh" -> Math.abs(x) >= 1 ? "a number that is not between -1 and 1" : null;
            case "acosh" -> x < 1 ? "a number below 1" : null;
            case "atan" -> x == 0 && y == 0 ? "two zeros" : null;
            case "mod" -> y == 0 ? "a divisor of 0" : null;
            case "smoothstep" -> x >= y ? "a first edge that is not below the second" : null;
            case "clamp" -> y > Functions.component(arguments, 2, index) ? "a minimum above its maximum" : null;
            default -> null;
        };
    }
}
