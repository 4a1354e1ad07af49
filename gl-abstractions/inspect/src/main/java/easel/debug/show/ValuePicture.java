package easel.debug.show;

import easel.debug.Words;
import easel.gl.GlslType;
import easel.gl.Scalar;
import java.util.Arrays;
import java.util.List;

/** A watched value at each pixel of a target, or one column of it if it is a matrix. Rows count from the bottom. */
final class ValuePicture {
    /** In all four channels, this says that no watched draw is seen there. As a float, it is a NaN that no GPU makes. */
    static final int NOT_DRAWN = 0x7FD5EA5E;

    /** Likewise, that the line did not run for the pixel. */
    static final int NOT_RUN = NOT_DRAWN + 1;

    /** How many pixels the range is chosen from, at most. */
    private static final int MOST_SAMPLES = 4_000;

    final int width;
    final int height;
    ValueRange range;

    /** How many pixels have a value, have a NaN, have an infinity, and were drawn without the line. */
    int withValue;

    int withNan;
    int withInfinity;
    int withoutLine;

    /** The least and the greatest of the finite numbers that the colors show. */
    double least = Double.POSITIVE_INFINITY;

    double most = Double.NEGATIVE_INFINITY;

    private final Scalar scalar;
    private final int rows;
    private final int[] bits;

    ValuePicture(GlslType type, int width, int height, int[] bits) {
        this.width = width;
        this.height = height;
        this.bits = bits;
        scalar = type.scalar();
        rows = type.rows();
        for (int at = 0; at < bits.length; at += 4) {
            count(at);
        }
        range = ValueRange.of(least, most, samples());
    }

    /** The numbers at a pixel; none if it has no value. */
    double[] numbers(int x, int y) {
        int at = 4 * (y * width + x);
        double[] numbers = new double[hasValue(at) ? rows : 0];
        Arrays.setAll(numbers, row -> number(at + row));
        return numbers;
    }

    boolean isDrawn(int x, int y) {
        return !holds(4 * (y * width + x), NOT_DRAWN);
    }

    /** The color that stands for a pixel that is drawn, as 0xRRGGBB. Stripes mark what no plain color could. */
    int color(int x, int y, boolean onStripe) {
        int at = 4 * (y * width + x);
        if (!hasValue(at)) {
            return onStripe ? 0x2F3A56 : 0x1E2538;
        }
        int color = 0;
        boolean infinite = false;
        for (int row = 0; row < rows; row++) {
            double number = number(at + row);
            if (Double.isNaN(number)) {
                return onStripe ? 0xFF00FF : 0xB000B0;
            }
            infinite |= Double.isInfinite(number);
            color |= row < 3 ? range.level(number) << (16 - 8 * row) : 0;
        }
        return infinite ? (onStripe ? 0x00FFFF : 0x00A0B0) : rows == 1 ? (color >> 16) * 0x010101 : color;
    }

    /** Says how to read the colors, as in "black is 0 and white is 1". */
    String key() {
        if (scalar == Scalar.BOOL) {
            return rows == 1 ? "false is black, and true is white" : channels() + ", lit where true";
        }
        String low = Words.number(range.low(), 6);
        String high = Words.number(range.high(), 6);
        return rows == 1 ? "black is " + low + ", and white is " + high : channels() + ", from " + low + " to " + high;
    }

    /** Says what the stripes mean that the columns of a value have, and if asked, in how many pixels. */
    static String stripes(List<ValuePicture> columns, boolean counts) {
        int nan = 0;
        int infinite = 0;
        for (ValuePicture column : columns) {
            nan = Math.max(nan, column.withNan);
            infinite = Math.max(infinite, column.withInfinity);
        }
        String text =
                (nan == 0 ? "" : "Magenta stripes: NaN" + (counts ? ", in " + Words.count(nan, "pixel") : "") + ". ")
                        + (infinite == 0
                                ? ""
                                : "Cyan stripes: infinite" + (counts ? ", in " + Words.count(infinite, "pixel") : "")
                                        + ". ")
                        + (columns.get(0).withoutLine == 0 ? "" : "Dark blue stripes: the line did not run.");
        return text.strip();
    }

    private String channels() {
        return rows == 2 ? "x and y are red and green" : "x, y and z are red, green and blue";
    }

    private void count(int at) {
        if (!hasValue(at)) {
            withoutLine += holds(at, NOT_RUN) ? 1 : 0;
            return;
        }
        boolean nan = false;
        boolean infinite = false;
        for (int row = 0; row < rows; row++) {
            double number = number(at + row);
            if (!Double.isFinite(number)) {
                nan |= Double.isNaN(number);
                infinite = true;
            } else if (row < 3) {
                least = number < least ? number : least;
                most = number > most ? number : most;
            }
        }
        withValue++;
        withNan += nan ? 1 : 0;
        withInfinity += infinite && !nan ? 1 : 0;
    }

    /** Some of the finite numbers, in order. */
    private double[] samples() {
        int stride = withValue / MOST_SAMPLES + 1;
        double[] samples = new double[3 * (MOST_SAMPLES + 1)];
        int count = 0;
        for (int at = 0, seen = 0; at < bits.length; at += 4) {
            if (hasValue(at) && seen++ % stride == 0) {
                for (int row = 0; row < Math.min(rows, 3); row++) {
                    samples[count] = number(at + row);
                    count += Double.isFinite(samples[count]) ? 1 : 0;
                }
            }
        }
        double[] sorted = Arrays.copyOf(samples, count);
        Arrays.sort(sorted);
        return sorted;
    }

    private boolean hasValue(int at) {
        return !holds(at, NOT_DRAWN) && !holds(at, NOT_RUN);
    }

    private boolean holds(int at, int mark) {
        return bits[at] == mark && bits[at + 3] == mark;
    }

    private double number(int at) {
        int word = bits[at];
        if (scalar == Scalar.FLOAT) {
            return Float.intBitsToFloat(word);
        }
        return scalar == Scalar.UINT && word < 0 ? word + 0x1p32 : word;
    }
}
