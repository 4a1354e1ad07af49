package easel.conformance.jvm;

import static easel.conformance.jvm.Inputs.name;

import java.text.DecimalFormat;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Math, StrictMath and JOML. */
final class MathCases {
    private MathCases() {}

    /** The functions whose every result Java specifies. */
    static void exact(Inputs in, Transcript out) {
        double x = in.anyDouble();
        double y = in.anyDouble();
        double z = in.below(2) == 0 ? in.anyDouble() : -(x * y);
        int power = in.oneOf(in.anyInt(), in.between(-2200, 2200), in.between(-160, 160));
        String of = " " + name(x) + " " + name(y);
        out.add("round" + of, () -> Math.round(x) + " " + StrictMath.round(y));
        out.add("rint" + of, () -> Math.rint(x));
        out.add("floor, ceil" + of, () -> name(Math.floor(x)) + name(Math.ceil(x)));
        out.add("min, max" + of, () -> name(Math.min(x, y)) + name(Math.max(x, y)));
        out.add("abs, signum, sqrt" + of, () -> name(Math.abs(x)) + name(Math.signum(x)) + name(StrictMath.sqrt(x)));
        out.add("angles" + of, () -> name(Math.toRadians(x)) + name(Math.toDegrees(x)));
        out.add("IEEEremainder" + of, () -> Math.IEEEremainder(x, y));
        out.add("ulp" + of, () -> name(Math.ulp(x)) + Math.getExponent(x));
        out.add("next" + of, () -> name(Math.nextAfter(x, y)) + name(Math.nextUp(x)) + name(Math.nextDown(x)));
        out.add("copySign" + of, () -> Math.copySign(x, Double.isNaN(y) ? 1 : y));
        out.add("scalb" + of + " " + power, () -> Math.scalb(x, power));
        out.add("fma" + of + " " + name(z), () -> Math.fma(x, y, z));
        floats(in, out, power);
        wholes(in, out);
    }

    private static void floats(Inputs in, Transcript out, int power) {
        float x = in.anyFloat();
        float y = in.anyFloat();
        float z = in.oneOf(in.anyFloat(), -(x * y), Float.MIN_VALUE);
        String of = " float " + name(x) + " " + name(y);
        out.add("round" + of, () -> Math.round(x));
        out.add("min, max" + of, () -> name(Math.min(x, y)) + name(Math.max(x, y)));
        out.add("abs, signum, ulp" + of, () -> name(Math.abs(x)) + name(Math.signum(x)) + name(Math.ulp(x)));
        out.add("next" + of, () -> name(Math.nextAfter(x, y)) + name(Math.nextUp(x)) + Math.getExponent(x));
        out.add("scalb" + of + " " + power, () -> Math.scalb(x, power));
        out.add("fma" + of + " " + name(z), () -> Math.fma(x, y, z));
    }

    private static void wholes(Inputs in, Transcript out) {
        int a = in.anyInt();
        int b = in.anyInt();
        long c = in.anyLong();
        long d = in.anyLong();
        String of = " " + a + " " + b + " " + c + " " + d;
        out.add("floorDiv" + of, () -> Math.floorDiv(a, b) + " " + Math.floorMod(a, b) + " " + Math.floorMod(c, b));
        out.add("long floorDiv" + of, () -> Math.floorDiv(c, d) + " " + Math.floorMod(c, d));
        out.add("addExact" + of, () -> Math.addExact(a, b));
        out.add("subtractExact" + of, () -> Math.subtractExact(a, b));
        out.add("multiplyExact" + of, () -> Math.multiplyExact(a, b));
        out.add("long addExact" + of, () -> Math.addExact(c, d) + " " + Math.subtractExact(c, d));
        out.add("long multiplyExact" + of, () -> Math.multiplyExact(c, d));
        out.add("steps" + of, () -> Math.incrementExact(a) + " " + Math.decrementExact(a) + " " + Math.negateExact(c));
        out.add("toIntExact" + of, () -> Math.toIntExact(c) + " " + Math.absExact(a));
        out.add("abs" + of, () -> Math.abs(a) + " " + Math.abs(c) + " " + Math.max(c, d) + " " + Math.min(a, b));
        out.add("wide products" + of, () -> Math.multiplyHigh(c, d) + " " + Math.multiplyFull(a, b));
    }

    /** Where the other functions have an answer that a double holds exactly, or a special one. */
    static void exactPoints(int n, Transcript out) {
        double ten = Double.parseDouble("1e" + n % 23);
        out.add("log10 " + n, () -> Math.log10(ten));
        out.add("pow of 10 " + n, () -> Math.pow(10, n % 23));
        out.add("pow of 2 " + n, () -> name(Math.pow(2, n)) + name(Math.pow(2, -n)) + name(Math.pow(2, n - 1074)));
        out.add("pow " + n, () -> name(Math.pow(n, 2)) + name(Math.pow(-n, 3)) + name(Math.pow(n % 30, n % 11)));
        out.add("roots " + n, () -> name(Math.cbrt(-n * n * n)) + name(Math.pow(n * n, 0.5)));
        out.add("hypot " + n, () -> Math.hypot(n * n - 1, 2 * n));
        double[] points = {0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 1, -1, 800, -800};
        double x = points[n % 5];
        double y = points[n / 5 % points.length];
        for (int function = 0; function < FUNCTIONS.length; function++) {
            int chosen = function;
            out.add(FUNCTIONS[function] + " " + name(x) + " " + name(y), () -> apply(chosen, x, y));
        }
        out.add("far out " + n, () -> name(Math.tanh(y * 800)) + name(Math.sinh(y * 800)) + name(Math.pow(y, x)));
    }

    static final String[] FUNCTIONS = {
        "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "expm1", "log", "log10", "log1p", "pow", "cbrt",
        "hypot", "sinh", "cosh", "tanh"
    };

    /** Java lets these be off by a little, and JVMs differ among themselves. Each line ends in the result's bits. */
    static void approximate(Inputs in, Transcript out) {
        double x = (in.bits() >> 11) / in.oneOf(0x1p52, 0x1p52, 0x1p49, 0x1p45, 0x1p70);
        double y = (in.bits() >> 11) / 0x1p50;
        for (int function = 0; function < FUNCTIONS.length; function++) {
            int chosen = function;
            out.add(FUNCTIONS[function], () -> Double.doubleToLongBits(apply(chosen, x, y)));
        }
    }

    private static double apply(int function, double x, double y) {
        return switch (FUNCTIONS[function]) {
            case "sin" -> Math.sin(x);
            case "cos" -> Math.cos(x);
            case "tan" -> Math.tan(x);
            case "asin" -> Math.asin(x);
            case "acos" -> Math.acos(x);
            case "atan" -> Math.atan(x);
            case "atan2" -> Math.atan2(x, y);
            case "exp" -> Math.exp(x);
            case "expm1" -> Math.expm1(x);
            case "log" -> Math.log(x);
            case "log10" -> Math.log10(x);
            case "log1p" -> Math.log1p(x);
            case "pow" -> Math.pow(x, y);
            case "cbrt" -> Math.cbrt(x);
            case "hypot" -> Math.hypot(x, y);
            case "sinh" -> Math.sinh(x);
            case "cosh" -> Math.cosh(x);
            default -> Math.tanh(x);
        };
    }

    static void joml(Inputs in, Transcript out) {
        float x = in.anyFloat();
        float y = (float) in.everyday();
        float angle = in.between(-7000, 7000) / 1000f;
        int whole = in.anyInt();
        String of = " " + name(x) + " " + name(y) + " " + name(angle);
        out.add(
                "round" + of,
                () -> org.joml.Math.round(x) + " " + org.joml.Math.roundHalfEven(x) + " "
                        + org.joml.Math.roundUsing(y, whole & 3) + " " + name(org.joml.Math.floor(x)));
        out.add(
                "angles" + of,
                () -> name(org.joml.Math.toRadians(x))
                        + name(org.joml.Math.sin(angle))
                        + name(org.joml.Math.cosFromSin(org.joml.Math.sin(angle), angle))
                        + name(org.joml.Math.atan2(angle, y)));
        out.add(
                "blends" + of,
                () -> name(org.joml.Math.lerp(x, y, angle))
                        + name(org.joml.Math.fma(x, y, angle))
                        + name(org.joml.Math.clamp(0, 1, x))
                        + name(org.joml.Math.invsqrt(y))
                        + name(org.joml.Math.signum(x)));
        out.add("vectors" + of, () -> new Vector3f(x, y, angle) + " " + new Vector2i(whole, -whole / 7));
        double exact = in.everyday();
        out.add("double vector " + name(exact), () -> new Vector3d(exact, -exact / 10, 0));
        out.add(
                "matrices" + of,
                () -> new Matrix4f().translate(x, y, 0).rotateY(angle) + " " + new Matrix3f().scale(y));
        out.add("own format" + of, () -> new Quaternionf().rotateX(angle).toString(new DecimalFormat("0.00")));
    }
}
