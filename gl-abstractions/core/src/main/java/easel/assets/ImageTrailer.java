package easel.assets;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Reads what the asset compiler puts after the end of a PNG or JPEG, where no decoder looks. That is the low bytes of a
 * 16-bit image, which browsers would drop; their count and the EXIF orientation, as big-endian ints; and last the
 * header of {@link Compiled#IMAGE_TRAILER}. A photo is turned here, since turning a JPEG file would cost it quality.
 *
 * @hidden
 */
public final class ImageTrailer {
    private static final int FIXED_BYTES = 16;

    private ImageTrailer() {}

    /** Completes an image that was decoded from a compiled file. */
    public static Image apply(Image decoded, byte[] file) {
        int at = file.length - FIXED_BYTES;
        if (at < 0 || !Compiled.IMAGE_TRAILER.matches(Arrays.copyOfRange(file, at + 8, file.length))) {
            return decoded;
        }
        ByteBuffer in = ByteBuffer.wrap(file);
        int count = in.getInt(at);
        Image whole = count == 0 ? decoded : withLowBytes(decoded, file, at - count, count);
        return whole.upright(in.getInt(at + 4));
    }

    private static Image withLowBytes(Image image, byte[] file, int start, int count) {
        byte[] low = new byte[image.rgba().length];
        int channels = count / (low.length / 4);
        for (int i = 0; i < low.length; i++) {
            int stored = storedChannel(i & 3, channels);
            low[i] = stored < 0 ? -1 : file[start + (i >> 2) * channels + stored];
        }
        return new Image(image.width(), image.height(), image.rgba(), low);
    }

    /** Files hold gray, gray and alpha, RGB or RGBA. This is the place of one channel in those, or -1 for no alpha. */
    static int storedChannel(int channel, int channels) {
        if (channel == 3) {
            return channels % 2 == 0 ? channels - 1 : -1;
        }
        return channels < 3 ? 0 : channel;
    }
}
