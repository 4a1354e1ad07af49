package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Validates a font's list of tables, since stb_truetype trusts its input and gives no reasons. */
final class FontFile {
    private static final List<String> SIGNATURES = List.of("\0\1\0\0", "true", "OTTO");
    private static final int HEADER = 12;
    private static final int ENTRY = 16;

    private FontFile() {}

    /** Where the file's font starts. Of a collection, that is the first font. */
    static int validate(ByteBuffer original, Report report) {
        ByteBuffer file = original.duplicate().order(ByteOrder.BIG_ENDIAN);
        String signature = tag(file, 0);
        if (signature.startsWith("wOF")) {
            throw new BadAsset("is a WOFF font, which is not supported. Use the font's .ttf or .otf file.");
        }
        if (!signature.equals("ttcf") && !SIGNATURES.contains(signature)) {
            throw new BadAsset("is damaged, or not a TrueType or OpenType font.");
        }
        long start = signature.equals("ttcf") ? number(file, HEADER) : 0;
        long count = number(file, start + 4) >> 16;
        Set<String> tables = new HashSet<>();
        for (long entry = start + HEADER; entry < start + HEADER + count * ENTRY; entry += ENTRY) {
            long offset = number(file, entry + 8);
            long length = number(file, entry + 12);
            String name = tag(file, (int) entry);
            require(file, offset + length);
            tables.add(name);
            // Some tools write wrong checksums, so this refuses nothing.
            if (List.of("glyf", "loca", "CFF ", "cmap").contains(name)
                    && checksum(file.slice((int) offset, (int) length)) != (int) number(file, entry + 4)) {
                report.add(Report.Kind.NOTE, "its \"" + name + "\" table may be damaged: the checksum is wrong.");
            }
        }
        if (!tables.containsAll(List.of("cmap", "head", "hhea", "hmtx"))) {
            throw new BadAsset("is damaged: it lacks a table that every font has.");
        }
        if (!tables.contains("glyf") && !tables.contains("CFF ")) {
            throw new BadAsset(
                    tables.contains("CFF2")
                            ? "is a variable .otf font, which is not supported. Use its .ttf file, or a static version."
                            : "has no outlines. Fonts that are made of pictures, as emoji often are, are not supported.");
        }
        return (int) start;
    }

    private static int checksum(ByteBuffer table) {
        int sum = 0;
        for (int i = 0; i < table.limit(); i++) {
            sum += (table.get(i) & 0xFF) << (24 - i % 4 * 8);
        }
        return sum;
    }

    private static String tag(ByteBuffer file, int at) {
        return Signatures.head(file.slice(at, file.limit() - at), 4);
    }

    private static long number(ByteBuffer file, long at) {
        require(file, at + Integer.BYTES);
        return Integer.toUnsignedLong(file.getInt((int) at));
    }

    private static void require(ByteBuffer file, long bytes) {
        if (bytes > file.limit()) {
            throw BadAsset.truncated("it has " + Limits.grouped(file.limit()) + " bytes, and its tables need at least "
                    + Limits.grouped(bytes));
        }
    }
}
