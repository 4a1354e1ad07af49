package easel.web.jdk.lang;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/**
 * Writes numbers as {@code toString} is specified since Java 19, from the browser's own digits. TeaVM's last digit is
 * sometimes wrong: it writes 45.695313 for the float 45.695312, and 2.1462079760465333 for 2.1462079760465334.
 */
@NoSideEffects
final class NumberText {
    private NumberText() {}

    static String of(float value) {
        return layOut(shortest(value));
    }

    static String of(double value) {
        return layOut(value);
    }

    @JSBody(
            params = {"value", "radix"},
            script = "return value.toString(radix < 2 || radix > 36 ? 10 : radix);")
    static native String of(int value, int radix);

    @JSBody(
            params = {"value", "radix"},
            script = "return value.toString(radix < 2 || radix > 36 ? 10 : radix);")
    static native String of(long value, int radix);

    /**
     * The decimal with the fewest digits, and at least two, that reads back as the float. JavaScript rounds an exact half
     * up, and Java to the even digit. The second try is for a power of two, which has more room above it than below.
     */
    @JSBody(params = "x", script = """
            for (var digits = 2; x && isFinite(x); digits++) {
                var evenHalf = RegExp("^.{" + digits + "}[02468]50*e").test(Math.abs(x).toExponential(40));
                var near = +(evenHalf ? x * (1 - 1e-12) : x).toPrecision(digits);
                if (Math.fround(near) != x) near = +(x * (1 + 1.5e-8)).toPrecision(digits);
                if (Math.fround(near) == x) return near;
            }
            return x;""")
    private static native double shortest(float x);

    /** There is an exponent below 0.001, and from 10^7. */
    @JSBody(params = "x", script = """
            var size = Math.abs(x), text = x.toExponential();
            if (!x || size >= 1e-3 && size < 1e7) return (Object.is(x, -0) ? "-" : "") + x + (x % 1 == 0 ? ".0" : "");
            return (text.includes(".") ? text : x.toExponential(1)).replace(/e\\+?/, "E");""")
    private static native String layOut(double x);
}
