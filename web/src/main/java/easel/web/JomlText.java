package easel.web;

import java.text.NumberFormat;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** What JOML's {@code toString} calls in a browser: the JVM's text, without DecimalFormat and Unicode tables. */
public final class JomlText {
    private JomlText() {}

    /** A number as JOML's pattern {@code " 0.000E0;-"} writes it, unless the caller has a format of its own. */
    public static String format(@Nullable NumberFormat format, double number) {
        return format != null
                ? format.format(number)
                : scientific(number, number % 1 == 0 && Math.abs(number) < 0x1p63);
    }

    /** The same, for the vectors of integers. */
    public static String format(@Nullable NumberFormat format, long number) {
        return format != null ? format.format(number) : scientific((double) number, false);
    }

    /** Enough for the text of numbers. */
    public static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    /** JavaScript rounds an exact half up. DecimalFormat rounds it to the even digit, except in a whole double. */
    @JSBody(
            params = {"number", "halfUp"},
            script = """
            var size = Math.abs(number), down = !halfUp && /[02468]50{26}e/.test(size.toExponential(30));
            var digits = (down ? size * (1 - 1e-9) : size).toExponential(3).replace(/e\\+?/, "E");
            return (number < 0 || 1 / number < 0 ? "-" : " ") + digits;""")
    private static native String scientific(double number, boolean halfUp);
}
