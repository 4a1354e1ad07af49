package easel.web.jdk.lang;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** The browser's own arithmetic that TeaVM does not use. */
@NoSideEffects
final class BrowserMath {
    private BrowserMath() {}

    /** A half goes up, as in Java. */
    @JSBody(params = "x", script = "return Math.round(x);")
    static native double round(double x);

    @JSBody(
            params = {"a", "b"},
            script = "return Math.min(a, b);")
    static native double min(double a, double b);

    @JSBody(
            params = {"a", "b"},
            script = "return Math.max(a, b);")
    static native double max(double a, double b);

    @JSBody(params = "x", script = "return Math.log10(x);")
    static native double log10(double x);

    @JSBody(params = "x", script = "return Math.log1p(x);")
    static native double log1p(double x);

    @JSBody(params = "x", script = "return Math.expm1(x);")
    static native double expm1(double x);

    @JSBody(params = "x", script = "return Math.cbrt(x);")
    static native double cbrt(double x);

    @JSBody(params = "x", script = "return Math.sinh(x);")
    static native double sinh(double x);

    @JSBody(params = "x", script = "return Math.cosh(x);")
    static native double cosh(double x);

    @JSBody(params = "x", script = "return Math.tanh(x);")
    static native double tanh(double x);

    @JSBody(params = "power", script = "return Math.pow(2, power);")
    static native double powerOfTwo(int power);

    @JSBody(
            params = {"a", "b"},
            script = "return BigInt.asIntN(64, BigInt.asUintN(64, a) / BigInt.asUintN(64, b));")
    static native long divideUnsigned(long a, long b);

    /** A long is a BigInt, so the product is whole. */
    @JSBody(
            params = {"a", "b"},
            script = "return a * b >> BigInt(64);")
    static native long multiplyHigh(long a, long b);
}
