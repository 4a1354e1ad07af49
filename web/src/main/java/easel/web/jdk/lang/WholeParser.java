package easel.web.jdk.lang;

import org.jspecify.annotations.Nullable;

/** Reads ints and longs, and refuses bad text in the JVM's words. */
final class WholeParser {
    private WholeParser() {}

    /** The value, which is exact up to 2^53. */
    static double parse(@Nullable String text, int radix, double least, double most) {
        if (text == null) {
            throw new NumberFormatException("Cannot parse null string");
        }
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw new NumberFormatException("radix " + radix
                    + (radix < Character.MIN_RADIX
                            ? " less than Character.MIN_RADIX"
                            : " greater than Character.MAX_RADIX"));
        }
        int start = firstDigit(text);
        double size = start < text.length() ? 0 : Double.NaN;
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            size = digit < 0 ? Double.NaN : size * radix + digit;
        }
        double value = text.startsWith("-") ? -size : size;
        if (value >= least && value <= most && (least < 0 || !text.startsWith("-"))) {
            return value;
        }
        throw refusal(text, radix);
    }

    static long parseLong(String text, int radix, boolean signed) {
        double estimate = parse(text, radix, signed ? -0x1.8p63 : 0, signed ? 0x1.8p63 : 0x1.8p64);
        long value = 0;
        for (int i = firstDigit(text); i < text.length(); i++) {
            value = value * radix + Character.digit(text.charAt(i), radix);
        }
        value = estimate < 0 ? -value : value;
        // One that does not fit has wrapped around, and so is far from the estimate.
        if (Math.abs(value + (value < 0 && !signed ? 0x1p64 : 0) - estimate) > 0x1p32) {
            throw refusal(text, radix);
        }
        return value;
    }

    static NumberFormatException refusal(String text, int radix) {
        return new NumberFormatException(
                "For input string: \"" + text + "\"" + (radix == 10 ? "" : " under radix " + radix));
    }

    private static int firstDigit(String text) {
        return text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    }
}
