package easel.web.language;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;

/** Gives an error of the browser's own the class that the JVM throws for the same cause. */
public final class BrowserErrors {
    private BrowserErrors() {}

    /** Takes an error's name and message, as JavaScript writes them. Gives null if Java has no such failure. */
    public static @Nullable Throwable inJava(String error) {
        return switch (kind(error)) {
            case 1 -> new NullPointerException();
            case 2 -> new StackOverflowError();
            case 3 -> new OutOfMemoryError();
            default -> null;
        };
    }

    /** What a {@code catch} gets for a browser's error. */
    public static Throwable caught(String error) {
        Throwable same = inJava(error);
        return same == null ? new RuntimeException(error) : same;
    }

    /** A page finds the scene's line in the stack of a failure, and does not look at its cause. */
    static void copyStack(Throwable from, Throwable to) {
        copyStack(JSExceptions.getJSException(from), JSExceptions.getJSException(to));
    }

    @JSBody(
            params = {"from", "to"},
            script = "to.stack = from.stack;")
    private static native void copyStack(JSObject from, JSObject to);

    /** Each browser has its own words, and these are in those of Chromium, Firefox and Safari. */
    @JSBody(params = "error", script = """
            return /TypeError: .*null/.test(error) ? 1
                : /Error: (Maximum call stack|too much recursion)/.test(error) ? 2
                : /RangeError: .*(allocation|length|memory)|out of memory/i.test(error) ? 3 : 0;""")
    private static native int kind(String error);
}
