package easel.text;

import easel.Gpu;

/** Easel's own font. It takes each accented letter apart, so that it looks the same however the text encodes it. */
final class StrokeFont {
    /** From one glyph's last stroke to the next one's first. */
    static final float SPACING = 3.8f;

    /** From the top of a letter or a mark to the bottom of the mark above it. */
    private static final float MARK_GAP = 2.9f;

    private static final int MOST_MARKS = 4;
    private static final int CAPITAL = 14;

    final StrokePainter painter;
    private final StrokeAtlas atlas = new StrokeAtlas();
    private final char[] marks = new char[MOST_MARKS];
    private int markCount;

    StrokeFont(Gpu gpu) {
        painter = new StrokePainter(gpu, atlas);
    }

    /** Writes one letter with its marks. If it has no such letter, it writes a box and returns false. */
    boolean write(CharSequence text, int start, int end, Pen pen) {
        markCount = 0;
        char letter = takeApart(text.charAt(start));
        for (int i = start + 1; i < end; i++) {
            addMark(text.charAt(i));
        }
        if (letter > '~' || markCount > 0) {
            painter.loadAllGlyphs();
        }
        int glyph = atlas.glyphOf(letter);
        for (int i = 0; i < markCount; i++) {
            // A horn is only part of some letters, and has no glyph.
            boolean known = marks[i] == Accents.HORN || atlas.glyphOf(marks[i]) != StrokeAtlas.BOX;
            glyph = known ? glyph : StrokeAtlas.BOX;
        }
        if (markCount == 0 || glyph == StrokeAtlas.BOX) {
            put(glyph, pen, 0, 0);
            pen.x += (atlas.width(glyph) + SPACING) * pen.unit;
        } else {
            writeWithMarks(letter, glyph, pen);
        }
        return glyph != StrokeAtlas.BOX;
    }

    private char takeApart(char letter) {
        int place = Accents.find(letter);
        if (place < 0) {
            return letter;
        }
        char base = takeApart(Accents.baseAt(place));
        addMark(Accents.markAt(place));
        return base;
    }

    private void addMark(char mark) {
        if (markCount < MOST_MARKS) {
            marks[markCount++] = mark;
        }
    }

    private void writeWithMarks(char letter, int plain, Pen pen) {
        int glyph = plain;
        int body = plain;
        for (int i = 0; i < markCount; i++) {
            int joined = atlas.glyphWith(letter, marks[i]);
            if (joined >= 0) {
                glyph = joined;
                marks[i] = 0;
            } else if (marks[i] < Accents.HORN && (plain == atlas.glyphOf('i') || plain == atlas.glyphOf('j'))) {
                glyph = body = atlas.glyphOf(plain == atlas.glyphOf('i') ? 'ı' : 'ȷ');
            }
        }
        // A Greek capital has its accent on its left, and a thin letter needs room for a wide mark.
        boolean beside = letter >= 'Α' && letter <= 'Ω' && marks[0] == Accents.ACUTE;
        float margin = atlas.width(body) == 0 ? 1 : 0;
        pen.x += (beside ? 4 : margin) * pen.unit;
        put(glyph, pen, 0, 0);
        if (beside) {
            put(atlas.glyphOf('´'), pen, -5, 0);
        } else {
            putMarks(letter, body, pen);
        }
        pen.x += (atlas.width(glyph) + margin + SPACING) * pen.unit;
    }

    private void putMarks(char letter, int body, Pen pen) {
        int width = atlas.width(body);
        float top = Math.min(atlas.top(body), CAPITAL + 0.5f);
        char below = 0;
        for (int i = 0; i < markCount; i++) {
            char mark =
                    marks[i] == Accents.CEDILLA && "GKLNRklnr".indexOf(letter) >= 0 ? Accents.COMMA_BELOW : marks[i];
            int glyph = atlas.glyphOf(mark);
            float centered = (width - atlas.width(glyph)) / 2f;
            if (mark > Accents.HORN) {
                boolean atRight = mark == Accents.OGONEK ? "OoU".indexOf(letter) < 0 : letter == 'y';
                put(glyph, pen, atRight ? 2 * centered : centered, mark == Accents.COMMA_BELOW ? -0.5f : 0);
            } else if (below == Accents.CIRCUMFLEX && (mark <= Accents.ACUTE || mark == Accents.HOOK) && mark != 0) {
                // Vietnamese writes these beside the circumflex.
                put(glyph, pen, centered + (mark == Accents.HOOK ? 5.5f : 4.5f), top + 1);
                pen.headroom = Math.max(pen.headroom, top + atlas.top(glyph) + 3);
            } else if (mark != 0 && mark != Accents.HORN) {
                put(glyph, pen, centered, top + MARK_GAP);
                top += MARK_GAP + atlas.top(glyph);
                pen.headroom = Math.max(pen.headroom, top + 2);
                below = mark;
            }
        }
    }

    private void put(int glyph, Pen pen, float right, float up) {
        if (pen.inks) {
            painter.add(glyph, pen.x + right * pen.unit, pen.baseline + up * pen.unit);
        }
    }
}
