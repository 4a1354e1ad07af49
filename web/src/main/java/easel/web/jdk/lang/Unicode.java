package easel.web.jdk.lang;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Asks the browser about characters, so that a page needs no tables of its own. */
final class Unicode {
    /** The general categories, in the order of {@link Character}'s constants. No constant has the value 17. */
    private static final JSObject CATEGORIES =
            groupsOf("Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf Cn Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf");

    /** For Latin-1, the category plus one, once it has been asked for. */
    private static final byte[] KNOWN = new byte[256];

    private Unicode() {}

    static int category(int codePoint) {
        if (codePoint < 0 || codePoint >= KNOWN.length) {
            return Character.isValidCodePoint(codePoint) ? matchingGroup(CATEGORIES, codePoint) : Character.UNASSIGNED;
        }
        if (KNOWN[codePoint] == 0) {
            KNOWN[codePoint] = (byte) (matchingGroup(CATEGORIES, codePoint) + 1);
        }
        return KNOWN[codePoint] - 1;
    }

    @JSBody(params = "names", script = """
            return RegExp("(\\\\p{" + names.split(" ").join("})|(\\\\p{") + "})", "u");""")
    private static native JSObject groupsOf(String names);

    @JSBody(
            params = {"groups", "codePoint"},
            script = """
            var letter = String.fromCodePoint(codePoint);
            return groups.exec(letter).indexOf(letter, 1) - 1;""")
    private static native int matchingGroup(JSObject groups, int codePoint);
}
