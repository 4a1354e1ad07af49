package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A decoded picture of any format.
 *
 * @param rgba four values a pixel, with the rows in the file's order
 * @param orientation how the file says to turn it, as an {@link Exif} number
 */
record Texels(int width, int height, Type type, ByteBuffer rgba, int orientation) {
    /** What one value is stored as. */
    enum Type {
        BYTE(1, 0xFF),
        SHORT(2, 0xFFFF),
        FLOAT(4, Float.floatToIntBits(1));

        final int bytes;
        /** The bits that stand for 1. */
        final int one;

        Type(int bytes, int one) {
            this.bytes = bytes;
            this.one = one;
        }
    }

    /** A picture of zeros, to be filled with {@link #put}. */
    static Texels allocate(int width, int height, Type type) {
        long bytes = 4L * width * height * type.bytes;
        Limits.checkDecoded(bytes);
        return new Texels(
                width, height, type, ByteBuffer.allocate((int) bytes).order(ByteOrder.LITTLE_ENDIAN), Exif.UPRIGHT);
    }

    Texels withOrientation(int newOrientation) {
        return new Texels(width, height, type, rgba, newOrientation);
    }

    /** A copy on the Java heap. */
    Texels copy() {
        ByteBuffer copy = ByteBuffer.allocate(rgba.limit()).order(rgba.order());
        return new Texels(width, height, type, copy.put(0, rgba, 0, rgba.limit()), orientation);
    }

    int pixels() {
        return width * height;
    }

    /** The bits of one value. */
    int get(int pixel, int channel) {
        int index = 4 * pixel + channel;
        return switch (type) {
            case BYTE -> rgba.get(index) & 0xFF;
            case SHORT -> rgba.getChar(2 * index);
            case FLOAT -> rgba.getInt(4 * index);
        };
    }

    void put(int pixel, int channel, int bits) {
        int index = 4 * pixel + channel;
        switch (type) {
            case BYTE -> rgba.put(index, (byte) bits);
            case SHORT -> rgba.putChar(2 * index, (char) bits);
            case FLOAT -> rgba.putInt(4 * index, bits);
        }
    }

    /** One value from 0 to 255, whatever its type. */
    int getByte(int pixel, int channel) {
        int bits = get(pixel, channel);
        return switch (type) {
            case BYTE -> bits;
            case SHORT -> bits >> 8;
            case FLOAT -> Math.round(255 * Math.max(0, Math.min(1, Float.intBitsToFloat(bits))));
        };
    }

    /** The channels that must be stored: one for all of a gray picture's colors, and alpha only if some is not 1. */
    int[] usedChannels() {
        boolean gray = true;
        boolean opaque = true;
        for (int pixel = 0; pixel < pixels() && (gray || opaque); pixel++) {
            gray = gray && get(pixel, 0) == get(pixel, 1) && get(pixel, 0) == get(pixel, 2);
            opaque = opaque && get(pixel, 3) == type.one;
        }
        if (gray) {
            return opaque ? new int[] {0} : new int[] {0, 3};
        }
        return opaque ? new int[] {0, 1, 2} : new int[] {0, 1, 2, 3};
    }
}
