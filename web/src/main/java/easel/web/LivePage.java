package easel.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The entry point of a served script: a {@link DevelopmentPage} that follows saves. */
public final class LivePage {
    private LivePage() {}

    @JSExport
    static Reloading live() {
        return new Reloading(DevelopmentPage::withTools);
    }

    @JSExport
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        return QuickPage.report(error, plainText, sceneLine);
    }

    @JSExport
    static Int8Array capture(PageScene page, double seconds, int width, int height) {
        return DevelopmentPage.capture(page, seconds, width, height);
    }

    @JSExport
    static ShaderTools shaderTools(PageScene page) {
        return DevelopmentPage.shaderTools(page);
    }
}
