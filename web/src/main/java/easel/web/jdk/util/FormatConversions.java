package easel.web.jdk.util;

import easel.web.jdk.text.Digits;
import easel.web.jdk.text.Separators;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;
import java.util.IllegalFormatCodePointException;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes one argument as its specifier asks. */
final class FormatConversions {
    private static final int DEFAULT_PRECISION = 6;

    private final FormatSpecifier specifier;
    private final @Nullable Locale locale;

    private FormatConversions(FormatSpecifier specifier, @Nullable Locale locale) {
        this.specifier = specifier;
        this.locale = locale;
    }

    static String convert(FormatSpecifier specifier, @Nullable Object argument, @Nullable Locale locale) {
        if (specifier.conversion == 's' && argument instanceof Formattable formattable) {
            Formatter formatter = new Formatter(locale);
            int flags = (specifier.has('-') ? FormattableFlags.LEFT_JUSTIFY : 0)
                    | (specifier.upperCase ? FormattableFlags.UPPERCASE : 0)
                    | (specifier.has('#') ? FormattableFlags.ALTERNATE : 0);
            formattable.formatTo(formatter, flags, specifier.width, specifier.precision);
            return formatter.toString();
        }
        String text = new FormatConversions(specifier, locale).unpadded(argument);
        text = specifier.upperCase ? text.toUpperCase(Locale.ROOT) : text;
        String padding = " ".repeat(Math.max(0, specifier.width - text.length()));
        return specifier.has('-') ? text + padding : padding + text;
    }

    private String unpadded(@Nullable Object argument) {
        if (!specifier.takesArgument()) {
            return specifier.conversion == 'n' ? "\n" : "%";
        } else if (specifier.conversion == 'b') {
            return shortened(String.valueOf(argument instanceof Boolean ? argument : argument != null));
        } else if (specifier.conversion == 's') {
            specifier.refuseFlags("#");
            return shortened(String.valueOf(argument));
        } else if (argument == null) {
            return shortened("null");
        } else if (specifier.conversion == 'h') {
            return shortened(Integer.toHexString(argument.hashCode()));
        }
        return specifier.conversion == 'c'
                ? character(argument)
                : specifier.isOneOf("dox") ? whole(argument) : fractional(argument);
    }

    private String shortened(String text) {
        return specifier.precision < 0 ? text : text.substring(0, Math.min(specifier.precision, text.length()));
    }

    private String character(Object argument) {
        if (argument instanceof Character) {
            return argument.toString();
        }
        if (bitsIn(argument) > Integer.SIZE) {
            throw mismatch(argument);
        }
        int codePoint = ((Number) argument).intValue();
        if (!Character.isValidCodePoint(codePoint)) {
            throw new IllegalFormatCodePointException(codePoint);
        }
        return Character.toString(codePoint);
    }

    private String whole(Object argument) {
        int radix = specifier.conversion == 'd' ? 10 : specifier.conversion == 'o' ? 8 : 16;
        String text;
        if (argument instanceof BigInteger big) {
            text = big.toString(radix);
        } else {
            long mask = -1L >>> (Long.SIZE - bitsIn(argument));
            long value = ((Number) argument).longValue();
            specifier.refuseFlags(radix == 10 ? "" : "( +");
            text = radix == 10 ? Long.toString(value) : Long.toUnsignedString(value & mask, radix);
        }
        boolean negative = text.startsWith("-");
        String prefix = !specifier.has('#') ? "" : radix == 8 ? "0" : "0x";
        return signed(negative, prefix, grouped(text.substring(negative ? 1 : 0)), specifier.has('0'));
    }

    private String fractional(Object argument) {
        String text;
        if (argument instanceof Float || argument instanceof Double) {
            text = Double.toString(((Number) argument).doubleValue());
        } else if (argument instanceof BigDecimal) {
            text = argument.toString();
        } else {
            throw mismatch(argument);
        }
        boolean negative = text.startsWith("-");
        if (text.equals("NaN")) {
            return text;
        } else if (text.endsWith("Infinity")) {
            return signed(negative, "", "Infinity", false);
        }
        return signed(negative, "", finite(Digits.of(text)), specifier.has('0'));
    }

    private String finite(Digits digits) {
        int precision = specifier.precision < 0 ? DEFAULT_PRECISION : specifier.precision;
        if (specifier.conversion == 'f') {
            return plain(digits.round(digits.point() + precision), precision);
        }
        int significant = specifier.conversion == 'e' ? precision + 1 : Math.max(precision, 1);
        Digits rounded = digits.round(significant);
        int exponent = rounded.isZero() ? 0 : rounded.point() - 1;
        if (specifier.conversion == 'g' && exponent >= -4 && exponent < significant) {
            return plain(rounded, significant - 1 - exponent);
        }
        return rounded.at(0)
                + fraction(rounded.between(1, significant))
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    private String plain(Digits digits, int decimals) {
        int point = digits.point();
        return grouped(point > 0 ? digits.between(0, point) : "0") + fraction(digits.between(point, point + decimals));
    }

    private String fraction(String digits) {
        return digits.isEmpty() && !specifier.has('#') ? "" : Separators.decimal(locale) + digits;
    }

    private String grouped(String digits) {
        return specifier.has(',') ? Separators.group(digits, 3, Separators.grouping(locale)) : digits;
    }

    private String signed(boolean negative, String prefix, String size, boolean zeroPadded) {
        String after = negative && specifier.has('(') ? ")" : "";
        String sign =
                negative ? (after.isEmpty() ? "-" : "(") : specifier.has('+') ? "+" : specifier.has(' ') ? " " : "";
        int zeros = zeroPadded ? specifier.width - (sign + prefix + size + after).length() : 0;
        return sign + prefix + "0".repeat(Math.max(0, zeros)) + size + after;
    }

    /** The size of a boxed whole number. */
    private int bitsIn(Object argument) {
        if (argument instanceof Integer) {
            return Integer.SIZE;
        } else if (argument instanceof Long) {
            return Long.SIZE;
        } else if (argument instanceof Short) {
            return Short.SIZE;
        } else if (argument instanceof Byte) {
            return Byte.SIZE;
        }
        throw mismatch(argument);
    }

    private IllegalFormatConversionException mismatch(Object argument) {
        return new IllegalFormatConversionException(specifier.conversion, argument.getClass());
    }
}
