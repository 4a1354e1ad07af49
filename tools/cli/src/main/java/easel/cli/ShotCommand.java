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

    @Mixin
    FixedFrames run;

    @Override
    public Integer call() throws IOException {
        PngOutput png = new PngOutput(output);
        png.write(run.backend.render(
                sample.build(), run.size, run.frames, command.commandLine().getErr()));
        command.commandLine().getOut().println(output);
        return Easel.FINE;
    }
}
