package easel.web.jdk.util;

/** The logarithm that {@link StrictMath} specifies, bit for bit. A browser's own may differ in the last place. */
final class StrictLog {
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;
    /** The mantissa is halved from about the square root of two on. */
    private static final double HALVING = 0x1.6a09cp0;

    private StrictLog() {}

    /** For a number above 0 and not above 1. */
    static double of(double x) {
        int power = 0;
        for (; x < 1; x *= 2) {
            power--;
        }
        boolean farFromOne = x >= 0x1.6147ap0 && x < 0x1.6b852p0;
        if (x >= HALVING) {
            x /= 2;
            power++;
        }
        double f = x - 1;
        double high = power * LN2_HIGH;
        double low = power * LN2_LOW;
        if (f >= -0x1p-20 && f < 0x1p-20) {
            return high - ((f * f * (0.5 - (1.0 / 3) * f) - low) - f);
        }
        double s = f / (2 + f);
        double z = s * s;
        double w = z * z;
        double odd = 0x1.5555555555593p-1
                + w * (0x1.2492494229359p-2 + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3));
        double even = 0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3);
        double series = z * odd + w * even;
        double half = 0.5 * f * f;
        return high - ((farFromOne ? half - (s * (half + series) + low) : s * (f - series) - low) - f);
    }
}
