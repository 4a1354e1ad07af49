package easel.conformance.samples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.browser.BrowserTab;
import easel.build.browser.ProgramPage;
import easel.build.browser.Replies;
import easel.build.script.Flavor;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.testing.Sample;
import easel.web.ShotProgram;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Every sample in one script, so that TeaVM runs once. It is minified and optimized, as a published page is. */
record BrowserSamples(Script script) {
    private static final String PROGRAM = """
            public final class EverySample implements easel.web.BrowserProgram {
                public void run(easel.web.Browser browser) {
                    easel.web.ShotProgram.shoot(browser, gpu -> switch (browser.arguments().get(3)) {
                        %s
                        default -> throw new IllegalArgumentException();
                    });
                }
            }""";

    /** Writes a program that constructs any of the samples by name into an empty folder, and compiles it. */
    static BrowserSamples compile(List<Sample> samples, Path folder) throws IOException {
        String cases = samples.stream()
                .map(sample ->
                        "case \"" + sample + "\" -> new " + sample.scene().className() + "(gpu);")
                .collect(joining("\n"));
        Path source = Files.writeString(folder.resolve("EverySample.java"), PROGRAM.formatted(cases));
        List<Path> classPath = new ArrayList<>(List.of(folder));
        samples.forEach(sample -> classPath.add(sample.scene().classes()));
        String javacPath =
                classPath.stream().map(path -> path + File.pathSeparator).collect(joining())
                        + System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "--release", "17", "-cp", javacPath, source.toString());
        assertThat(status).as("javac's status").isZero();
        return new BrowserSamples(
                new ScriptCache().get(ScriptRecipe.program("EverySample", classPath, Flavor.PUBLISHED)));
    }

    Image render(Sample sample, BrowserTab browser, int width, int height, int frames) throws IOException {
        try (ProgramPage page = ProgramPage.open(browser, script, sample.scene().manifest())) {
            Replies replies = page.run("" + width, "" + height, "" + frames, sample.toString());
            replies.hints().forEach(Sample::refuse);
            return new Image(width, height, replies.bytes(ShotProgram.PIXELS));
        }
    }
}
