package easel.conformance.jvm;

import java.util.List;

/** Seeded inputs, made with whole numbers alone, so that they do not depend on what is being tested. */
final class Inputs {
    private static final double[] SPECIAL = {
        0,
        0.5,
        1,
        1.5,
        2,
        2.5,
        3,
        10,
        27,
        800,
        1000,
        0.49999999999999994,
        0.49999997f,
        8388609,
        4503599627370497.0,
        0x1p31,
        0x1p63,
        1e300,
        1e-300,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private long state;

    Inputs(long seed) {
        state = seed;
    }

    long bits() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 32)) * 0xD6E8FEB86659FD93L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }

    int below(int limit) {
        return (int) (bits() >>> 33) % limit;
    }

    int between(int least, int most) {
        return least + below(most - least + 1);
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    String text(String alphabet, int longest) {
        StringBuilder text = new StringBuilder();
        for (int left = below(longest + 1); left > 0; left--) {
            text.append(alphabet.charAt(below(alphabet.length())));
        }
        return text.toString();
    }

    /** A few of the words, joined with nothing between. */
    String words(List<String> words, int most) {
        StringBuilder text = new StringBuilder();
        for (int left = between(1, most); left > 0; left--) {
            text.append(words.get(below(words.size())));
        }
        return text.toString();
    }

    /** Of any size, and often at a limit. */
    long anyLong() {
        return below(5) == 0 ? Long.MIN_VALUE + between(-2, 2) : bits() >> below(64);
    }

    int anyInt() {
        return below(5) == 0 ? Integer.MIN_VALUE + between(-2, 2) : (int) bits() >> below(32);
    }

    double anyDouble() {
        return switch (below(4)) {
            case 0 -> SPECIAL[below(SPECIAL.length)] * oneOf(1, -1);
            case 1 -> Double.longBitsToDouble(bits());
            default -> everyday();
        };
    }

    /** Such as a person writes or a scene computes, with many ties for rounding. */
    double everyday() {
        return (bits() >> between(24, 62)) / oneOf(1.0, 2.0, 8.0, 10.0, 1e3, 1e5, 1e9, 3.0, 7e6, 1024.0);
    }

    float anyFloat() {
        return below(4) == 0 ? Float.intBitsToFloat((int) bits()) : (float) anyDouble();
    }

    /** Names a number in a case's name without printing it, which is itself under test. */
    static String name(double value) {
        return Double.toHexString(value);
    }
}
