package easel.web;

import org.teavm.jso.JSBody;

/** {@link Float#toString} for a page, from the browser's own digits. TeaVM's way to find them takes 2 kB of script. */
public final class FloatText {
    private FloatText() {}

    /** The fewest digits that read back as the float, and at least two. There is an exponent below 0.001, and from 10^7. */
    public static String of(float value) {
        return write(value);
    }

    @JSBody(params = "value", script = """
            var x = Math.fround(value), digits = 2;
            if (!isFinite(x)) return "" + x;
            while (Math.fround(x.toPrecision(digits)) != x) digits++;
            var near = +x.toPrecision(digits), size = Math.abs(x);
            var text = !x || size >= 1e-3 && size < 1e7 ? "" + near : near.toExponential().replace(/e\\+?/, "E");
            return (Object.is(x, -0) ? "-" : "") + text.replace(/^-?\\d+(?=E|$)/, "$&.0");""")
    private static native String write(float value);
}
