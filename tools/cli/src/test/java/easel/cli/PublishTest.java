package easel.cli;

import static easel.testing.Commands.easel;
import static easel.testing.Commands.startEasel;
import static easel.testing.Scenes.scene;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.testing.ChildProcess.Result;
import java.awt.Color;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code easel web} puts in a folder. The scene does what its file says, so that all cases share one script. */
class PublishTest {
    @TempDir
    Path root;

    private Path demo;
    private Path site;

    @BeforeEach
    void writeScene() throws IOException {
        site = root.resolve("my site");
        demo = scene(root.resolve("demo"), """
                private final byte order;
                public Demo(Gpu gpu) {
                    order = gpu.assets().bytes("order.txt")[0];
                    if (order == 't') throw new IllegalStateException("told to");
                    System.out.println("Not for the report, nor is " + "barrel.obj" + java.util.Set.of(1, 2));
                    gpu.assets().bytes("barrel.obj");
                }
                public void draw(Frame frame) {
                    frame.backbuffer().begin(order == 'r' ? Clear.color(1, 0, 0) : Clear.color(0, 0, 1));
                }""");
        order("red");
    }

    /** No earlier run has a poster for it. */
    private void order(String word) throws IOException {
        Files.writeString(demo.resolve("order.txt"), word + UUID.randomUUID());
    }

    private Color poster() throws IOException {
        return new Color(ImageIO.read(site.resolve("poster.jpg").toFile()).getRGB(480, 270));
    }

    @Test
    void theFolderHasAllThatPublishingTakesAndNothingOfThisComputer() throws IOException {
        Result web = easel("web", demo, "-o", site);
        assertThat(web.out())
                .as(web.err())
                .containsPattern("script +[\\d.]+ kB gzipped")
                .containsPattern("total +[\\d.]+ kB")
                .contains(
                        "barrel.obj",
                        Files.readAllLines(site.resolve("embed.html")).get(1))
                .doesNotContain("Not for the report");
        assertThat(web.err()).contains("Demo.java:6: hint: ", "Set.of", "List.of");
        assertThat(site.toFile().list())
                .containsExactlyInAnyOrder(
                        "index.html", "scene.js", "assets", "poster.jpg", "embed.html", "NOTICES.txt", ".easel-files");
        assertThat(site.resolve("assets/crate.png")).doesNotExist();
        assertThat(site.resolve("NOTICES.txt")).content().contains("JOML", "Alexey Andreev", "Apache License");
        assertNothingLocal();

        Files.writeString(site.resolve("assets/mine.txt"), "mine");
        assertThat(easel("web", demo, "-o", site, "--single-file").out()).contains("in one file");
        assertThat(site.toFile().list()).containsExactlyInAnyOrder("index.html", "assets", ".easel-files");
        assertThat(site.resolve("assets").toFile().list()).containsExactly("mine.txt");
        assertNothingLocal();
    }

    private void assertNothingLocal() throws IOException {
        String user = System.getProperty("user.name");
        try (Stream<Path> files = Files.walk(site)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, ISO_8859_1))
                        .as(file.toString())
                        .doesNotContain(
                                root.getFileName().toString(),
                                Checkout.locate().root().toString(),
                                System.getProperty("user.home") + "/",
                                "/" + user + "/");
            }
        }
    }

    @Test
    void thePosterIsRenderedOnlyAfterAChange() throws IOException {
        assertThat(easel("web", demo, "-o", site).err()).contains("Rendering the poster");
        assertThat(poster().getRed()).isGreaterThan(250);
        assertThat(easel("web", demo, "-o", site).err()).doesNotContain("Rendering", "Compiling");
        order("blue");
        assertThat(easel("web", demo, "-o", site).err()).doesNotContain("Compiling");
        assertThat(poster().getRed()).isLessThan(5);
        assertThat(poster().getBlue()).isGreaterThan(250);
    }

    @Test
    void publishesWithNoDriverAndForASceneThatFails() throws Exception {
        Map<String, String> noDriver =
                Map.of("__EGL_VENDOR_LIBRARY_DIRS", root.toString(), "__EGL_VENDOR_LIBRARY_FILENAMES", "");
        assertPublishedWithoutPoster(
                startEasel(noDriver, "web", demo, "-o", site).finish(), "No graphics driver");
        order("throw");
        assertPublishedWithoutPoster(easel("web", demo, "-o", site), "at Demo.<init>(Demo.java:5)");
    }

    private void assertPublishedWithoutPoster(Result web, String reason) {
        assertThat(web.status()).as(web.err()).isZero();
        assertThat(web.err()).contains("no poster", reason);
        assertThat(site.resolve("poster.jpg")).doesNotExist();
        assertThat(site.resolve("index.html")).content().doesNotContain("poster");
    }

    @Test
    void refusesASingleFileThatCannotBe() throws IOException {
        assertThat(easel("web", demo, "-o", site, "--single-file", "--debug").status())
                .isEqualTo(2);
        Path source = demo.resolve("Demo.java");
        Files.writeString(source, Files.readString(source).replace("Scene {", "Scene { String file = \"large.bin\";"));
        try (RandomAccessFile large =
                new RandomAccessFile(demo.resolve("large.bin").toFile(), "rw")) {
            large.setLength(100_000_001);
        }
        assertThat(easel("web", demo, "-o", site, "--single-file").err()).contains("at most 100.0 MB");
        assertThat(site).doesNotExist();
    }
}
