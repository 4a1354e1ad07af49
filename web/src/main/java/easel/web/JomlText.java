package easel.web;

import java.text.NumberFormat;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** What JOML's {@code toString} calls in a browser: the JVM's text, without DecimalFormat and Unicode tables. */
public final class JomlText {
    private JomlText() {}

    /** A number as JOML's pattern {@code " 0.000E0;-"} writes it, unless the caller has a format of its own. */
    public static String format(@Nullable NumberFormat format, double number) {
        if (format != null) {
            return format.format(number);
        }
        return (number < 0 || 1 / number < 0 ? "-" : " ") + scientific(Math.abs(number));
    }

    /** The same, for the vectors of integers. */
    public static String format(@Nullable NumberFormat format, long number) {
        return format != null ? format.format(number) : format(null, (double) number);
    }

    /** Enough for the text of numbers. */
    public static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    /** JavaScript rounds an exact half up, and Java to the even digit. */
    @JSBody(params = "number", script = """
            var evenHalf = /[02468]50{26}e/.test(number.toExponential(30));
            return (evenHalf ? number * (1 - 1e-9) : number).toExponential(3).replace(/e\\+?/, "E");""")
    private static native String scientific(double number);
}
