package easel.web.jdk.util;

import java.util.DuplicateFormatFlagsException;
import java.util.FormatFlagsConversionMismatchException;
import java.util.IllegalFormatFlagsException;
import java.util.IllegalFormatPrecisionException;
import java.util.IllegalFormatWidthException;
import java.util.MissingFormatWidthException;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** One part of a format string, such as {@code %-8.2f}. A position, width or precision that it leaves out is -1. */
final class FormatSpecifier {
    final String text;
    final int begin;
    final int end;
    final int position;
    final int width;
    final int precision;

    /** In lower case. */
    final char conversion;

    final boolean upperCase;
    private final String flags;

    @Nullable
    FormatSpecifier next;

    private FormatSpecifier(String format, int begin) {
        String[] parts = split(format.substring(begin));
        if (parts == null) {
            throw new UnknownFormatConversionException(
                    begin + 1 < format.length() ? format.substring(begin + 1, begin + 2) : "%");
        }
        text = parts[0];
        this.begin = begin;
        end = begin + text.length();
        position = number(parts[1]);
        flags = parts[2];
        width = number(parts[3]);
        precision = number(parts[4]);
        char letter = parts[5].charAt(0);
        upperCase = "ABCEGHSTX".indexOf(letter) >= 0;
        conversion = upperCase ? (char) (letter - 'A' + 'a') : letter;
        validate();
    }

    /** The first specifier of a format, which leads to the others. All are validated before anything is written. */
    static @Nullable FormatSpecifier parse(String format) {
        FormatSpecifier first = null;
        FormatSpecifier last = null;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', last.end)) {
            FormatSpecifier specifier = new FormatSpecifier(format, at);
            if (last == null) {
                first = specifier;
            } else {
                last.next = specifier;
            }
            last = specifier;
        }
        return first;
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean takesArgument() {
        return !isOneOf("%n");
    }

    boolean isOneOf(String conversions) {
        return conversions.indexOf(conversion) >= 0;
    }

    void refuseFlags(String refused) {
        for (int i = 0; i < refused.length(); i++) {
            if (has(refused.charAt(i))) {
                throw new FormatFlagsConversionMismatchException(refused.substring(i, i + 1), conversion);
            }
        }
    }

    /** Where several things are wrong, the order here decides which exception is thrown. */
    private void validate() {
        if (position == 0) {
            throw new JvmIllegalFormatArgumentIndexException();
        }
        for (int i = 0; i < flags.length(); i++) {
            if (flags.indexOf(flags.charAt(i)) < i) {
                throw new DuplicateFormatFlagsException(flags.substring(i, i + 1));
            }
        }
        if (isOneOf("at")) {
            throw new UnsupportedOperationException("A browser cannot format " + text);
        } else if (isOneOf("bhs")) {
            refuseFlags(conversion == 's' ? "" : "#");
            requireWidthFor("-");
            refuseFlags("+ 0,(");
        } else if (conversion == 'c') {
            refusePrecision();
            refuseFlags("#+ 0,(");
            requireWidthFor("-");
        } else if (isOneOf("doxefg")) {
            validateNumber();
        } else if (isOneOf("%n")) {
            refusePrecision();
            if (conversion == 'n' && width >= 0) {
                throw new IllegalFormatWidthException(width);
            }
            if (!flags.isEmpty() && !(conversion == '%' && flags.equals("-"))) {
                throw new IllegalFormatFlagsException(flags);
            }
            requireWidthFor("-");
        } else {
            throw new UnknownFormatConversionException(String.valueOf(conversion));
        }
    }

    private void validateNumber() {
        requireWidthFor("-0");
        if ((has('+') && has(' ')) || (has('-') && has('0'))) {
            throw new IllegalFormatFlagsException(flags);
        }
        if (isOneOf("dox")) {
            refusePrecision();
        }
        refuseFlags(isOneOf("dg") ? "#" : conversion == 'f' ? "" : ",");
    }

    private void refusePrecision() {
        if (precision >= 0) {
            throw new IllegalFormatPrecisionException(precision);
        }
    }

    private void requireWidthFor(String padding) {
        for (int i = 0; i < padding.length(); i++) {
            if (width < 0 && has(padding.charAt(i))) {
                throw new MissingFormatWidthException(text);
            }
        }
    }

    /** The specifier that starts the text, and then its position, flags, width, precision and conversion. */
    @JSBody(params = "text", script = """
            var parts = /^%(\\d+\\$)?([-#+ 0,(<]*)(\\d+)?(?:\\.(\\d+))?([a-zA-Z%])/.exec(text);
            return parts && parts.map(function(part) { return part || ""; });""")
    private static native String @Nullable [] split(String text);

    @JSBody(params = "digits", script = "return digits ? parseInt(digits) | 0 : -1;")
    private static native int number(String digits);
}
