package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Walks a JPEG's segments, to check it and to leave out its EXIF data, color profile and other metadata. */
final class JpegFile {
    private static final int BASELINE = 0xC0;
    private static final int PROGRESSIVE = 0xC2;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int LAST_FRAME_KIND = 0xCF;
    private static final int END = 0xD9;
    private static final int JFIF = 0xE0;
    private static final int EXIF = 0xE1;
    private static final int ADOBE = 0xEE;

    private JpegFile() {}

    static boolean matches(ByteBuffer file) {
        return Signatures.head(file).startsWith("\u00FF\u00D8\u00FF");
    }

    static PortableImage read(ByteBuffer file) {
        int orientation = Exif.UPRIGHT;
        List<ByteBuffer> pieces = new ArrayList<>(List.of(file.slice(0, 2)));
        boolean portable = true;
        int at = nextMarker(file, 2);
        for (int marker = byteAt(file, at + 1); marker != END; marker = byteAt(file, at + 1)) {
            int end = at + 2 + (byteAt(file, at + 2) << 8 | byteAt(file, at + 3));
            if (marker >= BASELINE && marker <= LAST_FRAME_KIND && marker != HUFFMAN_TABLES) {
                portable &= isPortableFrame(file, at, marker);
            }
            // A scan's compressed data follows its segment, up to the next marker.
            int next = nextMarker(file, end);
            ByteBuffer data = file.slice(at + 4, Math.max(0, end - at - 4));
            if (marker == EXIF
                    && orientation == Exif.UPRIGHT
                    && Signatures.head(data).startsWith(Exif.PREFIX)) {
                orientation = Exif.orientation(data);
            }
            // These two say whether the channels are YCbCr or RGB.
            if (marker <= JFIF || marker == ADOBE) {
                pieces.add(file.slice(at, next - at));
            }
            at = next;
        }
        pieces.add(file.slice(at, 2));
        return new PortableImage(portable ? pieces : List.of(), orientation);
    }

    private static boolean isPortableFrame(ByteBuffer file, int at, int marker) {
        if (marker > PROGRESSIVE || byteAt(file, at + 4) != 8) {
            throw new BadAsset("is a lossless, arithmetic-coded or 12-bit JPEG, which is not supported."
                    + " Save it as an ordinary JPEG or as PNG.");
        }
        int height = byteAt(file, at + 5) << 8 | byteAt(file, at + 6);
        int width = byteAt(file, at + 7) << 8 | byteAt(file, at + 8);
        Limits.checkImage(width, height);
        int channels = byteAt(file, at + 9);
        if (channels != 3) {
            return channels == 1;
        }
        // Decoders stretch coarse color channels alike only at 4:4:4 and 4:2:0, and then not in the smallest images.
        int luma = byteAt(file, at + 11);
        boolean plainChroma = byteAt(file, at + 14) == 0x11 && byteAt(file, at + 17) == 0x11;
        return plainChroma && (luma == 0x11 || (luma == 0x22 && width > 4));
    }

    /** Passes over data, in which 0xFF is followed by 0, by a restart marker or by more padding. */
    private static int nextMarker(ByteBuffer file, int from) {
        for (int at = from; ; at++) {
            if (byteAt(file, at) == 0xFF) {
                int next = byteAt(file, at + 1);
                if (next != 0 && next != 0xFF && (next < 0xD0 || next > 0xD7)) {
                    return at;
                }
            }
        }
    }

    private static int byteAt(ByteBuffer file, int at) {
        if (at >= file.limit()) {
            throw BadAsset.truncated("the JPEG stops before its end mark, after " + file.limit() + " bytes");
        }
        return file.get(at) & 0xFF;
    }
}
