package easel.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code easel shot}. */
@Command(name = "shot", description = "Renders some frames with no window, on a fixed clock, and saves the last.")
final class ShotCommand implements Callable<Integer> {
    static final Size USUAL_SIZE = new Size(640, 360);
    static final int USUAL_FRAMES = 3;

    @Spec
    CommandSpec command;

    @Mixin
    SampleArgument sample;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "Where to save it. Only a picture that Easel wrote is replaced.")
    Path output;

    @Option(names = "--size", paramLabel = "WxH", description = "In pixels (default: ${DEFAULT-VALUE}).")
    Size size = USUAL_SIZE;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = FrameCount.class,
            description = "How many frames of 1/60 s (default: ${DEFAULT-VALUE}).")
    int frames = USUAL_FRAMES;

    @Option(names = "--backend", paramLabel = "desktop|browser", description = "What renders it (default: desktop).")
    BackendChoice backend = BackendChoice.DESKTOP;

    @Override
    public Integer call() throws IOException {
        PngOutput png = new PngOutput(output);
        png.write(backend.render(
                sample.build(), size, frames, command.commandLine().getErr()));
        command.commandLine().getOut().println(output);
        return Easel.FINE;
    }
}
