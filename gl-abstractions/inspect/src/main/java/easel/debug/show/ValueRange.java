package easel.debug.show;

/** The numbers that are shown as black and as full color. They are round, so that they seldom change as a scene moves. */
record ValueRange(double low, double high) {
    /** Values that fill less than this fraction of the usual range would all look alike in it. */
    private static final double LEAST_SHARE = 0.1;

    /** Differences smaller than this fraction of the values are rounding errors. */
    private static final double NOISE = 1e-5;

    /** A length of 1.0000001 is still within 0 to 1. */
    private static final double SLACK = 1e-3;

    /** A range for numbers from {@code least} to {@code most}, of which {@code sorted} has a fair sample. */
    static ValueRange of(double least, double most, double[] sorted) {
        if (sorted.length == 0) {
            return new ValueRange(0, 1);
        }
        double usualLeast = sorted[sorted.length / 50];
        double usualMost = sorted[sorted.length - 1 - sorted.length / 50];
        boolean unit = least >= -1 - SLACK && most <= 1 + SLACK;
        // A few huge values, as 1.0 / x has, must not turn all the others black.
        boolean outliers = !unit && usualMost > usualLeast && (usualMost - usualLeast) < LEAST_SHARE * (most - least);
        return outliers ? around(usualLeast, usualMost) : around(least, most);
    }

    private static ValueRange around(double least, double most) {
        double size = Math.max(Math.abs(least), Math.abs(most));
        double span = most - least;
        boolean constant = span <= NOISE * size;
        double high = size <= 1 + SLACK ? 1 : roundUp(size / (1 + SLACK));
        ValueRange usual = new ValueRange(least < -SLACK * size ? -high : 0, high);
        if (constant || span >= LEAST_SHARE * (usual.high - usual.low)) {
            return usual;
        }
        double step = roundUp(span / 4);
        return new ValueRange(Math.floor(least / step) * step, Math.ceil(most / step) * step);
    }

    /** The next of 1, 1.5, 2, 2.5, 3, 4 and so on to 10, times a power of ten. */
    private static double roundUp(double number) {
        double power = Math.pow(10, Math.floor(Math.log10(number)));
        double digit = number / power;
        return power * (digit <= 3 ? Math.ceil(2 * digit) / 2 : Math.ceil(digit));
    }

    /** From 0 to 255. */
    int level(double number) {
        double level = 255 * (number - low) / (high - low) + 0.5;
        return level >= 255 ? 255 : level > 0 ? (int) level : 0;
    }
}
