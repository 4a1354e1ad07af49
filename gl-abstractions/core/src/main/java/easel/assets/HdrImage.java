package easel.assets;

import java.nio.ByteBuffer;

/** A picture of linear light that may be brighter than 1: four floats a pixel, the top row first. */
public final class HdrImage {
    /** A Radiance pixel is three bytes that share an exponent: each is worth {@code byte * 2^(exponent - 136)}. */
    public static final int EXPONENT_BIAS = 136;

    private final int width;
    private final int height;
    private final float[] rgba;

    /** Wraps the floats without copying them. */
    public HdrImage(int width, int height, float[] rgba) {
        if (width < 1 || height < 1 || rgba.length != 4.0 * width * height) {
            throw new IllegalArgumentException(
                    "A " + width + "x" + height + " image needs 4 floats a pixel, but has " + rgba.length + " in all");
        }
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    /**
     * Reads what the asset compiler made of an HDR file: the size, the number of channels, the bytes that one value
     * takes, then the pixels. The values are floats, halves, or Radiance's single bytes.
     *
     * @hidden
     */
    public static HdrImage read(String name, byte[] compiled) {
        ByteBuffer in = Compiled.HDR_IMAGE.open(name, compiled);
        int width = in.getInt();
        int height = in.getInt();
        int channels = in.getInt();
        int valueBytes = in.getInt();
        float[] rgba = new float[4 * width * height];
        if (valueBytes == 1) {
            readRadiance(compiled, in.position(), rgba);
        } else {
            readFloats(in, channels, valueBytes, rgba);
        }
        return new HdrImage(width, height, rgba);
    }

    private static void readRadiance(byte[] compiled, int start, float[] rgba) {
        float[] scales = new float[256];
        for (int exponent = 1; exponent < scales.length; exponent++) {
            scales[exponent] = (float) Math.pow(2, exponent - EXPONENT_BIAS);
        }
        for (int i = 0, at = start; i < rgba.length; i += 4, at += 4) {
            float scale = scales[compiled[at + 3] & 0xFF];
            for (int channel = 0; channel < 3; channel++) {
                rgba[i + channel] = scale * (compiled[at + channel] & 0xFF);
            }
            rgba[i + 3] = 1;
        }
    }

    private static void readFloats(ByteBuffer in, int channels, int valueBytes, float[] rgba) {
        for (int channel = 0; channel < 4; channel++) {
            int stored = ImageTrailer.storedChannel(channel, channels);
            int at = in.position() + stored * valueBytes;
            for (int i = channel; i < rgba.length; i += 4, at += channels * valueBytes) {
                rgba[i] = stored < 0 ? 1 : valueBytes == 2 ? Halves.toFloat(in.getShort(at)) : in.getFloat(at);
            }
        }
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** The floats themselves, not a copy. */
    public float[] rgba() {
        return rgba;
    }

    /** One channel (0 red to 3 alpha) of one pixel. Rows count from the top. */
    public float channel(int x, int y, int channel) {
        return rgba[4 * (y * width + x) + channel];
    }
}
