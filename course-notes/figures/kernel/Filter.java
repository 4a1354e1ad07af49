package kernel;

import static kit.Numbers.clamp;

import java.util.List;

/**
 * A kernel of 3 by 3 weights, and the small picture that it is used on.
 *
 * @param weights nine whole numbers, from the top left
 * @param divisor what each of them is divided by
 */
record Filter(String name, List<Integer> weights, int divisor) {
    static final List<Filter> ALL = List.of(
            new Filter("blur", List.of(1, 2, 1, 2, 4, 2, 1, 2, 1), 16),
            new Filter("sharpen", List.of(0, -1, 0, -1, 5, -1, 0, -1, 0), 1),
            new Filter("edges", List.of(-1, -1, -1, -1, 8, -1, -1, -1, -1), 1),
            new Filter("slope in x", List.of(-1, 0, 1, -2, 0, 2, -1, 0, 1), 1));

    static final int COLUMNS = 10;
    static final int ROWS = 8;
    /** Each digit is a pixel's brightness in tenths. */
    private static final String[] PICTURE = {
        "2222222222", "2222222292", "2227722222", "2277772222", "2777777222", "2277772222", "2277472222", "4444444444"
    };

    /** The picture at a pixel, counted from the bottom left. Outside, its edge repeats, as with {@code CLAMP_TO_EDGE}. */
    static double in(int x, int y) {
        String row = PICTURE[ROWS - 1 - (int) clamp(y, 0, ROWS - 1)];
        return (row.charAt((int) clamp(x, 0, COLUMNS - 1)) - '0') / 10.0;
    }

    /** The whole number for the neighbor that is i to the right and j up. */
    int weight(int i, int j) {
        return weights.get(3 * (1 - j) + i + 1);
    }

    double out(int x, int y) {
        double sum = 0;
        for (int j = -1; j <= 1; j++) {
            for (int i = -1; i <= 1; i++) {
                sum += weight(i, j) * in(x + i, y + j);
            }
        }
        return sum / divisor;
    }
}
