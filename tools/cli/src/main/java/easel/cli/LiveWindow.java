package easel.cli;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.live.LiveBuild;
import easel.build.live.LoopChecks;
import easel.build.live.Version;
import easel.desktop.DesktopBackend;
import easel.desktop.Layer;
import easel.desktop.LoopHook;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import easel.desktop.Watchdog;
import easel.desktop.Window;
import easel.desktop.overlay.Overlay;
import easel.reload.Reloader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps a window's scene up to date with its files. Builds arrive from another thread, and go in between frames. */
final class LiveWindow implements Layer, LiveBuild.Follower, Watchdog.Listener {
    private static final String RUNNING_AGAIN = "The scene is running again.";

    private final Window window;
    private final BuiltScene first;
    private final DesktopBackend backend;
    private final PrintWriter err;
    private final Overlay overlay;
    private final Reloader reloader = new Reloader();
    private final AtomicReference<@Nullable Version> waiting = new AtomicReference<>();

    private boolean following;
    /** The command's arguments, if it is to survive an endless loop. */
    private @Nullable List<String> command;

    private volatile @Nullable Version running;
    /** The version whose code has the thread: the running one, or one that is being constructed. */
    private volatile @Nullable Version trying;

    private volatile @Nullable SceneRunner runner;
    private @Nullable LiveBuild builds;
    private @Nullable String message;
    private @Nullable String buildFault;
    private @Nullable String sceneFault;
    private @Nullable String stuckReport;
    private boolean stuckLately;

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
        while (true) {
            var setup = setupOf(scene());
            try {
                window.run(first.name(), backend, setup, mostFrames);
                return;
            } catch (Watchdog.Stopped inConstructor) {
                Version next = Objects.requireNonNull(waiting.get());
                begin(next);
                backend.useManifest(next.scene().manifest());
            } catch (RuntimeException | Error thrown) {
                throw DesktopScene.reported(thrown);
            }
        }
    }

    /** The classes are loaded again even if unchanged, so that static fields are reset too. */
    private Function<Gpu, Scene> setupOf(BuiltScene scene) throws IOException {
        Path classes = command == null
                ? scene.classes()
                : LoopChecks.addTo(
                        scene.classes(), LoopHook.class, Checkout.locate().cache());
        return reloader.watching(SceneLoader.load(classes, scene.className()));
    }

    /** Has the scene follow its files, from its second frame on. */
    void followSaves() {
        following = true;
    }

    /** Has an exception or an endless loop hold the scene only until the next good save. Takes the command's arguments. */
    void surviveFaults(List<String> arguments) {
        command = arguments;
        window.onStuck(this);
        window.onSceneFault(thrown -> {
            reloader.sceneThrew(Objects.requireNonNull(runner));
            sceneFault = report(thrown) + "\nThe scene is paused until the next save.";
            if (!(thrown instanceof Watchdog.Stopped)) {
                say(sceneFault);
            }
        });
    }

    private synchronized String report(Throwable thrown) {
        return thrown instanceof Watchdog.Stopped && stuckReport != null ? stuckReport : SceneTraces.report(thrown);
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

    /** Whether the window shows an error. Any thread may ask. */
    synchronized boolean hasFault() {
        return message != null;
    }

    @Override
    public void begin(Version version) {
        running = version;
        trying = version;
    }

    @Override
    public synchronized void follow(Version next) {
        waiting.set(next);
        if (stuckLately && !hasNewerVersion()) {
            say(next.fault() == null ? stuckReport : next.fault() + "\n" + stuckReport);
        }
    }

    @Override
    public synchronized void stuck(String report) {
        startFollowing();
        stuckReport = report;
        stuckLately = true;
        Version next = waiting.get();
        String fault = next == null ? buildFault : next.fault();
        say(fault == null ? report : fault + "\n" + report);
    }

    @Override
    public boolean hasNewerVersion() {
        Version next = waiting.get();
        return next != null && next.fault() == null && !next.runsLike(Objects.requireNonNull(trying));
    }

    @Override
    public void cannotStop() {
        err.println("The old version cannot be stopped, so Easel starts again with the new one.");
        Restart.perform(Objects.requireNonNull(command), runner);
        err.println("That is not possible on this computer.\nTry: press Ctrl+C, and run the scene again.");
    }

    @Override
    public void sceneStarted(SceneRunner started) {
        if (runner == null) {
            Restart.resume(started);
        }
        runner = started;
        sceneFault = null;
    }

    @Override
    public void betweenFrames() {
        startFollowing();
        Version next = waiting.getAndSet(null);
        if (next != null) {
            String fault = next.fault();
            try {
                trying = next;
                update(Objects.requireNonNull(runner), Objects.requireNonNull(running), next);
            } catch (IOException | RuntimeException | Error thrown) {
                fault = (fault == null ? "" : fault + "\n") + report(thrown);
            }
            trying = running;
            settle(fault);
        } else {
            forgetSlowFrame();
        }
    }

    private synchronized void startFollowing() {
        if (following && builds == null) {
            builds = new LiveBuild(Checkout.locate(), first, this, err::println);
        }
    }

    private synchronized void settle(@Nullable String fault) {
        buildFault = fault;
        say(fault == null ? sceneFault : fault);
        stuckReport = null;
        stuckLately = false;
    }

    /** The report stays until a frame has ended in time, since a driver may cut each frame's endless loop short. */
    private synchronized void forgetSlowFrame() {
        if (stuckReport != null && !stuckLately) {
            settle(buildFault);
        }
        stuckLately = false;
    }

    private void update(SceneRunner old, Version last, Version next) throws IOException {
        backend.setUnnamedFiles(next.scene().files().unnamed());
        if (next.runsLike(last) && (sceneFault == null || next.fault() != null)) {
            return;
        }
        BuiltScene scene = next.scene();
        backend.useManifest(scene.manifest());
        if (!next.hasCodeOf(last) || !reloader.swap(old, backend.assets(), next.changedSince(last))) {
            var setup = setupOf(scene);
            window.replaceScene(
                    reloader.replace(old, (width, height) -> new SceneRunner(backend, setup, width, height)));
        }
        running = next;
    }

    private synchronized void say(@Nullable String text) {
        if (!Objects.equals(text, message)) {
            message = text;
            if (text == null) {
                overlay.clearMessage();
            } else {
                overlay.showMessage(text);
            }
            err.println(text != null ? text : stuckReport != null ? RUNNING_AGAIN : LiveBuild.FIXED);
        }
    }

    @Override
    public synchronized void close() {
        if (builds != null) {
            builds.close();
        }
    }
}
