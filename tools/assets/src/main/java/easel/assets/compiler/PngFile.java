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

    /** The pieces of the file to ship, or none if a browser would not decode it to stb_image's texels. */
    static List<ByteBuffer> portablePieces(ByteBuffer png) {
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
                // Decoders differ in how they round 16 bits to 8.
                portable &= file.get(at + 16) != 16;
            }
            // Apple's variant has its channels swapped.
            portable &= !type.equals("CgBI");
            if (PIXEL_CHUNKS.contains(type)) {
                checkSum(file.slice(at + 4, length + 4), file.getInt(at + 8 + length), type);
                pieces.add(file.slice(at, length + CHUNK_OVERHEAD));
            }
            at += length + CHUNK_OVERHEAD;
        }
        return portable ? pieces : List.of();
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
