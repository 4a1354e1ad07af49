package easel.assets;

import org.jspecify.annotations.Nullable;

/**
 * A picture in memory: four bytes a pixel (red, green, blue, straight alpha), the top row first, as in files. Of a 16-bit
 * file those are the high bytes, and {@link #value} has all sixteen bits.
 */
public final class Image {
    private final int width;
    private final int height;
    private final byte[] rgba;
    private final byte @Nullable [] lowBytes;

    /** Wraps the bytes without copying them. */
    public Image(int width, int height, byte[] rgba) {
        this(width, height, rgba, null);
    }

    Image(int width, int height, byte[] rgba, byte @Nullable [] lowBytes) {
        if (width < 1 || height < 1 || rgba.length != 4.0 * width * height) {
            throw new IllegalArgumentException(
                    "A " + width + "x" + height + " image needs 4 bytes a pixel, but has " + rgba.length + " in all");
        }
        this.width = width;
        this.height = height;
        this.rgba = rgba;
        this.lowBytes = lowBytes;
    }

    /** The width in pixels. */
    public int width() {
        return width;
    }

    /** The height in pixels. */
    public int height() {
        return height;
    }

    /** The bytes themselves, not a copy. */
    public byte[] rgba() {
        return rgba;
    }

    /** One channel (0 red to 3 alpha) of one pixel, from 0 to 255. Rows count from the top. */
    public int channel(int x, int y, int channel) {
        return rgba[4 * (y * width + x) + channel] & 0xFF;
    }

    /** The same from 0 to 1, and as precise as its file: in 65,536 steps for a 16-bit heightmap. */
    public float value(int x, int y, int channel) {
        int high = channel(x, y, channel);
        return (high << 8 | (lowBytes == null ? high : lowBytes[4 * (y * width + x) + channel] & 0xFF)) / 65535f;
    }

    /** Whether {@link #value} is more precise than {@link #channel}. */
    public boolean has16Bits() {
        return lowBytes != null;
    }

    /** A copy with the rows in the opposite order, which converts between files' order and GL's. */
    public Image flipped() {
        return new Image(width, height, flipped(rgba), lowBytes == null ? null : flipped(lowBytes));
    }

    private byte[] flipped(byte[] bytes) {
        byte[] flipped = new byte[bytes.length];
        int rowBytes = 4 * width;
        for (int y = 0; y < height; y++) {
            System.arraycopy(bytes, y * rowBytes, flipped, (height - 1 - y) * rowBytes, rowBytes);
        }
        return flipped;
    }

    /** Turned and mirrored as an EXIF orientation says. With 1 it is upright already, and from 5 to 8 it is on its side. */
    Image upright(int orientation) {
        if (orientation == 1) {
            return this;
        }
        byte[] low = lowBytes == null ? null : upright(lowBytes, orientation);
        byte[] high = upright(rgba, orientation);
        return orientation > 4 ? new Image(height, width, high, low) : new Image(width, height, high, low);
    }

    private byte[] upright(byte[] bytes, int orientation) {
        boolean onItsSide = orientation > 4;
        boolean reverseX = orientation == 2 || orientation == 3 || orientation > 6;
        boolean reverseY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        byte[] turned = new byte[bytes.length];
        int from = 0;
        for (int y = 0; y < height; y++) {
            int row = reverseY ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int column = reverseX ? width - 1 - x : x;
                int to = 4 * (onItsSide ? column * height + row : row * width + column);
                for (int channel = 0; channel < 4; channel++) {
                    turned[to + channel] = bytes[from++];
                }
            }
        }
        return turned;
    }
}
