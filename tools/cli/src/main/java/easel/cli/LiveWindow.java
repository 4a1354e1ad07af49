package easel.cli;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.live.LiveBuild;
import easel.build.live.Version;
import easel.desktop.DesktopBackend;
import easel.desktop.Layer;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import easel.desktop.Window;
import easel.desktop.overlay.Overlay;
import easel.reload.Reloader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Keeps a window's scene up to date with its files. Builds arrive from another thread, and go in between frames. */
final class LiveWindow implements Layer, LiveBuild.Follower {
    private final Window window;
    private final BuiltScene first;
    private final DesktopBackend backend;
    private final PrintWriter err;
    private final Overlay overlay;
    private final Reloader reloader = new Reloader();
    private final AtomicReference<@Nullable Version> waiting = new AtomicReference<>();

    private boolean following;
    private volatile @Nullable Version running;
    private @Nullable SceneRunner runner;
    private @Nullable LiveBuild builds;
    private @Nullable String message;
    private @Nullable String sceneFault;

    LiveWindow(Window window, BuiltScene scene, Overlay overlay, PrintWriter err) {
        this.window = window;
        this.err = err;
        this.overlay = overlay;
        first = scene;
        backend = new DesktopBackend(window.context(), scene.manifest(), err::println);
        backend.setUnnamedFiles(scene.files().unnamed());
    }

    /** Shows the scene until the window is closed. A scene that cannot be set up ends the run. */
    void show(long mostFrames) throws IOException {
        var setup = reloader.watching(SceneLoader.load(first.classes(), first.className()));
        try {
            window.run(first.name(), backend, setup, mostFrames);
        } catch (RuntimeException | Error thrown) {
            throw DesktopScene.reported(thrown);
        }
    }

    /** Has the scene follow its files, from its second frame on. */
    void followSaves() {
        following = true;
    }

    /** Has an exception stop the scene until the next good save, where it would end the run. */
    void surviveExceptions() {
        window.onSceneFault(thrown -> {
            reloader.sceneThrew(Objects.requireNonNull(runner));
            sceneFault = SceneTraces.report(thrown) + "\nThe scene is paused until the next save.";
            say(sceneFault);
        });
    }

    /** The build that is running. */
    BuiltScene scene() {
        Version version = running;
        return version == null ? first : version.scene();
    }

    /** Whether the scene has thrown, with no good save since. */
    boolean isStopped() {
        return sceneFault != null;
    }

    @Override
    public void begin(Version version) {
        running = version;
    }

    @Override
    public void follow(Version next) {
        waiting.set(next);
    }

    @Override
    public void sceneStarted(SceneRunner started) {
        runner = started;
        sceneFault = null;
    }

    @Override
    public void betweenFrames() {
        if (following && builds == null) {
            builds = new LiveBuild(Checkout.locate(), first, this, err::println);
        }
        Version next = waiting.getAndSet(null);
        if (next != null) {
            String fault = next.fault();
            try {
                update(Objects.requireNonNull(runner), Objects.requireNonNull(running), next);
            } catch (IOException | RuntimeException | Error thrown) {
                fault = (fault == null ? "" : fault + "\n") + SceneTraces.report(thrown);
            }
            say(fault == null ? sceneFault : fault);
        }
    }

    private void update(SceneRunner old, Version last, Version next) throws IOException {
        backend.setUnnamedFiles(next.scene().files().unnamed());
        if (next.runsLike(last) && (sceneFault == null || next.fault() != null)) {
            return;
        }
        BuiltScene scene = next.scene();
        backend.useManifest(scene.manifest());
        if (!next.hasCodeOf(last) || !reloader.swap(old, backend.assets(), next.changedSince(last))) {
            // Loaded again even if unchanged, so that static fields are reset too.
            var setup = reloader.watching(SceneLoader.load(scene.classes(), scene.className()));
            window.replaceScene(
                    reloader.replace(old, (width, height) -> new SceneRunner(backend, setup, width, height)));
        }
        running = next;
    }

    private void say(@Nullable String text) {
        if (!Objects.equals(text, message)) {
            message = text;
            if (text == null) {
                overlay.clearMessage();
            } else {
                overlay.showMessage(text);
            }
            err.println(text == null ? LiveBuild.FIXED : text);
        }
    }

    @Override
    public void close() {
        if (builds != null) {
            builds.close();
        }
    }
}
