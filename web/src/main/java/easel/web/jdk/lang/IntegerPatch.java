package easel.web.jdk.lang;

import java.util.Objects;

/** Parsing and writing, and the unsigned division, whose result TeaVM can leave outside an int's range. */
final class IntegerPatch {
    private IntegerPatch() {}

    public static String toString(int value, int radix) {
        return NumberText.of(value, radix);
    }

    public static String toUnsignedString(int value, int radix) {
        return NumberText.of(Integer.toUnsignedLong(value), radix);
    }

    public static int parseInt(String text, int radix) {
        return (int) WholeParser.parse(text, radix, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static int parseInt(CharSequence text, int begin, int end, int radix) {
        Objects.checkFromToIndex(begin, end, text.length());
        return parseInt(text.subSequence(begin, end).toString(), radix);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) (long) WholeParser.parse(text, radix, 0, 0x1p32 - 1);
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) (Integer.toUnsignedLong(dividend) / Integer.toUnsignedLong(divisor));
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return (int) (Integer.toUnsignedLong(dividend) % Integer.toUnsignedLong(divisor));
    }
}
