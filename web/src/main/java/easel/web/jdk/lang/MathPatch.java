package easel.web.jdk.lang;

/** TeaVM derives many of these functions from formulas that lose digits, signs of zero and special values. */
final class MathPatch {
    private MathPatch() {}

    public static int round(float value) {
        return (int) Math.floor(value + 0.5);
    }

    public static long round(double value) {
        return (long) BrowserMath.round(value);
    }

    public static double rint(double value) {
        double rounded = BrowserMath.round(value);
        return rounded - value == 0.5 && rounded % 2 != 0 ? rounded - 1 : rounded;
    }

    /** TeaVM declares the function behind its own min and max as one that returns a float. */
    public static double min(double a, double b) {
        return BrowserMath.min(a, b);
    }

    public static double max(double a, double b) {
        return BrowserMath.max(a, b);
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    public static double log10(double value) {
        return BrowserMath.log10(value);
    }

    public static double log1p(double value) {
        return BrowserMath.log1p(value);
    }

    public static double expm1(double value) {
        return BrowserMath.expm1(value);
    }

    public static double cbrt(double value) {
        return BrowserMath.cbrt(value);
    }

    public static double sinh(double value) {
        return BrowserMath.sinh(value);
    }

    public static double cosh(double value) {
        return BrowserMath.cosh(value);
    }

    public static double tanh(double value) {
        return BrowserMath.tanh(value);
    }

    /** The browser's own divides by the larger side first, which spoils exact cases. */
    public static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) {
            return Double.POSITIVE_INFINITY;
        }
        double larger = Math.max(Math.abs(x), Math.abs(y));
        double scale = larger > 0x1p500 ? 0x1p-600 : larger < 0x1p-400 ? 0x1p600 : 1;
        double a = x * scale;
        double b = y * scale;
        return Math.sqrt(a * a + b * b) / scale;
    }

    public static double IEEEremainder(double dividend, double divisor) {
        double step = Math.abs(divisor);
        // What is left after an even number of steps, and so a tie can go to the even quotient.
        double rest = Math.abs(dividend) % (2 * step);
        if (rest > step - rest) {
            rest -= step;
            if (rest >= step - rest) {
                rest -= step;
            }
        }
        return Math.copySign(1, dividend) * rest;
    }

    public static double ulp(double value) {
        return Double.isFinite(value)
                ? BrowserMath.powerOfTwo(Math.max(Math.getExponent(value), -1022) - 52)
                : Math.abs(value);
    }

    public static double nextAfter(double start, double direction) {
        if (start == direction || Double.isNaN(direction)) {
            return direction;
        }
        return direction > start ? Math.nextUp(start) : Math.nextDown(start);
    }

    public static float nextAfter(float start, double direction) {
        if (start == direction || Double.isNaN(direction)) {
            return (float) direction;
        }
        return direction > start ? Math.nextUp(start) : Math.nextDown(start);
    }

    public static float scalb(float value, int power) {
        return (float) (value * BrowserMath.powerOfTwo(Math.max(-300, Math.min(power, 300))));
    }

    public static double scalb(double value, int power) {
        return value == 0 || !Double.isFinite(value)
                ? value
                : Dyadic.of(value).timesTwoTo(power).toDouble();
    }

    public static float fma(float a, float b, float c) {
        double product = (double) a * b;
        double sum = product + c;
        double partOfC = sum - product;
        double lost = (product - (sum - partOfC)) + (c - partOfC);
        // A sum that lost something may seem to lie halfway between two floats. One whose last bit is set never does.
        if (lost != 0 && Double.isFinite(sum) && (Double.doubleToRawLongBits(sum) & 1) == 0) {
            sum = lost > 0 ? Math.nextUp(sum) : Math.nextDown(sum);
        }
        return (float) sum;
    }

    public static double fma(double a, double b, double c) {
        if (a == 0 || b == 0 || !Double.isFinite(a) || !Double.isFinite(b)) {
            return a * b + c;
        }
        return Double.isFinite(c)
                ? Dyadic.of(a).times(Dyadic.of(b)).plus(Dyadic.of(c)).toDouble()
                : c;
    }

    public static long multiplyFull(int a, int b) {
        return (long) a * b;
    }

    public static long multiplyHigh(long a, long b) {
        return BrowserMath.multiplyHigh(a, b);
    }
}
