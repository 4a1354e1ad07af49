package easel.web;

import easel.gl.EaselException;
import easel.web.language.BrowserErrors;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;

/** Words a failure for the student. */
final class Failures {
    private Failures() {}

    /** For anything that JavaScript has caught, given the text for it if Java has no such failure. */
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        Throwable failure = JSExceptions.getJavaException(error);
        if (failure == null) {
            failure = BrowserErrors.inJava(text(error));
        }
        return failure == null ? endOn(plainText, sceneLine) : report(failure, sceneLine);
    }

    @JSBody(params = "error", script = "return String(error);")
    private static native String text(JSObject error);

    static String report(Throwable failure, @Nullable String sceneLine) {
        Throwable cause = failure.getCause();
        if (failure instanceof ExceptionInInitializerError && cause != null) {
            return report(cause, sceneLine);
        }
        if (failure instanceof EaselException mistake) {
            return mistake.report(sceneLine);
        }
        String text = failure.toString();
        if (cause != null) {
            text += "\nCaused by: " + cause;
        }
        return endOn(text, sceneLine);
    }

    private static String endOn(String text, @Nullable String sceneLine) {
        return sceneLine == null ? text : text + "\n  at " + sceneLine;
    }
}
