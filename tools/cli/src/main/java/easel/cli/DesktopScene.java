package easel.cli;

import com.google.common.base.Throwables;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.Image;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.debug.show.Show;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import easel.staging.Staging;
import easel.staging.StagingException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Runs a built scene on the desktop backend. Whatever it throws becomes a {@link BuildException} to print. */
final class DesktopScene {
    private final BuiltScene scene;
    private final Staging staging;
    private final Function<Gpu, Scene> setup;
    private final PrintWriter hints;

    /** Takes each frame of a film. */
    interface Viewer {
        /** {@code number} counts from 0. */
        void see(SceneRunner runner, int number) throws IOException;
    }

    DesktopScene(BuiltScene scene, PrintWriter hints) throws IOException {
        this(scene, Staging.NONE, hints);
    }

    DesktopScene(BuiltScene scene, Staging staging, PrintWriter hints) throws IOException {
        this.staging = staging;
        this.scene = scene;
        this.hints = hints;
        setup = SceneLoader.load(scene.classes(), scene.className());
    }

    /** The last of some frames on the fixed clock, rendered with no window, and with the value of any {@code @Show}. */
    Image render(Size size, int frames) {
        return run(size, frames, Show::shot);
    }

    /** Runs some frames, and shows each to a viewer. What that throws is not the scene's fault, and passes as it is. */
    void film(Size size, int frames, Viewer viewer) throws IOException {
        Optional<Exception> failure = run(size, 1, (runner, frame) -> {
            for (int number = 0; number < frames; number++) {
                frame.run();
                try {
                    viewer.see(runner, number);
                } catch (IOException | BuildException e) {
                    return Optional.of(e);
                }
            }
            return Optional.empty();
        });
        if (failure.isPresent()) {
            Throwables.throwIfUnchecked(failure.get());
            throw (IOException) failure.get();
        }
    }

    /** What a tool makes of the last of those frames, which it runs itself. */
    <T> T run(Size size, int frames, BiFunction<SceneRunner, Runnable, T> tool) {
        return headless(backend -> backend.run(setup, staging, size.width(), size.height(), frames, tool));
    }

    private <T> T headless(Function<DesktopBackend, T> work) {
        try (GlContext context = GlContext.headless()) {
            try {
                return work.apply(backend(context));
            } catch (StagingException fault) {
                throw fault;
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
