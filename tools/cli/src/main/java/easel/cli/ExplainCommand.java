package easel.cli;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.CourseSettings;
import easel.build.browser.BrowserShot;
import easel.build.browser.HeadlessBrowser;
import easel.debug.explain.Explainer;
import easel.debug.story.StoryForm;
import easel.gl.Exam;
import easel.web.ExplainProgram;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code easel explain}. */
@Command(name = "explain", description = "Says why a frame is blank or wrong, or how a pixel got its color.")
final class ExplainCommand implements Callable<Integer> {
    /** A column and a row, written as {@code 320,180}. */
    record Pixel(int x, int y) {}

    static final class PixelConverter implements ITypeConverter<Pixel> {
        @Override
        public Pixel convert(String text) {
            Matcher parts = Pattern.compile(" *(\\d{1,9}) *, *(\\d{1,9}) *").matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not a pixel such as 320,180");
            }
            return new Pixel(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        }
    }

    @Spec
    CommandSpec command;

    @Mixin
    SampleArgument sample;

    @Mixin
    FixedFrames run;

    @Option(
            names = "--pixel",
            paramLabel = "X,Y",
            converter = PixelConverter.class,
            description = "The pixel to follow, from 0,0 at the top left, as in the picture that shot saves.")
    @Nullable
    Pixel pixel;

    @Option(
            names = "--draw",
            paramLabel = "N",
            description = "With --pixel, lists every line, call and turn of this draw's shaders.")
    @Nullable
    Integer draw;

    @Option(
            names = "--json",
            description = "Prints one JSON object to a line: the findings, and with --pixel every value.")
    boolean json;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.html",
            description = "With --pixel, writes a page to step through. Only a page that Easel wrote is replaced.")
    @Nullable
    Path output;

    @Override
    public Integer call() throws IOException {
        if (Exam.isOn()) {
            throw new BuildException("explain is off, since " + CourseSettings.FILE
                    + " says that this is an exam.\nTry: run it again after the exam.");
        }
        Size size = run.size;
        if (pixel != null && (pixel.x >= size.width() || pixel.y >= size.height())) {
            throw new ParameterException(
                    command.commandLine(),
                    "Pixel " + pixel.x + "," + pixel.y + " is outside the " + size + " frame, whose last is "
                            + (size.width() - 1) + "," + (size.height() - 1) + ". --size changes the frame.");
        }
        if (pixel == null && draw != null) {
            throw new ParameterException(command.commandLine(), "--draw needs a pixel, such as --pixel 320,180.");
        } else if (draw != null && (json || draw < 1)) {
            throw new ParameterException(
                    command.commandLine(),
                    json
                            ? "--json gives every draw, so leave out --draw."
                            : "--draw counts from 1, so it cannot be " + draw + ".");
        }
        if (output != null) {
            return writePage(output);
        }
        PrintWriter out = command.commandLine().getOut();
        BuiltScene scene = sample.build();
        PrintWriter err = command.commandLine().getErr();
        String answer = run.backend == BackendChoice.DESKTOP ? onDesktop(scene, err) : inBrowser(scene, err);
        answer.lines().forEach(out::println);
        return Easel.FINE;
    }

    private int writePage(Path file) throws IOException {
        if (pixel == null || json || draw != null) {
            throw new ParameterException(
                    command.commandLine(),
                    pixel == null
                            ? "-o needs a pixel, such as --pixel 320,180."
                            : "-o writes a page with every draw, so leave out " + (json ? "--json." : "--draw."));
        }
        new PixelPageOutput(file)
                .write(
                        sample.build(),
                        run,
                        pixel.x,
                        pixel.y,
                        command.commandLine().getErr());
        command.commandLine().getOut().println(file);
        return Easel.FINE;
    }

    private StoryForm form() {
        return new StoryForm(json, draw == null ? 0 : draw);
    }

    private String onDesktop(BuiltScene scene, PrintWriter err) throws IOException {
        PrintStream usual = System.out;
        // What the scene prints must not get in among the records.
        System.setOut(json ? System.err : usual);
        try {
            return new DesktopScene(scene, err)
                    .run(
                            run.size,
                            run.frames,
                            (runner, frame) -> pixel == null
                                    ? Explainer.explain(runner, frame).text(json)
                                    : Explainer.explainPixel(runner, pixel.x, pixel.y, frame, form()));
        } finally {
            System.setOut(usual);
        }
    }

    private String inBrowser(BuiltScene scene, PrintWriter err) throws IOException {
        List<String> place = pixel == null
                ? List.of(String.valueOf(json))
                : List.of(
                        String.valueOf(pixel.x),
                        String.valueOf(pixel.y),
                        String.valueOf(json),
                        String.valueOf(form().draw()));
        try (HeadlessBrowser browser = HeadlessBrowser.start()) {
            return new BrowserShot(run.size.width(), run.size.height(), run.frames)
                    .run(ExplainProgram.class, place, scene, browser, WebCommand.scripts(err), err::println)
                    .text(ExplainProgram.ANSWER);
        }
    }
}
