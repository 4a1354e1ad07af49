package easel.web.language;

/** Java's casts between numbers. In this class alone, a cast is left as JavaScript's: it wraps, and does not round. */
public final class Conversions {
    /** A double holds 53 bits, so this many of a long's 64 may not fit. */
    private static final int SPARE_BITS = 11;

    private Conversions() {}

    /** Stops at the ends of the range, and gives 0 for NaN. */
    public static int toInt(double value) {
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    /** The same, for a long. */
    public static long toLong(double value) {
        if (value > -0x1p63 && value < 0x1p63) {
            return (long) value;
        }
        return value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
    }

    /**
     * A double that rounds to the same float as a long does. The nearest double may lie exactly between two floats when
     * the long does not, so one bit stands in for all that do not fit.
     */
    public static double beforeRounding(long value) {
        double nearest = (double) value;
        if (nearest > -0x1p53 && nearest < 0x1p53) {
            return nearest;
        }
        long kept = value >> SPARE_BITS;
        return (double) (kept << SPARE_BITS == value ? kept : kept | 1) * (1 << SPARE_BITS);
    }
}
