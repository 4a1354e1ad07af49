package easel.cli;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.repeat.Repeatable;
import easel.common.FileFaults;
import easel.common.WholeFile;
import easel.desktop.DesktopBackend;
import easel.desktop.PlatformException;
import easel.desktop.SceneLoader;
import easel.desktop.Window;
import easel.staging.InputRecorder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/**
 * {@code easel run --record-input}. It has no inspector, console or live reload, since a replay could not repeat what
 * they do to a scene.
 */
final class RecordingWindow {
    private final Path file;
    private final PrintWriter out;
    private final PrintWriter err;
    private final InputRecorder recorder = new InputRecorder();
    private boolean saved;

    /** Refuses any file that is there: a recording cannot be made again. */
    RecordingWindow(Path file, PrintWriter out, PrintWriter err) {
        this.file = file;
        this.out = out;
        this.err = err;
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BuildException(
                    file + " already exists, so it is left as it is.\nTry: choose another name, or delete it first.");
        }
        OutputFile.requireRoomFor(file);
    }

    /** The input is saved however the run ends: by closing the window, by an exception, or by Ctrl+C. */
    void show(BuiltScene built, Size size, long mostFrames) throws IOException {
        BuiltScene scene = Repeatable.of(built, Checkout.locate().cache());
        try (Window window = Window.open(size.width(), size.height())) {
            DesktopBackend backend = new DesktopBackend(window.context(), scene.manifest(), err::println);
            backend.setUnnamedFiles(scene.files().unnamed());
            window.recordInput(recorder);
            new ScreenshotKey(scene.name(), out, err).addTo(window);
            Runtime.getRuntime().addShutdownHook(new Thread(this::saveOnExit, "input saver"));
            err.println(
                    "Recording input until the window is closed. The inspector, the console and reloading are off.");
            try {
                window.run(
                        scene.name() + " (recording input)",
                        backend,
                        SceneLoader.load(scene.classes(), scene.className()),
                        mostFrames);
            } catch (RuntimeException | Error thrown) {
                throw DesktopScene.reported(thrown);
            } finally {
                save();
            }
        } catch (PlatformException.NoDisplay e) {
            throw new BuildException(e.getMessage() + " Input can be recorded only in a window.", e);
        }
    }

    private void saveOnExit() {
        try {
            save();
        } catch (IOException e) {
            err.println("The input was not saved. " + FileFaults.describe(e));
        }
    }

    private synchronized void save() throws IOException {
        if (!saved && recorder.frames() > 0) {
            saved = true;
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            WholeFile.create(file, recorder.text().getBytes(StandardCharsets.UTF_8));
            out.println(file);
        }
    }
}
