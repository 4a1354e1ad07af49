package easel.web;

import easel.reload.Reloader;
import easel.tweak.SceneState;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A {@link Reloader} as {@code swap.js} calls it. There is one for each context. */
public final class Reloading {
    /** Starts a scene as the page does, which leads back to {@link #start}. */
    @JSFunctor
    interface Starter extends JSObject {
        void start(int width, int height);
    }

    private final Reloader reloader = new Reloader();
    private final UnaryOperator<PageScene> watch;
    private @Nullable PageScene newest;

    /** {@code watch} gets each scene that is started. */
    Reloading(UnaryOperator<PageScene> watch) {
        this.watch = watch;
    }

    @JSExport
    PageScene start(Surface surface, int width, int height) {
        newest = watch.apply(new PageScene(surface, reloader.watching(Entry::newScene), width, height));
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
