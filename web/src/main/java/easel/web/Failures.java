package easel.web;

import easel.gl.EaselException;
import org.jspecify.annotations.Nullable;

/** Words a failure for the student. */
final class Failures {
    private Failures() {}

    static String report(Throwable failure, @Nullable String sceneLine) {
        if (failure instanceof EaselException mistake) {
            return mistake.report(sceneLine);
        }
        String text = failure.toString();
        Throwable cause = failure.getCause();
        if (cause != null) {
            text += "\nCaused by: " + cause;
        }
        return endOn(text, sceneLine);
    }

    static String endOn(String text, @Nullable String sceneLine) {
        return sceneLine == null ? text : text + "\n  at " + sceneLine;
    }
}
