package easel.shaders.run;

import easel.gl.Scalar;
import easel.shaders.language.Packing16;
import easel.shaders.language.Type;
import java.util.function.IntToDoubleFunction;

/** GLSL's built-in functions, but for texture reads and derivatives. */
final class Functions {
    /** {@code pow} as a compiler turns it into multiplications. */
    static final String WHOLE_POWER = "whole power";

    private Functions() {}

    static double[] apply(String name, Value[] arguments, Type result) {
        double[] a = arguments[0].numbers;
        double[] b = arguments[Math.min(1, arguments.length - 1)].numbers;
        double[] c = arguments[arguments.length - 1].numbers;
        int rows = Machine.basic(arguments[0].type()).rows();
        return switch (name) {
            case "dot" -> new double[] {Matrices.dot(a, b)};
            case "length" -> new double[] {length(a)};
            case "distance" -> new double[] {length(floats(a.length, i -> a[i] - b[i]))};
            case "normalize" -> scaled(a, (float) (1 / length(a)));
            case "cross" ->
                floats(3, i -> (float) (a[(i + 1) % 3] * b[(i + 2) % 3]) - (float) (a[(i + 2) % 3] * b[(i + 1) % 3]));
            case "faceforward" -> scaled(a, Matrices.dot(c, b) < 0 ? 1 : -1);
            case "reflect" -> floats(a.length, i -> a[i] - (float) (2 * Matrices.dot(b, a) * b[i]));
            case "refract" -> refract(a, b, c[0]);
            case "outerProduct" -> Matrices.multiply(a, rows, b);
            case "transpose" -> Matrices.transpose(a, rows);
            case "determinant" -> new double[] {(float) Matrices.determinant(a, rows)};
            case "inverse" -> Matrices.inverse(a, rows);
            case "any", "all" -> new double[] {Matrices.dot(a, a) >= (name.equals("any") ? 1 : a.length) ? 1 : 0};
            case "packSnorm2x16", "packUnorm2x16", "packHalf2x16" ->
                new double[] {Bits.toNumber(Packing16.pack(name, a[0], a[1]), Scalar.UINT)};
            case "unpackSnorm2x16", "unpackUnorm2x16", "unpackHalf2x16" ->
                floats(2, i -> Packing16.unpack(name, (Bits.of(a[0], Scalar.UINT) >>> (16 * i)) & 0xFFFF));
            default -> ofComponents(name, arguments, result);
        };
    }

    private static double[] ofComponents(String name, Value[] arguments, Type result) {
        Scalar from = Machine.scalar(arguments[arguments.length - 1]);
        Scalar to = Machine.basic(result).scalar();
        double[] numbers = new double[result.size()];
        for (int i = 0; i < numbers.length; i++) {
            double x = component(arguments, 0, i);
            double y = component(arguments, 1, i);
            double z = component(arguments, 2, i);
            double number;
            if (name.contains("BitsTo")) {
                number = Bits.toNumber(Bits.of(x, from), to);
            } else if (arguments.length == 1) {
                number = ofOne(name, x);
            } else if (name.equals("mix") && from == Scalar.BOOL) {
                number = z != 0 ? y : x;
            } else {
                number = ofMore(name, x, y, z);
            }
            numbers[i] = to == Scalar.FLOAT ? (float) number : Bits.toNumber(Bits.of(number, Scalar.UINT), to);
        }
        return numbers;
    }

    /** One component of an argument, which may be a scalar beside vectors, or missing. */
    static double component(Value[] arguments, int argument, int index) {
        return argument < arguments.length ? arguments[argument].get(arguments[argument].size() == 1 ? 0 : index) : 0;
    }

    private static double ofOne(String name, double x) {
        return switch (name) {
            case "radians" -> x * (float) (Math.PI / 180);
            case "degrees" -> x * (float) (180 / Math.PI);
            case "sin" -> Math.sin(x);
            case "cos" -> Math.cos(x);
            case "tan" -> Math.tan(x);
            case "asin" -> Math.asin(x);
            case "acos" -> Math.acos(x);
            case "atan" -> Math.atan(x);
            case "sinh" -> Math.sinh(x);
            case "cosh" -> Math.cosh(x);
            case "tanh" -> Math.tanh(x);
            case "asinh" -> Math.signum(x) * Math.log(Math.abs(x) + Math.sqrt(x * x + 1));
            case "acosh" -> Math.log(x + Math.sqrt(x * x - 1));
            case "atanh" -> Math.log((1 + x) / (1 - x)) / 2;
            case "exp" -> Math.exp(x);
            case "log" -> Math.log(x);
            case "exp2" -> Math.pow(2, x);
            case "log2" -> Math.log(x) / Math.log(2);
            case "sqrt" -> Math.sqrt(x);
            case "inversesqrt" -> 1 / Math.sqrt(x);
            case "abs" -> Math.abs(x);
            case "sign" -> Math.signum(x);
            case "floor" -> Math.floor(x);
            case "ceil" -> Math.ceil(x);
            case "trunc" -> x < 0 ? Math.ceil(x) : Math.floor(x);
            case "round", "roundEven" -> Math.rint(x);
            case "fract" -> x - Math.floor(x);
            case "modf" -> x % 1;
            case "isnan" -> Double.isNaN(x) ? 1 : 0;
            case "isinf" -> Double.isInfinite(x) ? 1 : 0;
            case "not" -> 1 - x;
            default -> throw new IllegalArgumentException("GLSL has no " + name + " of one argument");
        };
    }

    private static double ofMore(String name, double x, double y, double z) {
        return switch (name) {
            case "atan" -> Math.atan2(x, y);
            case "pow" -> x < 0 ? Double.NaN : Math.pow(x, y);
            case WHOLE_POWER -> Math.pow(x, y);
            case "mod" -> x - (float) (y * Math.floor((float) (x / y)));
            case "min" -> min(x, y);
            case "max" -> max(x, y);
            case "clamp" -> min(max(x, y), z);
            case "mix" -> (float) (x * (float) (1 - z)) + (float) (y * z);
            case "step" -> y >= x ? 1 : 0;
            case "smoothstep" -> {
                double t = (float) min(max((float) (z - x) / (double) (float) (y - x), 0), 1);
                yield t * t * (3 - 2 * t);
            }
            case "matrixCompMult" -> x * y;
            case "lessThan" -> x < y ? 1 : 0;
            case "lessThanEqual" -> x <= y ? 1 : 0;
            case "greaterThan" -> x > y ? 1 : 0;
            case "greaterThanEqual" -> x >= y ? 1 : 0;
            case "equal" -> x == y ? 1 : 0;
            case "notEqual" -> x != y ? 1 : 0;
            default -> throw new IllegalArgumentException("GLSL has no " + name + " of several arguments");
        };
    }

    /** GPUs give the other operand where one is NaN, and Java gives NaN. */
    private static double min(double x, double y) {
        return y < x || Double.isNaN(x) ? y : x;
    }

    private static double max(double x, double y) {
        return y > x || Double.isNaN(x) ? y : x;
    }

    private static double length(double[] vector) {
        return (float) Math.sqrt(Matrices.dot(vector, vector));
    }

    private static double[] scaled(double[] vector, double factor) {
        return floats(vector.length, i -> vector[i] * factor);
    }

    private static double[] refract(double[] incident, double[] normal, double ratio) {
        double cosine = Matrices.dot(normal, incident);
        double k = 1 - ratio * ratio * (1 - cosine * cosine);
        return floats(
                incident.length, i -> k < 0 ? 0 : ratio * incident[i] - (ratio * cosine + Math.sqrt(k)) * normal[i]);
    }

    private static double[] floats(int size, IntToDoubleFunction component) {
        double[] numbers = new double[size];
        for (int i = 0; i < size; i++) {
            numbers[i] = (float) component.applyAsDouble(i);
        }
        return numbers;
    }
}
