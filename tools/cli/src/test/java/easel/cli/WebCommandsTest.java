package easel.cli;

import static easel.testing.Commands.easel;
import static easel.testing.Commands.startEasel;
import static easel.testing.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.PageRun;
import easel.testing.ChildProcess.Result;
import easel.testing.VirtualDesktop;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code easel web} and {@code easel shot --backend browser}, as a user runs them. */
class WebCommandsTest {
    @TempDir
    Path root;

    private Path demo;
    private Path site;

    @BeforeEach
    void writeScene() throws IOException {
        site = root.resolve("my site");
        demo = scene(root.resolve("demo"), """
                public Demo(Gpu gpu) {}
                public void draw(Frame frame) {
                    if (frame.width() == 13) frame.gpu().assets().bytes("absent.png");
                    if (frame.width() == 14) GlowBindings.load(frame.gpu(), RenderState.FLAT).setLevel(Float.NaN);
                    frame.backbuffer().begin(Clear.color(frame.time(), 0, 1));
                    Gl gl = frame.gpu().gl();
                    gl.enable(Gl.SCISSOR_TEST);
                    gl.scissor(0, 0, 1, 1);
                    gl.clearColor(0, 1, 0, 0);
                    gl.clear(Gl.COLOR_BUFFER_BIT);
                    gl.disable(Gl.SCISSOR_TEST);
                }""");
        Files.writeString(demo.resolve("glow.frag"), """
                #version 300 es
                // vertex: fullscreen.vert
                precision highp float;
                uniform float level;
                out vec4 color;
                void main() { color = vec4(level); }""");
    }

    @Test
    void aShotIsTheSameAsOnDesktop() throws IOException {
        for (String backend : new String[] {"browser", "desktop"}) {
            Path png = root.resolve(backend + ".png");
            Result shot = easel("shot", demo, "-o", png, "--backend", backend, "--size", "5x3", "--frames", 12);
            assertThat(shot.status()).as(shot.err()).isZero();
            BufferedImage picture = ImageIO.read(png.toFile());
            assertThat(picture.getWidth() + "x" + picture.getHeight()).isEqualTo("5x3");
            assertThat(picture.getRGB(0, 0)).as("0.2 s have passed").isEqualTo(0xFF3300FF);
            assertThat(picture.getRGB(0, 2)).as("GL's origin is at the bottom").isEqualTo(0xFF00FF00);
        }
    }

    @Test
    void aFailedShotSaysWhatDesktopSays() {
        Path png = root.resolve("never.png");
        Result desktop = easel("shot", demo, "-o", png, "--size", "13x13");
        Result browser = easel("shot", demo, "-o", png, "--size", "13x13", "--backend", "browser");
        assertThat(browser.status()).isEqualTo(1);
        assertThat(desktop.err()).contains("at Demo.draw(Demo.java:4)");
        assertThat(browser.err()).endsWith(desktop.err());
        assertThat(png).doesNotExist();
    }

    @Test
    void aShotPrintsWhatTheScenePrintedBeforeItFailed() throws Exception {
        scene(demo, """
                public Demo(Gpu gpu) { System.out.println("caf\\u00e9 <b>"); System.err.println("careful"); }
                public void draw(Frame frame) { System.out.print("no end"); throw new IllegalStateException("so"); }""");
        Result shot = startEasel(Map.of(), "shot", demo, "-o", root.resolve("no.png"), "--backend", "browser")
                .finish();
        assertThat(shot.out()).matches("caf. <b>\nno end\n?");
        assertThat(shot.err()).containsOnlyOnce("careful").contains("IllegalStateException: so", "(Demo.java:3)");
    }

    @Test
    void aShotRunsTheScriptThatIsPublishedAndNoOther() throws IOException {
        // No cache has a script for this.
        scene(demo, """
                public Demo(Gpu gpu) { gpu.toString().equals("%s"); }
                public void draw(Frame frame) { frame.backbuffer().begin(Clear.color(0, 0, 1)); }""".formatted(root.getFileName()));
        Result shot = easel("shot", demo, "-o", root.resolve("blue.png"), "--backend", "browser");
        assertThat(shot.err()).contains("Compiling the published script").doesNotContain("development");
        assertThat(easel("web", demo, "-o", site).err()).doesNotContain("Compiling");
    }

    @Test
    void theDevelopmentScriptOnlyLendsLines() {
        PageRun published = new PageRun(null, "broke", 2, List.of("slow [one]", "odd [two]"), "", "");
        PageRun alike = new PageRun(null, "broke at Demo", 2, List.of("more [three]", "slow at Demo [one]"), "", "");
        assertThat(published.withLinesFrom(alike))
                .isEqualTo(new PageRun(null, "broke at Demo", 2, List.of("slow at Demo [one]", "odd [two]"), "", ""));
        assertThat(published.withLinesFrom(new PageRun(null, null, 3, List.of(), "", "")))
                .isEqualTo(published);
        assertThat(published.withLinesFrom(new PageRun(null, "another fault", 0, List.of(), "", "")))
                .isEqualTo(published);
    }

    @Test
    void exportsOnceAndKeepsForeignFiles() throws IOException {
        Files.writeString(Files.createDirectory(site).resolve("post.html"), "mine");
        Result first = easel("web", "hello-triangle", "-o", site);
        assertThat(first.out())
                .as(first.err())
                .contains(site.resolve("index.html").toString(), "kB gzipped");
        assertThat(easel("web", "hello-triangle", "-o", site)).isEqualTo(new Result(0, first.out(), ""));
        assertThat(site.resolve("post.html")).hasContent("mine");

        Files.writeString(site.resolve("index.html"), "mine too");
        Result refused = easel("web", "hello-triangle", "-o", site);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("index.html");
        assertThat(site.resolve("index.html")).hasContent("mine too");
        assertThat(easel("web", demo, "-o", demo.resolve("site")).err()).contains("scene's own folder");
    }

    @Test
    void namesTheLinesThatABrowserCannotRun() throws IOException {
        scene(demo, """
                public Demo(Gpu gpu) { System.out.println(new javax.swing.JFrame()); }
                public void draw(Frame frame) {
                    Runnable later = () -> System.out.println(ProcessHandle.current());
                    later.run(); System.exit(1);
                    new java.util.Scanner("").findInLine("a");
                }""");
        Result web = easel("web", demo, "-o", site);
        assertThat(web.status()).isEqualTo(1);
        assertThat(web.err())
                .containsPattern("Demo.java:2: error: .*javax.swing.JFrame")
                .containsPattern("Demo.java:4: error: .*ProcessHandle")
                .contains("Try: frame.input() for keys")
                .as("TeaVM reads no further than a method's first error")
                .containsPattern("Demo.java:6: hint: .*Scanner")
                .doesNotContain("Demo.java:2: hint");
        assertThat(site).doesNotExist();
    }

    @Test
    void refusesAFormatThatAPageLacksAtTheCall() throws IOException {
        scene(demo, """
                public Demo(Gpu gpu) {}
                public void draw(Frame frame) { System.out.printf("%tT%n", System.currentTimeMillis()); }""");
        Result web = easel("web", demo, "-o", site);
        assertThat(web.status()).isEqualTo(1);
        assertThat(web.err()).containsPattern("Demo.java:3: error: .*cannot format %tT.\\s+Try: .*frame.time");
    }

    @Test
    void bothBackendsPrintTheSameTextOnAGermanComputer() throws Exception {
        scene(demo, """
                public Demo(Gpu gpu) {
                    System.out.printf("%.1f ms%n", 0.25);
                    new java.io.PrintWriter(System.out, true).println(new org.joml.Vector2f(0.5f, 1) + " and a long line");
                    System.out.print(0.1f);
                }
                public void draw(Frame frame) { frame.backbuffer().begin(Clear.color(0, 0, 1)); }""");
        Map<String, String> german = Map.of("JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE");
        for (String backend : new String[] {"browser", "desktop"}) {
            Result shot = startEasel(german, "shot", demo, "-o", root.resolve("text.png"), "--backend", backend)
                    .finish();
            assertThat(shot.out().replace("\r", ""))
                    .as(backend + shot.err())
                    .contains("0.3 ms\n( 5.000E-1  1.000E+0) and a long line\n0.1");
        }
    }

    @Test
    void runHintsAtThemAndRunsAllTheSame() throws Exception {
        scene(demo, """
                public Demo(Gpu gpu) { new java.util.Scanner("").findInLine("a"); }
                public void draw(Frame frame) { frame.backbuffer().begin(Clear.color(0, 0, 1)); }""");
        try (VirtualDesktop desktop = new VirtualDesktop(root)) {
            for (Map<String, String> display : List.of(desktop.environment(), Map.<String, String>of())) {
                Result run = startEasel(display, "run", demo, "--frames", 2).finish();
                assertThat(run.status()).as(run.err()).isZero();
                assertThat(run.err()).contains("Demo.java:2: hint: this will not compile for a browser");
            }
        }
    }

    @Test
    void aMistakeThroughBindingsEndsOnTheLineThatCalledThem() {
        for (String backend : new String[] {"browser", "desktop"}) {
            Result shot = easel("shot", demo, "-o", root.resolve("glow.png"), "--size", "14x14", "--backend", backend);
            assertThat(shot.err()).as(backend).contains("at Demo.draw(Demo.java:5)", "[not-a-number]");
        }
    }

    @Test
    void refusesASiteThatCannotBe() {
        Result single = easel("web", "-o", site, "--single-file");
        assertThat(single.status()).isEqualTo(2);
        assertThat(single.err()).contains("--single-file is for one scene's page");
        Result unknown = easel("web", "a", "b", "-o", site);
        assertThat(unknown.status()).isEqualTo(1);
        assertThat(unknown.err()).contains("no sample or folder \"a\"", "no sample or folder \"b\"");
        assertThat(site.resolve("index.html")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"hello-triangle, 60000", "harbor, 140000"})
    void theSmallestAndTheLargestScriptKeepToTheirSizes(String sample, int mostBytes) throws IOException {
        Result web = easel("web", sample, "-o", site);
        assertThat(web.status()).as(web.err()).isZero();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            Files.copy(site.resolve("scene.js"), gzip);
        }
        assertThat(packed.size()).isLessThanOrEqualTo(mostBytes);
    }
}
