package easel.text;

/**
 * Turns {@link Glyphs} into an atlas whose texels hold the distance to the nearest stroke. Distances blend well where
 * coverage would blur, so one small atlas gives clean edges at every size.
 */
final class StrokeAtlas {
    /** The glyph for a character that has none. Those before it are ASCII, in order. */
    static final int BOX = 95;

    static final int ROWS = 21;
    static final int COLUMNS = 16;
    /** A glyph's cell, in the font's units, and where the glyph's origin lies in it. */
    static final int CELL_WIDTH = 20;

    static final int CELL_HEIGHT = 26;
    static final int LEFT = 3;
    static final int BELOW = 7;
    /** The greatest distance that a texel holds. A texel is 0 from there on, and 255 at distance 0. */
    static final int REACH = 3;

    private static final int TEXELS_PER_UNIT = 2;
    static final int WIDTH = COLUMNS * CELL_WIDTH * TEXELS_PER_UNIT;
    static final int HEIGHT = ROWS * CELL_HEIGHT * TEXELS_PER_UNIT;

    private static final int CURVE_STEPS = 8;
    /** With this pull toward its corner, a curve is a quarter of an ellipse. */
    private static final double ROUNDNESS = 0.7071;

    private static final double DOT_SWELL = 0.35;

    final byte[] texels = new byte[WIDTH * HEIGHT];
    private final int[] widths = new int[ROWS * COLUMNS];
    private final int[] tops = new int[ROWS * COLUMNS];
    /** The character of each glyph after the box. */
    private String more = "";

    private String paths = "";
    private int cursor;
    private int glyph;
    private double penX;
    private double penY;

    /** Starts with ASCII alone, which takes a third of the time. */
    StrokeAtlas() {
        traceAll(Glyphs.PATHS);
    }

    /** Adds the glyphs beyond ASCII, and says whether they are new. */
    boolean complete() {
        if (!more.isEmpty()) {
            return false;
        }
        traceAll(MoreGlyphs.PATHS);
        return true;
    }

    /** The glyph that shows a character. */
    int glyphOf(char character) {
        if (character >= ' ' && character <= '~') {
            return character - ' ';
        }
        int own = more.indexOf(character);
        int alike = own < 0 ? MoreGlyphs.ALIKE.indexOf(character) : -1;
        return alike >= 0 && alike % 2 == 0 ? glyphOf(MoreGlyphs.ALIKE.charAt(alike + 1)) : BOX + 1 + own;
    }

    /** The glyph for a letter and a mark that are designed as one, or -1. */
    int glyphWith(char letter, char mark) {
        for (int i = 0; i < MoreGlyphs.JOINED.length(); i += 3) {
            if (MoreGlyphs.JOINED.charAt(i) == letter && MoreGlyphs.JOINED.charAt(i + 1) == mark) {
                return glyphOf(MoreGlyphs.JOINED.charAt(i + 2));
            }
        }
        return -1;
    }

    int width(int number) {
        return widths[number];
    }

    int top(int number) {
        return tops[number];
    }

    private void traceAll(String lines) {
        paths = lines;
        for (cursor = 0; cursor < paths.length(); glyph++) {
            if (glyph > BOX) {
                more += paths.charAt(cursor);
            }
            cursor += 2;
            trace();
        }
    }

    private void trace() {
        boolean down = false;
        while (paths.charAt(cursor - 1) != '\n') {
            char mark = paths.charAt(cursor);
            if (mark == '=') {
                copy(glyphOf(paths.charAt(cursor + 1)));
                cursor += 3;
                continue;
            } else if (mark == '/') {
                cursor += 2;
                down = false;
                continue;
            } else if (mark == '~') {
                cursor++;
                curveTo(readNumber(), readNumber(), readNumber(), readNumber());
            } else {
                moveTo(readNumber(), readNumber(), down);
                down = true;
            }
            widths[glyph] = Math.max(widths[glyph], (int) penX);
            tops[glyph] = Math.max(tops[glyph], (int) penY);
        }
    }

    private void copy(int other) {
        widths[glyph] = widths[other];
        tops[glyph] = tops[other];
        for (int row = 0; row < CELL_HEIGHT * TEXELS_PER_UNIT; row++) {
            System.arraycopy(texels, rowOf(other, row), texels, rowOf(glyph, row), WIDTH / COLUMNS);
        }
    }

    /** Where a row of a glyph's cell starts among the texels. */
    static int rowOf(int number, int row) {
        return (number / COLUMNS * HEIGHT / ROWS + row) * WIDTH + number % COLUMNS * WIDTH / COLUMNS;
    }

    /** Reads a number and the character after it. */
    private int readNumber() {
        int sign = 1;
        int value = 0;
        for (char next = paths.charAt(cursor++); next >= '-'; next = paths.charAt(cursor++)) {
            if (next == '-') {
                sign = -1;
            } else {
                value = 10 * value + next - '0';
            }
        }
        return sign * value;
    }

    private void curveTo(int cornerX, int cornerY, int endX, int endY) {
        double startX = penX;
        double startY = penY;
        for (int step = 1; step <= CURVE_STEPS; step++) {
            double start = (CURVE_STEPS - step) * (CURVE_STEPS - step);
            double corner = 2 * ROUNDNESS * step * (CURVE_STEPS - step);
            double end = step * step;
            double sum = start + corner + end;
            moveTo(
                    (start * startX + corner * cornerX + end * endX) / sum,
                    (start * startY + corner * cornerY + end * endY) / sum,
                    true);
        }
    }

    private void moveTo(double x, double y, boolean down) {
        if (down) {
            stroke(x - penX, y - penY);
        }
        penX = x;
        penY = y;
    }

    /** Brings the texels around a straight stroke from the pen nearer. */
    private void stroke(double alongX, double alongY) {
        int row = glyph / COLUMNS;
        double x = glyph % COLUMNS * CELL_WIDTH + LEFT + penX;
        double y = row * CELL_HEIGHT + BELOW + penY;
        double squared = alongX * alongX + alongY * alongY;
        for (int v = texel(y + Math.min(alongY, 0) - REACH); v < texel(y + Math.max(alongY, 0) + REACH); v++) {
            for (int u = texel(x + Math.min(alongX, 0) - REACH); u < texel(x + Math.max(alongX, 0) + REACH); u++) {
                double dx = (u + 0.5) / TEXELS_PER_UNIT - x;
                double dy = (v + 0.5) / TEXELS_PER_UNIT - y;
                double share = squared == 0 ? 0 : Math.max(0, Math.min(1, (dx * alongX + dy * alongY) / squared));
                dx -= share * alongX;
                dy -= share * alongY;
                double distance = Math.max(0, Math.sqrt(dx * dx + dy * dy) - (squared == 0 ? DOT_SWELL : 0));
                int nearness = (int) (255.5 - 255 * distance / REACH);
                texels[v * WIDTH + u] = (byte) Math.max(nearness, texels[v * WIDTH + u] & 0xFF);
            }
        }
    }

    private static int texel(double units) {
        return (int) (units * TEXELS_PER_UNIT + 0.5);
    }
}
