package easel.web;

import easel.reload.Reloader;
import easel.tweak.SceneState;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The entry point of a served script: a {@link DevelopmentPage}, and a {@link Reloader} as {@code swap.js} calls it. */
public final class LivePage {
    /** Starts a scene as the page does, which leads back to {@link #start}. */
    @JSFunctor
    interface Starter extends JSObject {
        void start(int width, int height);
    }

    private final Reloader reloader = new Reloader();
    private @Nullable PageScene newest;

    private LivePage() {}

    /** One for each context. */
    @JSExport
    static LivePage live() {
        return new LivePage();
    }

    @JSExport
    static String report(JSObject error, String plainText, @Nullable String sceneLine) {
        return JSExceptions.getJavaException(error) instanceof LoopLimit.Stopped stopped
                ? String.valueOf(stopped.getMessage())
                : PageScene.report(error, plainText, sceneLine);
    }

    @JSExport
    static Int8Array capture(PageScene page, double seconds, int width, int height) {
        return DevelopmentPage.capture(page, seconds, width, height);
    }

    @JSExport
    static ShaderTools shaderTools(PageScene page) {
        return DevelopmentPage.shaderTools(page);
    }

    @JSExport
    PageScene start(Surface surface, int width, int height) {
        newest = DevelopmentPage.withTools(new PageScene(surface, reloader.watching(Entry::newScene), width, height));
        return newest;
    }

    @JSExport
    boolean swap(PageScene page, Surface withNewFiles, String[] changed) {
        return reloader.swap(page.runner, new FetchedAssets(withNewFiles), Arrays.asList(changed));
    }

    @JSExport
    void replace(PageScene old, Starter starter) {
        reloader.replace(old.runner, (width, height) -> {
            starter.start(width, height);
            return Objects.requireNonNull(newest).runner;
        });
    }

    @JSExport
    void sceneThrew(PageScene page) {
        reloader.sceneThrew(page.runner);
    }

    @JSExport
    String stateOf(PageScene page) {
        return SceneState.capture(page.runner);
    }

    @JSExport
    void restoreState(PageScene page, String state) {
        SceneState.restore(page.runner, state);
    }
}
