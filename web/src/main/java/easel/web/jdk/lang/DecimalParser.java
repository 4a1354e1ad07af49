package easel.web.jdk.lang;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Reads floats and doubles, rounded correctly. TeaVM's way can be off in the last bit. */
final class DecimalParser {
    private DecimalParser() {}

    static double parse(String input, boolean asFloat) {
        String text = input.trim();
        String decimal = decimal(text);
        if (decimal != null) {
            return asFloat ? nearestFloat(decimal) : nearestDouble(decimal);
        }
        String[] hex = hexadecimal(text);
        if (hex == null) {
            throw text.isEmpty() ? new NumberFormatException("empty String") : WholeParser.refusal(text, 10);
        }
        Dyadic size = Dyadic.ofHex(hex[1] + hex[2]).timesTwoTo(nearestDouble(hex[3]) - 4 * hex[2].length());
        return (text.startsWith("-") ? -1 : 1) * (asFloat ? size.toFloat() : size.toDouble());
    }

    /** The text without its suffix, if it is a decimal number. */
    @JSBody(params = "text", script = """
            var parts = /^([+-]?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:e[+-]?\\d+)?)[fd]?$/i.exec(text);
            return parts ? parts[1] : /^[+-]?(NaN|Infinity)$/.test(text) ? text : null;""")
    private static native @Nullable String decimal(String text);

    /** The whole text, the digits before and after the point, and the exponent. */
    @JSBody(params = "text", script = """
            return /^[+-]?0x(?=\\.?[\\da-f])([\\da-f]*)(?:\\.|(?=p))([\\da-f]*)p([+-]?\\d+)[fd]?$/i.exec(text);""")
    private static native String @Nullable [] hexadecimal(String text);

    @JSBody(params = "text", script = "return +text;")
    private static native double nearestDouble(String text);

    /** Where the nearest double lies halfway between two floats, only the text can tell which is nearer. */
    @JSBody(params = "text", script = """
            var x = +text, size = Math.abs(x), low = Math.fround(size * (1 - 1e-15)), high = Math.fround(size * (1 + 1e-15));
            if (low == high || size != (low + Math.min(high, Math.pow(2, 128))) / 2) return Math.fround(x);
            var parts = /(\\d*)\\.?(\\d*)(?:e(.*))?$/i.exec(text), tens = (+parts[3] || 0) - parts[2].length;
            var written = BigInt(parts[1] + parts[2] + "0".repeat(Math.max(tens, 0))) << BigInt(150);
            var halfway = BigInt(size * Math.pow(2, 150)) * BigInt("1" + "0".repeat(Math.max(-tens, 0)));
            return written == halfway ? Math.fround(x) : Math.sign(x) * (written < halfway ? low : high);""")
    private static native double nearestFloat(String text);
}
