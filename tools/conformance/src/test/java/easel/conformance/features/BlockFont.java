package easel.conformance.features;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes a TrueType font whose glyphs are blocks, so that its pixels can be worked out by hand. It has 1000 units to the
 * em. Glyph n spans x from 100 to 600 and y from 0 to 100 n, and advances by 700. "AV" is kerned by -100.
 */
final class BlockFont {
    private static final int[] LETTERS = "AVeéж中文😀".codePoints().toArray();
    private static final int GLYPH_BYTES = 34;

    private BlockFont() {}

    static byte[] bytes() {
        ByteBuffer cmap = shorts(0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * LETTERS.length, 0, 0, 0, LETTERS.length);
        ByteBuffer glyf = shorts();
        ByteBuffer loca = shorts(0, 0);
        ByteBuffer hmtx = shorts(700, 0);
        for (int n = 1; n <= LETTERS.length; n++) {
            cmap.putInt(LETTERS[n - 1]).putInt(LETTERS[n - 1]).putInt(n);
            glyf.put(shorts(1, 100, 0, 600, 100 * n, 3, 0, 0x101, 0x101, 100, 0, 500, 0, 0, 100 * n, 0, -100 * n)
                    .flip());
            loca.putShort((short) (n * GLYPH_BYTES / 2));
            hmtx.putShort((short) 700).putShort((short) 100);
        }
        Map<String, ByteBuffer> tables = new TreeMap<>(Map.of(
                "cmap",
                cmap,
                "glyf",
                glyf,
                "loca",
                loca,
                "hmtx",
                hmtx,
                "head",
                shorts(1).putShort(18, (short) 1000).position(54),
                "hhea",
                shorts(1, 0, 800, -200).position(34).putShort((short) (LETTERS.length + 1)),
                "maxp",
                shorts(0, 0x5000, LETTERS.length + 1),
                "kern",
                shorts(0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 2, -100)));
        ByteBuffer file = shorts(1, 0, tables.size(), 0, 0, 0);
        int offset = 12 + 16 * tables.size();
        for (Map.Entry<String, ByteBuffer> table : tables.entrySet()) {
            int length = table.getValue().position();
            int checksum = 0;
            for (int at = 0; at < length; at += 4) {
                checksum += table.getValue().getInt(at);
            }
            file.put(table.getKey().getBytes(StandardCharsets.US_ASCII))
                    .putInt(checksum)
                    .putInt(offset)
                    .putInt(length);
            file.put(offset, table.getValue().array(), 0, length);
            offset += (length + 3) / 4 * 4;
        }
        return Arrays.copyOf(file.array(), offset);
    }

    private static ByteBuffer shorts(int... values) {
        ByteBuffer table = ByteBuffer.allocate(2048);
        Arrays.stream(values).forEach(value -> table.putShort((short) value));
        return table;
    }
}
