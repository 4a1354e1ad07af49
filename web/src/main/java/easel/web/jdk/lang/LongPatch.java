package easel.web.jdk.lang;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parsing, writing, unsigned division, and the shared boxes of small values, which make {@code ==} work on them. */
final class LongPatch {
    private static @Nullable Long @Nullable [] small;

    private LongPatch() {}

    private static native Long originalValueOf(long value);

    public static Long valueOf(long value) {
        if (value < Byte.MIN_VALUE || value > Byte.MAX_VALUE) {
            return originalValueOf(value);
        }
        if (small == null) {
            small = new Long[256];
        }
        int index = (int) value - Byte.MIN_VALUE;
        Long box = small[index];
        if (box == null) {
            box = originalValueOf(value);
            small[index] = box;
        }
        return box;
    }

    public static String toString(long value, int radix) {
        return NumberText.of(value, radix);
    }

    private static native String originalToUnsignedString(long value, int radix);

    public static String toUnsignedString(long value, int radix) {
        return originalToUnsignedString(value, radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix);
    }

    public static long parseLong(String text, int radix) {
        return WholeParser.parseLong(text, radix, true);
    }

    public static long parseLong(CharSequence text, int begin, int end, int radix) {
        Objects.checkFromToIndex(begin, end, text.length());
        return parseLong(text.subSequence(begin, end).toString(), radix);
    }

    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("/ by zero");
        }
        return BrowserMath.divideUnsigned(dividend, divisor);
    }

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return WholeParser.parseLong(text, radix, false);
    }
}
