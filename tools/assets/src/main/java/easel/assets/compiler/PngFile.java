package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/** Walks a PNG's chunks, to check it and to leave out all that a browser would act on and stb_image would not. */
final class PngFile {
    private static final String SIGNATURE = "\u0089PNG\r\n\u001A\n";
    private static final Set<String> PIXEL_CHUNKS = Set.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND");
    private static final int CHUNK_OVERHEAD = 12;
    private static final int HEADER_LENGTH = 13;

    private PngFile() {}

    static boolean matches(ByteBuffer file) {
        return Signatures.head(file).startsWith(SIGNATURE);
    }

    static PortableImage read(ByteBuffer png, Report report) {
        int orientation = Exif.UPRIGHT;
        ByteBuffer file = png.duplicate().order(ByteOrder.BIG_ENDIAN);
        List<ByteBuffer> pieces = new ArrayList<>(List.of(file.slice(0, SIGNATURE.length())));
        boolean portable = true;
        String type = "";
        for (int at = SIGNATURE.length(); !type.equals("IEND"); ) {
            long room = (long) file.limit() - at - CHUNK_OVERHEAD;
            if (room < 0 || Integer.toUnsignedLong(file.getInt(at)) > room) {
                throw BadAsset.truncated("the PNG stops before its end mark, after " + file.limit() + " bytes");
            }
            int length = file.getInt(at);
            type = StandardCharsets.ISO_8859_1.decode(file.slice(at + 4, 4)).toString();
            if (type.equals("IHDR") && length == HEADER_LENGTH) {
                Limits.checkImage(
                        Integer.toUnsignedLong(file.getInt(at + 8)), Integer.toUnsignedLong(file.getInt(at + 12)));
                // Browsers give only 8 bits of the 16.
                portable &= file.get(at + 16) != 16;
            }
            if (type.equals("eXIf")) {
                orientation = Exif.orientation(file.slice(at + 8, length));
            } else if (type.equals("acTL")) {
                report.droppedAllButFirst(file.getInt(at + 8), "animation frames");
            }
            // Apple's variant has its channels swapped.
            portable &= !type.equals("CgBI");
            if (PIXEL_CHUNKS.contains(type)) {
                checkSum(file.slice(at + 4, length + 4), file.getInt(at + 8 + length), type);
                pieces.add(file.slice(at, length + CHUNK_OVERHEAD));
            }
            at += length + CHUNK_OVERHEAD;
        }
        return new PortableImage(portable ? pieces : List.of(), orientation);
    }

    /** stb_image ignores checksums, and would show on desktop a file that browsers refuse. */
    private static void checkSum(ByteBuffer chunk, int expected, String type) {
        CRC32 sum = new CRC32();
        sum.update(chunk);
        if ((int) sum.getValue() != expected) {
            throw new BadAsset("is damaged: the checksum of the PNG's " + type + " chunk is wrong.");
        }
    }
}
