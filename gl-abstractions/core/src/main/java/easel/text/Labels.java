package easel.text;

import easel.Gpu;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import org.jspecify.annotations.Nullable;

/**
 * Draws captions over a picture, with no allocation. Make one in the constructor, and use it last in the frame:
 *
 * <pre>{@code
 * labels.draw("Phong", 0.25f, 0);
 * labels.at(0, 1).text("Drawn: ").number(drawn).draw();
 * }</pre>
 *
 * <p>Positions run from (0, 0) at the bottom left of the framebuffer to (1, 1) at its top right, whatever the viewport
 * and scissor. A label is moved as far as it takes to stay inside, so (0, 1) is the top left corner. Colors are written
 * as given, like a clear color. Each label is one {@code glDrawArrays} for every 48 characters.
 *
 * <p>The built-in font has Latin, Greek and Cyrillic letters. {@link #load} takes a font file.
 */
public final class Labels {
    /** The size of a label that is given no other. */
    public static final float USUAL_SIZE = 0.036f;

    /** The font's size in its own units, in which the next five are given too. */
    private static final int EM = 20;

    private static final int SMALL_LETTER = 10;
    private static final int LINE = 25;
    private static final int PAD_X = 10;
    /** From the bottom of the plate to the last baseline. */
    private static final int PAD_Y = 9;
    /** From the first baseline to the top of the plate. */
    private static final int HEADROOM = 22;

    /** A carriage return, a soft hyphen, a space of no width, an emoji's style and a byte-order mark. */
    private static final String INVISIBLE = "\r\u00AD\u200B\uFE0F\uFEFF";

    private final StringBuilder text = new StringBuilder();
    private final Pen pen = new Pen();
    private final Gpu gpu;
    private final Placement frame;
    private final StrokeFont builtIn;
    private final @Nullable OutlineFont font;

    private boolean begun;
    private float x;
    private float y;
    private float size;
    /** How much of a line lies left of its anchor. */
    private float leftShare;

    // What measure found last, in pixels.
    private float widestLine;
    private int lineHeight;
    private int firstBaseline;
    private int width;
    private int height;

    /** Labels in the built-in font. */
    public Labels(Gpu gpu) {
        this(gpu, null);
    }

    private Labels(Gpu gpu, @Nullable OutlineFont font) {
        this.gpu = gpu;
        this.font = font;
        frame = new Placement(gpu);
        builtIn = new StrokeFont(gpu);
    }

    /** Labels in the font of a {@code .ttf} or {@code .otf} file. A letter that it lacks comes from the built-in font. */
    public static Labels load(Gpu gpu, String fontFile) {
        return new Labels(gpu, new OutlineFont(gpu, fontFile));
    }

    /** Draws a caption in the usual style, centered on a position. */
    public void draw(String caption, float atX, float atY) {
        at(atX, atY).text(caption).draw();
    }

    /** Starts a label in the usual style: centered, and white on a dark plate. End it with {@link #draw()}. */
    public Labels at(float atX, float atY) {
        if (begun) {
            begun = false;
            throw Rule.BAD_VALUE.broken("label \"" + text + "\" was never drawn. End it with draw().");
        }
        begun = true;
        x = atX;
        y = atY;
        text.setLength(0);
        return size(USUAL_SIZE).align(Align.CENTER).color(1, 1, 1).plate(0.04f, 0.05f, 0.09f, 0.72f);
    }

    /** Adds text. {@code \n} starts a new line. */
    public Labels text(String more) {
        requireBegun();
        text.append(more);
        return this;
    }

    /** Adds a whole number. */
    public Labels number(int value) {
        return number(value, 0);
    }

    /** Adds a number, rounded to 0 to 9 decimals. */
    public Labels number(double value, int decimals) {
        requireBegun();
        Digits.append(text, value, decimals);
        return this;
    }

    /** Sets the font's size, as a fraction of the frame's height. It is 0.036 unless set. */
    public Labels size(float fraction) {
        requireBegun();
        size = Placement.requireSize("a label's size", fraction);
        return this;
    }

    /** Sets which side of the label stands at its position. */
    @SuppressWarnings("EnumOrdinal")
    public Labels align(Align align) {
        requireBegun();
        leftShare = align.ordinal() / 2f;
        return this;
    }

    /** Sets the letters' color. */
    public Labels color(float red, float green, float blue) {
        requireBegun();
        builtIn.painter.setColor("ink", red, green, blue, 1);
        if (font != null) {
            font.painter.setInk(red, green, blue);
        }
        return this;
    }

    /** Sets the color of the plate behind the letters. An alpha of 0 leaves it out. */
    public Labels plate(float red, float green, float blue, float alpha) {
        requireBegun();
        builtIn.painter.setColor("plate", red, green, blue, alpha);
        return this;
    }

    /** How wide a label with this text and size would be, with its plate, as a fraction of the frame's width. */
    public float width(String caption, float fraction) {
        measure(caption, Placement.requireSize("a label's size", fraction));
        return (float) width / frame.width();
    }

    /** How high a label with this text and size would be, with its plate, as a fraction of the frame's height. */
    public float height(String caption, float fraction) {
        measure(caption, Placement.requireSize("a label's size", fraction));
        return (float) height / frame.height();
    }

    /** The same for the label that {@link #at} started, with the text that it has so far. */
    public float width() {
        requireBegun();
        measure(text, size);
        return (float) width / frame.width();
    }

    /** The same for the label that {@link #at} started, with the text that it has so far. */
    public float height() {
        requireBegun();
        measure(text, size);
        return (float) height / frame.height();
    }

    /** Draws the label that {@link #at} started. One without text draws nothing. */
    public void draw() {
        requireBegun();
        begun = false;
        if (text.length() == 0) {
            return;
        }
        measure(text, size);
        int left = frame.fit(x * frame.width() - leftShare * width, width, frame.width());
        int bottom = frame.fit(y * frame.height() - height / 2f, height, frame.height());

        frame.enter(0, 0, frame.width(), frame.height());
        builtIn.painter.begin(frame, pen.unit, left, bottom, width, height);
        if (font != null) {
            // The plate goes first.
            builtIn.painter.flush();
            font.painter.begin(frame, pen.unit);
        }
        pen.baseline = bottom + firstBaseline + 0.5f;
        for (int start = 0; start <= text.length(); start = endOfLine(text, start) + 1) {
            float spare = widestLine - write(text, start, 0, false);
            write(text, start, left + PAD_X * pen.unit + leftShare * spare, true);
            pen.baseline -= lineHeight;
        }
        builtIn.painter.flush();
        if (font != null) {
            font.painter.flush();
        }
        frame.leave();
    }

    private void measure(CharSequence lines, float fraction) {
        // Small letters are a whole number of pixels high, which keeps their level strokes sharp.
        pen.unit = Math.max(3, (int) (frame.pixels(fraction) * SMALL_LETTER / EM + 0.53f)) / (float) SMALL_LETTER;
        pen.headroom = font == null ? HEADROOM : Math.max(HEADROOM, font.ascent + 2);
        widestLine = 0;
        int breaks = -1;
        for (int start = 0; start <= lines.length(); start = endOfLine(lines, start) + 1) {
            widestLine = Math.max(widestLine, write(lines, start, 0, false));
            breaks++;
        }
        float footroom = font == null ? PAD_Y : Math.max(PAD_Y, font.descent + 3);
        lineHeight = whole((font == null ? LINE + pen.headroom - HEADROOM : font.line) * pen.unit);
        firstBaseline = breaks * lineHeight + whole(footroom * pen.unit);
        width = lines.length() == 0 ? 0 : whole(widestLine + 2 * PAD_X * pen.unit);
        height = lines.length() == 0 ? 0 : breaks * lineHeight + whole((footroom + pen.headroom) * pen.unit);
    }

    /** Writes the line that begins at {@code start}, or only measures it, and gives its width. */
    private float write(CharSequence lines, int start, float left, boolean inks) {
        pen.x = left;
        pen.inks = inks;
        pen.previous = -1;
        int end = endOfLine(lines, start);
        for (int i = start, next; i < end; i = next) {
            next = i + 1;
            while (next < end
                    && (Accents.combines(lines.charAt(next)) || Character.isLowSurrogate(lines.charAt(next)))) {
                next++;
            }
            if (INVISIBLE.indexOf(lines.charAt(i)) < 0 && (font == null || !font.write(lines, i, next, pen))) {
                writeBuiltIn(lines, i, next);
            }
        }
        return pen.x - left - (font == null ? StrokeFont.SPACING * pen.unit : 0);
    }

    private void writeBuiltIn(CharSequence lines, int start, int end) {
        // A font file's glyphs have their space on both sides.
        float inset = font == null ? 0 : StrokeFont.SPACING / 2 * pen.unit;
        pen.x += inset;
        boolean found = builtIn.write(lines, start, end, pen);
        pen.x -= inset;
        pen.previous = -1;
        if ((font != null || !found) && GlTools.of(gpu.gl()).hints().wants(Rule.MISSING_LETTER)) {
            String letter = "\"" + lines.subSequence(start, end) + "\" (U+"
                    + Integer.toHexString(Character.codePointAt(lines, start)) + ")";
            String lack = font == null
                    ? "the built-in font has no " + letter
                    : "\"" + font.name + "\" has no " + letter
                            + ", or none of the scene's strings and text files has it";
            GlTools.of(gpu.gl())
                    .hints()
                    .give(Rule.MISSING_LETTER, lack + (found ? ". The built-in one is drawn." : ". A box is drawn."));
        }
    }

    private static int endOfLine(CharSequence lines, int start) {
        int end = start;
        while (end < lines.length() && lines.charAt(end) != '\n') {
            end++;
        }
        return end;
    }

    private void requireBegun() {
        if (!begun) {
            throw Rule.BAD_VALUE.broken("no label has been started. Each one starts with at(x, y).");
        }
    }

    /** Rounds. The lengths are multiples of 0.02, so this never falls on a boundary that backends could differ at. */
    private static int whole(float pixels) {
        return (int) (pixels + 0.49f);
    }
}
