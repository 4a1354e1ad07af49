package easel.assets;

/**
 * Converts 16-bit floats, which have a sign, 5 bits of exponent and 10 of fraction.
 *
 * @hidden
 */
public final class Halves {
    /** The largest one that is finite. */
    public static final float LARGEST = 65504;

    private static final int EXPONENT = 0x7C00;

    /** With its bits moved into a float's places, a half is this many times too small. */
    private static final float SCALE = 0x1p112f;

    private Halves() {}

    /** The value of a half's bits. */
    public static float toFloat(short half) {
        int bits = (half & 0x8000) << 16 | (half & 0x7FFF) << 13;
        return (half & EXPONENT) == EXPONENT
                ? Float.intBitsToFloat(bits | 0x7F800000)
                : Float.intBitsToFloat(bits) * SCALE;
    }

    /** The bits of the next half toward zero, for a value of at most {@link #LARGEST}. */
    public static short truncate(float value) {
        int bits = Float.floatToIntBits(value / SCALE);
        return (short) ((bits >> 16 & 0x8000) | (bits >> 13 & 0x7FFF));
    }
}
