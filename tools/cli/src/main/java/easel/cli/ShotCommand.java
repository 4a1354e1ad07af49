package easel.cli;

import easel.build.BuildException;
import easel.staging.Staging;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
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

    @Mixin
    StagingOptions options;

    @Override
    public Integer call() throws IOException {
        PngOutput png = new PngOutput(output);
        Staging staging = options.read();
        ParseResult given = command.commandLine().getParseResult();
        int frames = staging.input() == null || given.hasMatchedOption("--frames")
                ? run.frames
                : staging.input().frames();
        Size size = Size.at(frames, run.size, staging);
        if (given.hasMatchedOption("--size") && !size.equals(run.size)) {
            throw new BuildException(options.replay + " was recorded at " + size + ", and at " + run.size
                    + " the mouse would point at other things.\nTry: leave out the size, or record it again with"
                    + " \"easel run --size\".");
        }
        png.write(run.backend.render(
                options.prepare(sample.build()),
                staging,
                size,
                frames,
                command.commandLine().getErr()));
        command.commandLine().getOut().println(output);
        return Easel.FINE;
    }
}
