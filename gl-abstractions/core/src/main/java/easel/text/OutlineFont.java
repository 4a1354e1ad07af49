package easel.text;

import easel.Gpu;
import easel.assets.Compiled;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A font from a file, which the build has turned into polygons. The compiled file is a list of numbers, each in as few
 * bytes as it needs; {@code FontConverter} in the asset compiler describes their order.
 */
final class OutlineFont {
    /** One of the file's units, in those of a label. */
    static final float UNIT = 20f / Compiled.FONT_UNITS;

    final String name;
    final float ascent;
    final float descent;
    final float line;
    final OutlinePainter painter;

    private final ByteBuffer file;
    /** The characters, in order. A glyph is an index into this and the next three. */
    private final int[] codes;

    private final int[] advances;
    /** Where the row for a pair's first glyph starts in {@link #kerning}, and the column for its second. */
    private final int[] rows;

    private final int[] columns;
    private final int[] kerning;
    /** Letters that take a mark, in order; each one's mark; and the letter that the two make. */
    private final int[] bases;

    private final int[] marks;
    private final int[] joined;

    OutlineFont(Gpu gpu, String name) {
        this.name = name;
        file = Compiled.FONT.open(name, gpu.assets().bytes(name));
        ascent = number() * UNIT;
        descent = number() * UNIT;
        line = number() * UNIT;
        codes = list();
        advances = list();
        rows = list();
        columns = list();
        kerning = list();
        bases = list();
        marks = list();
        joined = list();
        painter = new OutlinePainter(gpu, name, list(), list(), list(), list());
    }

    /** Writes one letter with its marks. If it has no such letter, it writes nothing and returns false. */
    boolean write(CharSequence text, int start, int end, Pen pen) {
        int code = Character.codePointAt(text, start);
        int next = start + Character.charCount(code);
        while (next < end && join(code, text.charAt(next)) >= 0) {
            code = join(code, text.charAt(next++));
        }
        int glyph = glyphOf(code);
        for (int i = next; i < end; i++) {
            glyph = glyphOf(text.charAt(i)) < 0 ? -1 : glyph;
        }
        if (glyph < 0) {
            return false;
        }
        if (pen.previous >= 0) {
            pen.x += kerning[rows[pen.previous] + columns[glyph]] * UNIT * pen.unit;
        }
        pen.previous = glyph;
        put(glyph, pen);
        // A mark that makes no letter of its own is designed to reach back over the one before it.
        for (int i = next; i < end; i++) {
            put(glyphOf(text.charAt(i)), pen);
        }
        return true;
    }

    private void put(int glyph, Pen pen) {
        if (pen.inks) {
            // The built-in font's strokes are centered on the baseline, so its letters stand a little below it.
            painter.add(glyph, pen.x, (int) (pen.baseline - 0.853f * pen.unit + 0.5f));
        }
        pen.x += advances[glyph] * UNIT * pen.unit;
    }

    private int glyphOf(int code) {
        return Arrays.binarySearch(codes, code);
    }

    private int join(int base, int mark) {
        int at = Arrays.binarySearch(bases, base);
        while (at > 0 && bases[at - 1] == base) {
            at--;
        }
        for (; at >= 0 && at < bases.length && bases[at] == base; at++) {
            if (marks[at] == mark) {
                return joined[at];
            }
        }
        return -1;
    }

    /** A count, and then each value's difference from the one before. */
    private int[] list() {
        int[] values = new int[number()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (i == 0 ? 0 : values[i - 1]) + number();
        }
        return values;
    }

    /** Seven bits in each byte, lowest first, with the top bit set in all but the last. The lowest bit is the sign. */
    private int number() {
        int bits = 0;
        for (int shift = 0, part = -1; part < 0; shift += 7) {
            part = file.get();
            bits |= (part & 0x7F) << shift;
        }
        return (bits >>> 1) ^ -(bits & 1);
    }
}
