package easel.cli;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.cli.clip.ClipEncoder;
import easel.cli.clip.ClipFormat;
import easel.cli.clip.ClipMark;
import easel.staging.InputRecording;
import easel.staging.Staging;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code easel record}. */
@Command(name = "record", description = "Renders a clip with no window, on a fixed clock, as an MP4 or a GIF file.")
final class RecordCommand implements Callable<Integer> {
    private static final int FRAMES_PER_SECOND = 60;
    private static final int USUAL_SECONDS = 5;
    private static final int MOST_SECONDS = 3600;
    private static final int BAR_WIDTH = 79;
    private static final int REDRAW_MILLISECONDS = 500;

    @Spec
    CommandSpec command;

    @Mixin
    SampleArgument sample;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.mp4|.gif",
            description = "Where to save it. Only a clip that Easel wrote is replaced.")
    Path output;

    @Option(names = "--seconds", paramLabel = "N", description = "How long it is (default: " + USUAL_SECONDS + ").")
    @Nullable
    Double seconds;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: 960x540, and 640x360 for a GIF).")
    @Nullable
    Size size;

    @Mixin
    StagingOptions options;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = command.commandLine().getErr();
        ClipFormat format = ClipFormat.of(output);
        OutputFile file = new OutputFile(output, "clip", format.suffix(), old -> ClipMark.isOn(old, format));
        OutputFile.requireRoomFor(output);
        Staging staging = options.read();
        int frames = frames(staging.input());
        Size usual = format == ClipFormat.GIF ? FixedFrames.USUAL_SIZE : RunCommand.USUAL_SIZE;
        Size picture = size != null ? size : Size.at(frames, usual, staging);
        try (ClipEncoder encoder = new ClipEncoder(
                format, picture.width(), picture.height(), Checkout.locate().cache())) {
            BuiltScene scene = options.prepare(sample.build());
            try (ProgressBar bar = bar(frames, err)) {
                new DesktopScene(scene, staging, err).film(picture, frames, (runner, number) -> {
                    if (number % format.stepsPerFrame() == 0) {
                        encoder.add(runner.screenshot());
                    }
                    bar.step();
                });
            }
            err.println("Finishing the file...");
            file.copyFrom(encoder.finish());
        }
        Size clip = new Size(format.sideFor(picture.width()), format.sideFor(picture.height()));
        err.printf(
                Locale.ROOT,
                "%.1f s, %s, %.1f MB%s%n",
                (double) frames / FRAMES_PER_SECOND,
                clip,
                Files.size(output) / 1e6,
                clip.equals(picture) ? "" : ". An MP4's sides are even, so the last row or column is there twice.");
        command.commandLine().getOut().println(output);
        return Easel.FINE;
    }

    private int frames(@Nullable InputRecording input) {
        if (seconds == null) {
            return input == null ? USUAL_SECONDS * FRAMES_PER_SECOND : input.frames();
        }
        if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
            throw new ParameterException(
                    command.commandLine(), "--seconds must be more than 0, and at most " + MOST_SECONDS + ".");
        }
        return (int) Math.max(1, Math.round(seconds * FRAMES_PER_SECOND));
    }

    private static ProgressBar bar(int frames, PrintWriter err) {
        return ProgressBar.builder()
                .setTaskName("Recording")
                .setInitialMax(frames)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLISECONDS)
                .setConsumer(
                        new DelegatingProgressBarConsumer(
                                line -> err.append("\r" + line).flush(), BAR_WIDTH) {
                            @Override
                            public void close() {
                                err.println();
                            }
                        })
                .build();
    }
}
