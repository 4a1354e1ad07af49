package easel.assets.compiler;

import easel.assets.Compiled;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.lwjgl.stb.STBImage;

/**
 * Unpacks a Radiance HDR file to four bytes a pixel. stb_image reads only the header: LWJGL 3.4.3's build of it for x86-64
 * Linux spaces uncompressed rows twice too far apart, and so writes past the end of its picture.
 */
final class RadianceFile {
    /** A compressed row starts with two of this byte, and then its width. */
    private static final int COMPRESSED = 2;

    private static final int NARROWEST_COMPRESSED = 8;
    /** A count up to this is of bytes that follow. What a larger one has beyond it is a number of repeats. */
    private static final int LONGEST_LIST = 128;

    private RadianceFile() {}

    static boolean matches(ByteBuffer file) {
        return STBImage.stbi_is_hdr_from_memory(file);
    }

    /** Writes what {@code HdrImage.read} takes. */
    static void unpack(ByteBuffer file, ImageSize size, Path result) throws IOException {
        ByteBuffer in = file.duplicate();
        byte[] row = new byte[4 * size.width()];
        try (BinaryWriter out = new BinaryWriter(result)) {
            out.bytes(ByteBuffer.wrap(Compiled.HDR_IMAGE.header()));
            out.ints(size.width(), size.height(), 4, 1);
            while (skipLine(in) > 0) {
                // An empty line ends the header, and the size has the next.
            }
            skipLine(in);
            for (int y = 0; y < size.height(); y++) {
                readRow(in, row, y, size.width());
                out.bytes(ByteBuffer.wrap(row));
            }
        } catch (BufferUnderflowException e) {
            throw BadAsset.pixelsStopAfter(file.limit());
        }
    }

    /** Returns its length. */
    private static int skipLine(ByteBuffer in) {
        int length = 0;
        while (in.get() != '\n') {
            length++;
        }
        return length;
    }

    private static void readRow(ByteBuffer in, byte[] row, int y, int width) {
        in.get(row, 0, 4);
        if (width < NARROWEST_COMPRESSED || row[0] != COMPRESSED || row[1] != COMPRESSED || row[2] < 0) {
            in.get(row, 4, row.length - 4);
            return;
        }
        if ((row[2] << 8 | (row[3] & 0xFF)) != width) {
            throw damaged(y, width);
        }
        for (int channel = 0; channel < 4; channel++) {
            for (int x = 0; x < width; ) {
                int count = in.get() & 0xFF;
                boolean repeats = count > LONGEST_LIST;
                int end = x + (repeats ? count - LONGEST_LIST : count);
                if (end == x || end > width) {
                    throw damaged(y, width);
                }
                for (byte repeated = repeats ? in.get() : 0; x < end; x++) {
                    row[4 * x + channel] = repeats ? repeated : in.get();
                }
            }
        }
    }

    private static BadAsset damaged(int y, int width) {
        return new BadAsset("is damaged: its compressed row " + (y + 1) + " is not as wide as the picture, which is "
                + width + " pixels. Download or export it again.");
    }
}
