package easel.assets;

/** A picture in memory: four bytes a pixel (red, green, blue, straight alpha), the top row first, as in files. */
public final class Image {
    private final int width;
    private final int height;
    private final byte[] rgba;

    /** Wraps the bytes without copying them. */
    public Image(int width, int height, byte[] rgba) {
        if (width < 1 || height < 1 || rgba.length != 4.0 * width * height) {
            throw new IllegalArgumentException(
                    "A " + width + "x" + height + " image needs 4 bytes a pixel, but has " + rgba.length + " in all");
        }
        this.width = width;
        this.height = height;
        this.rgba = rgba;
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

    /** A copy with the rows in the opposite order, which converts between files' order and GL's. */
    public Image flipped() {
        byte[] flipped = new byte[rgba.length];
        int rowBytes = 4 * width;
        for (int y = 0; y < height; y++) {
            System.arraycopy(rgba, y * rowBytes, flipped, (height - 1 - y) * rowBytes, rowBytes);
        }
        return new Image(width, height, flipped);
    }
}
