package easel.conformance.debug;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.serve.FolderServer;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import easel.testing.SharedChromium;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The capture command, the capture key and the trace, used as a person would, and the page in Chromium. */
@ExtendWith(SharedChromium.class)
class CaptureTest {
    private static final String MANY_DRAWS = """
            Pipeline dots;
            public Demo(Gpu gpu) {
                dots = Pipeline.fromSource(gpu,
                    "#version 300 es\\nuniform int n; void main() { gl_PointSize = 1.0;"
                        + " gl_Position = vec4((vec2(n % 100, n / 100) + 0.5) / vec2(50, 25) - 1.0, 0, 1); }",
                    "#version 300 es\\nout highp vec4 color; void main() { color = vec4(1); }", RenderState.FLAT);
            }
            public void draw(Frame frame) {
                frame.backbuffer().begin(Clear.color(0, 0, 0));
                for (int n = 0; n < 5000; n++) { dots.setInt("n", n); dots.drawVertices(Primitive.POINTS, 1); }
            }""";

    @TempDir
    static Path root;

    private static Path busy;
    private static Chromium chromium;

    @BeforeAll
    static void copyScene(Chromium shared) throws IOException {
        chromium = shared;
        busy = Files.createDirectory(root.resolve("busy"));
        Path source =
                Checkout.locate().root().resolve("tools/conformance/src/test/java/easel/conformance/debug/Busy.java");
        Files.writeString(
                busy.resolve("Busy.java"), Files.readString(source).replace("easel.conformance.debug;", "busy;"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"desktop", "browser"})
    void thePageShowsTheFrame(String backend) throws Exception {
        Path page = root.resolve(backend + ".html");
        succeeds(easel("capture", busy, "-o", page, "--size", "64x48", "--backend", backend));
        open(page);
        assertThat(text("#totals")).contains("draws7", "triangles5");

        assertThat(text("#line")).matches("Busy.java:\\d+ in draw");
        assertThat(text("#details .here")).contains("composite.drawVertices(Primitive.TRIANGLES, 3);");
        assertThat(text("#details"))
                .contains("sky reads sky on unit", "face −Z", "layer 2", "NOTEQUAL 165", "texture(sky,");
        assertThat(texts("#attachments button")).containsExactly("color 0", "depth", "stencil");
        click("#attachments button:last-child");
        assertThat(text("#facts")).contains("values 0 to 165");
        click("#attachments button:first-child");

        Path downloads = downloadsFolder();
        click("#save");
        Image saved = Images.read(awaitFile(downloads, ".png"));
        Path shot = root.resolve(backend + ".png");
        if (backend.equals("desktop")) {
            succeeds(easel("shot", busy, "-o", shot, "--size", "64x48"));
            assertThat(saved.rgba()).isEqualTo(Images.read(shot).rgba());
        }
        assertThat(saved.channel(58, 42, 0))
                .as("the corner that the stencil keeps")
                .isEqualTo(255);

        press(Keys.HOME, Keys.DOWN);
        assertThat(texts(".row.pass .name")).containsExactly("shadow", Busy.MARKUP, "trail", "backbuffer");
        assertThat(text("#details"))
                .contains("vec2 corner", "corners", "2 × FLOAT", "LESS, writing depth", "Block Paint");
        assertThat(texts("#details .numbers")).contains("1.500001.500000.500001", "7", "0.10.050.020");
        assertThat(chromium.evaluate("""
                const tables = [...document.querySelectorAll(".variables")];
                tables.forEach(table => table.style.width = "100px");
                const fits = (number, table) => number.getBoundingClientRect().right <= table.getBoundingClientRect().right;
                return tables.flatMap(table => [...table.querySelectorAll(".numbers span")].map(number => fits(number, table)))"""))
                .as("whether each number is in sight, when there is little room")
                .asInstanceOf(InstanceOfAssertFactories.LIST)
                .containsOnly(true);
        press(Keys.DOWN, Keys.DOWN, Keys.DOWN);
        assertThat(text("#details h2")).endsWith(Busy.MARKUP);
        assertThat(text("#facts")).contains("NaN in 32 pixels");
        assertThat(chromium.evaluate("return picture.getContext('2d').getImageData(0, 0, 1, 1).data.join()"))
                .isEqualTo("255,0,255,255");
        click("#attachments button:last-child");
        assertThat(text("#facts")).contains("values -5 to 10");

        assertThat(chromium.evaluate("return window.injected ?? document.images.length"))
                .isEqualTo(0L);
        assertThat(chromium.console()).isEmpty();
    }

    @Test
    void aLongFrameIsThinnedOut() throws Exception {
        Path page = root.resolve("long.html");
        succeeds(easel(
                "capture",
                Scenes.scene(root.resolve("long"), MANY_DRAWS),
                "-o",
                page,
                "--size",
                "100x50",
                "--frames",
                1));
        assertThat(Files.size(page)).isLessThan(400_000);
        open(page);
        assertThat(texts(".row").size()).isLessThan(100);
        assertThat(text("#details .numbers")).isEqualTo("4999");
        press(Keys.HOME, Keys.DOWN);
        assertThat(text("#details .numbers")).isEqualTo("0");
        assertThat(text("#caption")).contains("only the steps with a dot");
        press(Keys.RIGHT, Keys.RIGHT);
        assertThat(text("#caption")).endsWith("after step 103");
        assertThat(text("#facts")).contains("51 pixels changed since step 52");
    }

    @Test
    void onlyAnUneditedCaptureIsReplaced() throws Exception {
        Path idle = Scenes.scene(root.resolve("idle"), "public Demo(Gpu gpu) {} public void draw(Frame frame) {}");
        Path page = root.resolve("idle.html");
        succeeds(easel("capture", idle, "-o", page));
        succeeds(easel("capture", idle, "-o", page));
        open(page);
        assertThat(text("#nothing")).contains("no draw");

        for (String contents : List.of("", Files.readString(page).replace("one frame", "my frame"))) {
            Files.writeString(page, contents);
            Result refused = easel("capture", idle, "-o", page);
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains("is not a capture that Easel wrote");
            assertThat(page).hasContent(contents);
        }
        assertThat(easel("capture", idle, "-o", root.resolve("idle.png")).err()).contains("does not end in .html");
    }

    @Test
    void onlyADebugPageHasTheToolsAndItsKeySavesACapture() throws Exception {
        Path site = root.resolve("site");
        succeeds(easel("web", busy, "-o", site, "--debug"));
        assertThat(Files.readString(site.resolve("scene.js")))
                .contains("F9", "floatBitsToUint", "unused by the shaders");
        Path downloads = downloadsFolder();
        try (FolderServer server = FolderServer.start(site)) {
            chromium.open(server.address());
            await("document.body.dataset.state == 'running'");
            press(Keys.F9);
            await("document.body.innerText.includes('busy-capture.html')");
            Files.delete(awaitFile(downloads, ".html"));
            new Actions(chromium.driver())
                    .keyDown(Keys.META)
                    .sendKeys("9")
                    .keyUp(Keys.META)
                    .perform();
            assertThat(chromium.evaluate("return document.body.dataset.state")).isEqualTo("running");
            open(awaitFile(downloads, ".html"));
        }
        assertThat(text("#details .here")).contains("composite.drawVertices");

        succeeds(easel("web", busy, "-o", site));
        assertThat(site.resolve("capture-template.html")).doesNotExist();
        assertThat(site.resolve("src/busy/Busy.java")).doesNotExist();
        assertThat(Files.readString(site.resolve("scene.js")))
                .doesNotContain(
                        "capture-template", "floatBitsToUint", "unused by the shaders", "glUniform", "was asked about");
    }

    @Test
    void inAWindowTheTraceIsPrintedAndTheKeySavesNewFiles(@TempDir Path folder) throws Exception {
        Path scene = Scenes.scene(folder.resolve("keyed"), MANY_DRAWS.replace("5000", "2"));
        try (VirtualDesktop desktop = new VirtualDesktop(folder);
                ChildProcess run =
                        Commands.startEasel(desktop.environment(), "run", scene, "--trace", "--size", "64x64")) {
            run.awaitLine("  glUniform1i(n, 1)");
            desktop.window("demo");
            desktop.xdotool("key F9");
            Path first = Path.of(run.awaitLine(line -> line.endsWith(".html")));
            desktop.xdotool("key ctrl+shift+9");
            Path second = Path.of(run.awaitLine(line -> line.endsWith(".html")));
            assertThat(second).isNotEqualTo(first);
            open(first);
            assertThat(text("#totals")).contains("draws2");
            Files.delete(first);
            Files.delete(second);
        }
    }

    @Test
    void withNoDisplayTheTraceRunsUpToAMistake() throws Exception {
        Path scene = Scenes.scene(
                root.resolve("faulty"),
                MANY_DRAWS.replace("dots.setInt(\"n\", n);", "dots.setInt(n < 2 ? \"n\" : \"m\", n);"));
        Result result = Commands.startEasel(Map.of(), "run", scene, "--trace").finish();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains(
                        "glClear(GL_COLOR_BUFFER_BIT | ",
                        "glUniform1i(n, 1)\n  glDrawArrays(GL_POINTS, 0, 1)  // Demo.java:11");
        assertThat(result.err()).contains("Demo.java:11");
    }

    private static void succeeds(Result result) {
        assertThat(result.status()).as(result.err()).isZero();
    }

    private static void open(Path page) {
        chromium.open(page.toUri());
        await("document.body.dataset.state == 'ready'");
        chromium.console();
    }

    private static void await(String condition) {
        assertThat(chromium.evaluate("""
                const deadline = Date.now() + 60000;
                while (!(%s) && Date.now() < deadline) await new Promise(done => setTimeout(done, 10));
                return !!(%1$s) || document.body.innerText;""".formatted(condition))).isEqualTo(true);
    }

    @SuppressWarnings("unchecked")
    private static List<String> texts(String selector) {
        return (List<String>) chromium.evaluate(
                "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)", selector);
    }

    private static String text(String selector) {
        return texts(selector).get(0);
    }

    private static void click(String selector) {
        chromium.driver().findElement(By.cssSelector(selector)).click();
    }

    private static void press(Keys... keys) {
        new Actions(chromium.driver()).sendKeys(keys).perform();
    }

    private static Path downloadsFolder() throws IOException {
        Path folder = Files.createTempDirectory(root, "downloads");
        chromium.driver()
                .executeCdpCommand(
                        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        return folder;
    }

    private static Path awaitFile(Path folder, String ending) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 600; attempt++) {
            try (Stream<Path> files = Files.list(folder)) {
                List<Path> all = files.toList();
                if (all.size() == 1 && all.get(0).toString().endsWith(ending)) {
                    return all.get(0);
                }
            }
            Thread.sleep(50);
        }
        throw new AssertionError("No " + ending + " file was downloaded");
    }
}
