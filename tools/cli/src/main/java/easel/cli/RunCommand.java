package easel.cli;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.exercise.Attempt;
import easel.debug.Recorder;
import easel.debug.explain.BlankWatch;
import easel.debug.show.Show;
import easel.desktop.PlatformException;
import easel.desktop.Window;
import easel.desktop.overlay.Overlay;
import easel.gl.Exam;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code easel run}. */
@Command(
        name = "run",
        description =
                "Shows a scene in a window, and reloads it at each save. With no display, renders a PNG and says where it is.")
final class RunCommand implements Callable<Integer> {
    static final Size USUAL_SIZE = new Size(960, 540);

    @Spec
    CommandSpec command;

    @Mixin
    SampleArgument sample;

    @Option(names = "--size", paramLabel = "WxH", description = "The window's size (default: ${DEFAULT-VALUE}).")
    Size size = USUAL_SIZE;

    @Option(names = "--frames", paramLabel = "N", converter = FrameCount.class, description = "Closes after N frames.")
    @Nullable
    Integer frames;

    @Option(names = "--trace", description = "Prints the GL calls of the first frame, or with --frames, of the last.")
    boolean trace;

    @Option(
            names = "--record-input",
            paramLabel = "FILE",
            description = "Saves your keys and mouse in a new file, for --replay.")
    @Nullable
    Path inputFile;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (inputFile != null) {
            CommandLine commandLine = command.commandLine();
            if (trace) {
                throw new CommandLine.ParameterException(commandLine, "--trace cannot be used with --record-input.");
            }
            new RecordingWindow(inputFile, commandLine.getOut(), commandLine.getErr())
                    .show(sample.build(), size, frames == null ? Long.MAX_VALUE : frames);
            return Easel.FINE;
        }
        return show(sample.startBuilding(), size, frames, trace, true, command.commandLine());
    }

    /** Shows a scene until its window is closed, or for some frames, and gives the exit status. */
    static int show(
            SampleArgument.Building building,
            Size size,
            @Nullable Integer frames,
            boolean trace,
            boolean live,
            CommandLine commandLine)
            throws IOException, InterruptedException {
        PrintWriter err = commandLine.getErr();
        PrintWriter out = commandLine.getOut();
        // The window is not shown until the scene has been built and set up.
        try (Window window = Window.open(size.width(), size.height())) {
            return showIn(window, building.await(), frames, trace, live, commandLine);
        } catch (PlatformException.NoDisplay e) {
            int count = frames != null ? frames : trace ? 1 : FixedFrames.USUAL_FRAMES;
            Path picture = renderInstead(
                    building.await(),
                    size,
                    count,
                    err,
                    trace ? (runner, frame) -> trace(runner, frame, out) : BlankWatch::lastFrame);
            err.println(e.getMessage() + " Here is a picture instead.\nTo see it move, run this on a desktop,"
                    + " or use \"easel web\" and a browser.");
            out.println(picture);
            return Easel.FINE;
        }
    }

    /** The same, once there are a window and a build. */
    static int showIn(
            Window window,
            BuiltScene built,
            @Nullable Integer frames,
            boolean trace,
            boolean live,
            CommandLine commandLine)
            throws IOException {
        PrintWriter err = commandLine.getErr();
        PrintWriter out = commandLine.getOut();
        Overlay overlay = new Overlay(window, built.folder(), err::println);
        window.filterInput(overlay);
        LiveWindow scene = new LiveWindow(window, built, overlay, err);
        window.add(scene);
        window.add(overlay);
        if (live) {
            scene.followSaves();
        }
        // A run of some frames is a script's, and nobody is there to fix it. The launcher's rehearsal has none.
        if (live && (frames == null || frames == 0)) {
            scene.surviveFaults(commandLine.getParseResult().originalArgs());
        }
        if (live && frames == null && Attempt.isIn(built.folder())) {
            window.add(new ExerciseWatch(scene, overlay, err));
        }
        window.onCaptureKey((runner, frame) -> new CaptureKey(scene.scene(), out, err).accept(runner, frame));
        if (!Exam.isOn()) {
            window.onPixelClick(new PixelClick(scene::scene, out, err));
        }
        new ScreenshotKey(built.name(), out, err).addTo(window);
        window.add(new PortabilityHints(scene::scene, err));
        if (trace) {
            window.onFrame(frames == null ? 1 : frames, (runner, frame) -> trace(runner, frame, out));
        }
        scene.show(frames == null ? Long.MAX_VALUE : frames);
        return scene.isStopped() ? Easel.FAULT : Easel.FINE;
    }

    private static Path renderInstead(
            BuiltScene scene, Size size, int frames, PrintWriter err, BiConsumer<SceneRunner, Runnable> tool)
            throws IOException {
        Path picture = Checkout.locate().root().resolve("target/shots").resolve(scene.name() + ".png");
        PngOutput png = new PngOutput(picture);
        png.write(new DesktopScene(scene, err).run(size, frames, (runner, lastFrame) -> {
            if (new Show(runner).isWanted()) {
                return Show.shot(runner, lastFrame);
            }
            tool.accept(runner, lastFrame);
            return runner.screenshot();
        }));
        new PortabilityHints(() -> scene, err).print(scene);
        return picture;
    }

    private static void trace(SceneRunner runner, Runnable frame, PrintWriter out) {
        Recorder.trace(runner.gpu().gl(), frame, lines -> out.println(String.join(System.lineSeparator(), lines)));
    }
}
