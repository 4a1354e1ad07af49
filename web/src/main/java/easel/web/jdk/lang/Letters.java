package easel.web.jdk.lang;

import org.teavm.jso.JSBody;

/** What the browser knows of a character's case and value. A number that is no code point has neither. */
public final class Letters {
    private Letters() {}

    /** Whether the browser knows a property by this name, such as {@code Lu} or {@code Script=Greek}. */
    @JSBody(params = "property", script = """
            try { return !!RegExp("\\\\p{" + property + "}", "u"); } catch (unknown) { return false; }""")
    public static native boolean isProperty(String property);

    /** Whether a character has a property. */
    @JSBody(
            params = {"property", "c"},
            script = """
            return c >>> 0 < 0x110000 && RegExp("\\\\p{" + property + "}", "u").test(String.fromCodePoint(c));""")
    public static native boolean has(String property, int c);

    @JSBody(
            params = "c",
            script = "return c >>> 0 < 0x110000 ? String.fromCodePoint(c).toLowerCase().codePointAt(0) : c;")
    static native int lowerCase(int c);

    /** A letter whose capital is two letters stays as it is, except for some Greek ones whose capital is just after them. */
    @JSBody(params = "c", script = """
            if (c >>> 0 >= 0x110000) return c;
            var letter = String.fromCodePoint(c), capital = letter.toUpperCase(), greek = c + (c < 0x1fb0 ? 8 : 9);
            if (capital.length == letter.length) return capital.codePointAt(0);
            return String.fromCodePoint(greek).toLowerCase() == letter ? greek : c;""")
    static native int upperCase(int c);

    /** Each script's decimal digits are ten code points in a row. */
    @JSBody(params = "c", script = """
            var digit = RegExp("\\\\p{Nd}", "u"), count = 0;
            while (c >>> 0 < 0x110000 && digit.test(String.fromCodePoint(c - count))) count++;
            return (count - 1) % 10;""")
    static native int decimalValue(int c);
}
