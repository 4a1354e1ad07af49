package easel.cli;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.CourseSettings;
import easel.build.browser.BrowserShot;
import easel.build.browser.Chromium;
import easel.debug.explain.Explainer;
import easel.gl.Exam;
import easel.web.ExplainProgram;
import java.io.IOException;
import java.io.PrintWriter;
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
@Command(name = "explain", description = "Says why a frame is blank, or how a pixel got its color.")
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
        BuiltScene scene = sample.build();
        PrintWriter err = command.commandLine().getErr();
        String answer = run.backend == BackendChoice.DESKTOP ? onDesktop(scene, err) : inBrowser(scene, err);
        answer.lines().forEach(command.commandLine().getOut()::println);
        return Easel.FINE;
    }

    private String onDesktop(BuiltScene scene, PrintWriter err) throws IOException {
        return new DesktopScene(scene, err)
                .run(
                        run.size,
                        run.frames,
                        (runner, frame) -> pixel == null
                                ? Explainer.explain(runner, frame).report()
                                : Explainer.explainPixel(runner, pixel.x, pixel.y, frame));
    }

    private String inBrowser(BuiltScene scene, PrintWriter err) throws IOException {
        List<String> place = pixel == null ? List.of() : List.of(String.valueOf(pixel.x), String.valueOf(pixel.y));
        try (Chromium chromium = Chromium.start()) {
            return new BrowserShot(run.size.width(), run.size.height(), run.frames)
                    .run(ExplainProgram.class, place, scene, chromium, WebCommand.scripts(err), err::println)
                    .text(ExplainProgram.ANSWER);
        }
    }
}
