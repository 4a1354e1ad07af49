package easel.web;

import easel.debug.capture.Capture;
import easel.debug.explain.BlankWatch;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The entry point of a development script: all that {@link PageScene} exports, with the debugging tools added. */
public final class DevelopmentPage {
    private DevelopmentPage() {}

    @JSExport
    static PageScene start(Surface surface, int width, int height) {
        return withTools(PageScene.start(surface, width, height));
    }

    static PageScene withTools(PageScene page) {
        page.frames = new BlankWatch(page.runner)::frame;
        return page;
    }

    @JSExport
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        return PageScene.report(error, plainText, sceneLine);
    }

    @JSExport
    static ShaderTools shaderTools(PageScene page) {
        return new ShaderTools(page.runner);
    }

    /** For {@code capture-key.js}: takes the place of {@link PageScene#frame}, and gives the data for a capture page. */
    @JSExport
    static Int8Array capture(PageScene page, double seconds, int width, int height) {
        byte[] data = Capture.of(page.runner.gpu().gl(), () -> page.runner.frame(seconds, width, height));
        page.runner.present();
        return Int8Array.fromJavaArray(data);
    }
}
