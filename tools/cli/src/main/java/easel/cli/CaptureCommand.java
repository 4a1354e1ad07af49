package easel.cli;

import easel.build.BuiltScene;
import easel.build.browser.BrowserShot;
import easel.build.browser.HeadlessBrowser;
import easel.build.publish.CapturePage;
import easel.build.publish.ToolPage;
import easel.debug.capture.Capture;
import easel.web.CaptureProgram;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code easel capture}. */
@Command(name = "capture", description = "Writes a web page that shows one frame, pass by pass and draw by draw.")
final class CaptureCommand implements Callable<Integer> {
    private static final long MOST_BYTES = 1 << 30;

    @Spec
    CommandSpec command;

    @Mixin
    SampleArgument sample;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.html",
            description = "Where to save it. Only a capture that Easel wrote is replaced.")
    Path output;

    @Mixin
    FixedFrames run;

    @Override
    public Integer call() throws IOException {
        OutputFile file = new OutputFile(output, "capture", ".html", MOST_BYTES, ToolPage::isWrittenByEasel);
        BuiltScene scene = sample.build();
        file.writeBytes(
                CapturePage.of(scene, lastFrame(scene, command.commandLine().getErr())));
        command.commandLine().getOut().println(output);
        return Easel.FINE;
    }

    private byte[] lastFrame(BuiltScene scene, PrintWriter err) throws IOException {
        if (run.backend == BackendChoice.DESKTOP) {
            return new DesktopScene(scene, err)
                    .run(
                            run.size,
                            run.frames,
                            (runner, frame) -> Capture.of(runner.gpu().gl(), frame));
        }
        try (HeadlessBrowser browser = HeadlessBrowser.start()) {
            return new BrowserShot(run.size.width(), run.size.height(), run.frames)
                    .run(CaptureProgram.class, List.of(), scene, browser, WebCommand.scripts(err), err::println)
                    .bytes(CaptureProgram.FRAME);
        }
    }
}
