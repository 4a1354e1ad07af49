package easel.debug;

/**
 * Pixels as a shader would read them: four floats each, the bottom row first. Depth is in the red channel, integers are
 * converted, sRGB is decoded, and NaN and infinity are kept.
 */
@SuppressWarnings("ArrayRecordComponent")
public record FloatImage(int width, int height, float[] rgba) {
    /** One channel (0 red to 3 alpha) of one pixel. Rows count from the bottom, as in GL. */
    public float get(int x, int y, int channel) {
        return rgba[4 * (y * width + x) + channel];
    }
}
