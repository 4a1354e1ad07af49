package easel.cli;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.Image;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Runs a built scene on the desktop backend. Whatever it throws becomes a {@link BuildException} to print. */
final class DesktopScene {
    private final BuiltScene scene;
    private final Function<Gpu, Scene> setup;
    private final PrintWriter hints;

    DesktopScene(BuiltScene scene, PrintWriter hints) throws IOException {
        this.scene = scene;
        this.hints = hints;
        setup = SceneLoader.load(scene.classes(), scene.className());
    }

    /** The last of some frames on the fixed clock, rendered with no window. */
    Image render(Size size, int frames) {
        return headless(backend -> backend.render(setup, size.width(), size.height(), frames));
    }

    /** What a tool makes of the last of those frames, which it runs itself. */
    <T> T run(Size size, int frames, BiFunction<SceneRunner, Runnable, T> tool) {
        return headless(backend -> backend.run(setup, size.width(), size.height(), frames, tool));
    }

    private <T> T headless(Function<DesktopBackend, T> work) {
        try (GlContext context = GlContext.headless()) {
            try {
                return work.apply(backend(context));
            } catch (RuntimeException | Error thrown) {
                throw reported(thrown);
            }
        }
    }

    private DesktopBackend backend(GlContext context) {
        DesktopBackend backend = new DesktopBackend(context, scene.manifest(), hints::println);
        backend.setUnnamedFiles(scene.files().unnamed());
        return backend;
    }

    static BuildException reported(Throwable thrown) {
        return new BuildException(SceneTraces.report(thrown), thrown);
    }
}
