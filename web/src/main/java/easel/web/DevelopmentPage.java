package easel.web;

import easel.debug.explain.BlankWatch;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point of a development script: all that {@link PageScene} exports, with the debugging tools added. */
public final class DevelopmentPage {
    private DevelopmentPage() {}

    @JSExport
    static PageScene start(Surface surface, int width, int height) {
        PageScene page = PageScene.start(surface, width, height);
        page.frames = new BlankWatch(page.runner)::frame;
        return page;
    }

    @JSExport
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        return PageScene.report(error, plainText, sceneLine);
    }
}
