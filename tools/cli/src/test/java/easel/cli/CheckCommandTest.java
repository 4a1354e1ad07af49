package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.check.Check;
import easel.build.check.Limits;
import easel.build.check.Platform;
import easel.debug.FrameUsage;
import easel.desktop.GlContext;
import easel.desktop.Images;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Sample;
import easel.testing.SharedChromium;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

/** Checks folders of students' scenes, as an instructor would. */
@ExtendWith(SharedChromium.class)
class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void eachSceneGetsItsOwnOutcome(Chromium chromium) throws IOException {
        String odd = "=cmd() é&lt;";
        Students.scene(folder.resolve("class/" + odd + "/work"), "System.out.println(\"<b>bold</b>\");", "");
        Students.scene(folder.resolve("class/syntax/work"), "int x = 1", "");
        Students.scene(folder.resolve("class/unportable/work"), "", "level = StrictMath.fma(level, 0f, 0.5f);");
        String inBrowser = "gpu.gl().capabilities().version().contains(\"WebGL\")";
        Students.scene(folder.resolve("class/differs/work"), "if (" + inBrowser + ") level = 1;", "");
        Students.scene(
                folder.resolve("class/arrays/work"),
                "while (" + inBrowser
                        + ") { int[] more = new int[1 << 22]; java.util.Arrays.fill(more, 1); kept.add(more); }",
                "");
        Files.write(
                Files.createDirectories(folder.resolve("class/binary/work")).resolve("Demo.java"), new byte[] {0, -1});

        Result result = check("class", "--memory-limit", 700);

        assertThat(result.status()).isEqualTo(1);
        Map<String, CSVRecord> rows = rows();
        assertThat(outcomes())
                .as(result.out())
                .isEqualTo(Map.of(
                        "'" + odd,
                        "fine",
                        "syntax",
                        "does not build",
                        "unportable",
                        "not portable",
                        "differs",
                        "backends differ",
                        "arrays",
                        "out of memory",
                        "binary",
                        "does not build"));
        assertThat(result.out())
                .contains("Demo.java:3: error: ';' expected", "is not text in UTF-8")
                .containsPattern(
                        "Demo.java:5: error: cannot run in a browser: .*fma.*\\s+Try: the same method of Math");
        assertThat(rows.get("arrays").get("desktop")).isEqualTo("fine");
        assertThat(rows.get("differs").toMap()).containsEntry("passes", "1").containsEntry("triangles", "1");

        chromium.console();
        chromium.open(folder.resolve("report/index.html").toUri());
        assertThat((String) chromium.evaluate("return document.body.textContent"))
                .contains(odd, "<b>bold</b>", "1 draw, 1 triangle, into 640x360")
                .doesNotContain(folder.toString());
        assertThat(chromium.evaluate("""
                        const images = [...document.querySelectorAll("article img")];
                        images.forEach(image => image.loading = "eager");
                        return Promise.all(images.map(image => image.decode())).then(all => all.length);""")).isEqualTo(8L);
        chromium.driver()
                .findElement(By.cssSelector("[data-outcome='not portable']"))
                .click();
        assertThat(chromium.driver().findElements(By.cssSelector("article:not([hidden]) h2")))
                .singleElement()
                .satisfies(heading -> assertThat(heading.getText()).startsWith("unportable/work"));
        assertThat(chromium.console()).isEmpty();
    }

    @Test
    void aRunawaySceneIsStoppedAtItsLine() throws IOException {
        Students.scene(folder.resolve("loops/prints/work"), "", "while (level > 0) System.out.println(level);");
        Result loops = check("loops", "--time-limit", 2);
        assertThat(loops.out())
                .contains("out of time", "in 2 s.", "at Demo.draw(Demo.java:5)", "not tried in the browser");
        assertThat(Files.size(folder.resolve("report/index.html"))).isLessThan(20_000);

        Students.scene(folder.resolve("class/exits/work"), "System.exit(0);", "");
        Students.scene(folder.resolve("class/hoards/work"), "", "while (level > 0) kept.add(new int[10000]);");
        Result others = check("class", "--backend", "desktop", "--memory-limit", 1000);
        assertThat(outcomes()).isEqualTo(Map.of("exits", "crashes", "hoards", "out of memory"));
        assertThat(others.out()).contains("at Demo.<init>(Demo.java:3)", "500 MB of Java heap");
    }

    @Test
    void updateReplacesOnlyWhatDiffersAndKeepsTheOld() throws IOException {
        Path reference = Students.scene(folder.resolve("class/one/work")).resolve("reference.png");
        assertThat(check("class", "--backend", "desktop", "--update").status()).isZero();
        assertThat(Images.read(reference).width()).isEqualTo(640);

        // The same picture, as another program saves it.
        ImageIO.write(ImageIO.read(reference.toFile()), "png", reference.toFile());
        byte[] recompressed = Files.readAllBytes(reference);
        assertThat(check("class", "--backend", "desktop", "--update").status()).isZero();
        assertThat(reference).hasBinaryContent(recompressed);
        assertThat(folder.resolve("report/index.html")).content().contains("it was not run again");

        ImageIO.write(new BufferedImage(640, 360, BufferedImage.TYPE_INT_RGB), "png", reference.toFile());
        byte[] handMade = Files.readAllBytes(reference);
        assertThat(check("class", "--backend", "desktop").out()).contains("unlike reference");
        assertThat(reference).hasBinaryContent(handMade);
        assertThat(check("class", "--backend", "desktop", "--update").status()).isZero();
        assertThat(check("class", "--backend", "desktop").status()).isZero();
        Path old = onlyFile(reference.getParent(), "reference-old-");
        assertThat(old).as("beside the scene, since Easel did not write it").hasBinaryContent(handMade);
        assertThat(check("class", "--backend", "desktop", "--reference", old).out())
                .contains("unlike reference");

        byte[] easels = Files.readAllBytes(reference);
        Students.shade(reference.getParent(), "vec3(level, uv)");
        assertThat(check("class", "--backend", "desktop", "--update").status()).isZero();
        assertThat(onlyFile(folder.resolve("report/replaced"), "")).hasBinaryContent(easels);
        assertThat(onlyFile(reference.getParent(), "reference-old-")).hasBinaryContent(handMade);
    }

    private static Path onlyFile(Path folder, String start) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().startsWith(start))
                    .collect(MoreCollectors.onlyElement());
        }
    }

    @Test
    void itSaysWhosePicturesALibraryChangeAltered() throws Exception {
        Checkout checkout = new Checkout(folder);
        Path shared = Files.createDirectories(checkout.shaderLibrary()).resolve("color.glsl");
        Files.copy(
                Checkout.locate().shaderLibrary().resolve("fullscreen.vert"), shared.resolveSibling("fullscreen.vert"));
        Files.writeString(shared, "const float BLUE = 0.0;\n");
        Students.shade(Students.scene(checkout.samples().resolve("uses/work")), "vec3(uv, BLUE)");
        Path edited = Students.scene(checkout.samples().resolve("edits/work"));
        assertThat(checkIn(checkout)).last().isEqualTo("2 scenes: 2 fine");

        Files.writeString(shared, "const float BLUE = 1.0;\n");
        Students.shade(edited, "vec3(level, uv)");
        for (int again = 0; again < 2; again++) {
            assertThat(checkIn(checkout)).endsWith("    uses/work (demo)", "2 scenes: 1 altered, 1 fine");
        }
    }

    @Test
    void thePassesAndFeaturesAreThoseThatTheFrameDrawsWith() throws IOException {
        Sample sample = Sample.of("deferred-shading");
        try (GlContext context = GlContext.headless()) {
            FrameUsage usage = sample.backend(context)
                    .run(
                            sample.setup(),
                            64,
                            36,
                            1,
                            (runner, frame) -> FrameUsage.of(runner.gpu().gl(), frame));

            assertThat(usage.passes()).hasSizeGreaterThan(1).last().asString().contains("into 64x36 RGBA8");
            assertThat(usage.features())
                    .contains("multiple render targets", "float target", "instancing", "depth test")
                    .doesNotContain("transform feedback", "occlusion query", "cube map");
        }
    }

    @Test
    void withNoBrowserItChecksTheDesktopAndSaysWhatWasLeftOut() throws Exception {
        Path scene = Students.scene(folder.resolve("class/one/work"));
        Path report = folder.resolve("report");
        Map<String, String> broken = Map.of("EASEL_BROWSER", "/bin/false");

        Result usual = Commands.startEasel(broken, "check", scene, "-o", report).finish();
        assertThat(usual.status()).as(usual.err()).isZero();
        String[] said = {"The browser was left out", "/bin/false does not run", "EASEL_BROWSER"};
        assertThat(usual.out()).contains(said).contains("1 scene: 1 fine, on the desktop only");
        assertThat(report.resolve("index.html")).content().contains(said);

        Result asked = Commands.startEasel(broken, "check", scene, "-o", report, "--backend", "browser")
                .finish();
        assertThat(asked.status()).isOne();
        assertThat(asked.err()).contains("/bin/false does not run");
    }

    @Test
    void badUsageIsRefusedBeforeAnySceneRuns() throws IOException {
        Path scene = Students.scene(folder.resolve("class/one/work"));
        assertThat(check("class", "--time-limit", 0).status()).isEqualTo(2);
        assertThat(check("class", "--update", "--reference", "any.png").status())
                .isEqualTo(2);
        assertThat(check("nobody").err()).contains("There is no sample or folder");
        assertThat(check("class", "--reference", scene.resolve("paint.frag")).err())
                .contains("could not be decoded");
        assertThat(easel("check", scene, "-o", scene.resolve("report")).err()).contains("choose a folder outside it");
    }

    private Result check(String below, Object... options) {
        return Students.check(folder.resolve(below), folder.resolve("report"), options);
    }

    private List<String> checkIn(Checkout checkout) throws Exception {
        Check.Options options = new Check.Options(
                folder.resolve("report"), Set.of(Platform.DESKTOP), new Limits(60, 2048), 2, false, false, null, null);
        return new Check(checkout, List.of(), options).run(progress -> {}).lines();
    }

    private Map<String, String> outcomes() throws IOException {
        return rows().values().stream().collect(Collectors.toMap(row -> row.get("owner"), row -> row.get("verdict")));
    }

    private Map<String, CSVRecord> rows() throws IOException {
        return Students.rows(folder.resolve("report"));
    }
}
