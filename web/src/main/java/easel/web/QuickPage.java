package easel.web;

import easel.debug.explain.BlankWatch;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The entry point of the script that a Java save brings: a {@link LivePage} without the debugging tools, which are three
 * quarters of that one's compilation. When it needs them, {@code quick.js} asks the server for the whole script.
 */
public final class QuickPage {
    private QuickPage() {}

    @JSExport
    static Reloading live() {
        return new Reloading(page -> {
            page.frames = new BlankWatch(page.runner, QuickPage::looksWrong)::frame;
            return page;
        });
    }

    @JSBody(script = "dispatchEvent(new Event('looks-wrong'));")
    private static native void looksWrong();

    @JSExport
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        return JSExceptions.getJavaException(error) instanceof LoopLimit.Stopped stopped
                ? String.valueOf(stopped.getMessage())
                : PageScene.report(error, plainText, sceneLine);
    }
}
