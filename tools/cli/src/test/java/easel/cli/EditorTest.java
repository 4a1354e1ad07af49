package easel.cli;

import static easel.testing.Commands.easel;
import static easel.testing.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.build.serve.FolderServer;
import easel.testing.ChildProcess.Result;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.logging.Level;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The site's shader editor, on two students' scenes whose classes have the same name. */
@ExtendWith(SharedChromium.class)
class EditorTest {
    private static final String SCENE = """
            final Pipeline paint;
            public Demo(Gpu gpu) { paint = Pipeline.load(gpu, "fullscreen.vert", "paint.frag", RenderState.FLAT); }
            public void draw(Frame frame) {
                paint.setFloat("blue", %s);
                frame.backbuffer().begin(Clear.color(0, 0, 0));
                paint.drawVertices(Primitive.TRIANGLES, 3);
            }""";

    private static final String PAINT = """
            #version 300 es
            // vertex: fullscreen.vert
            precision highp float;
            #include "parts/ink.glsl"
            uniform float blue;
            out vec4 pixel;
            void main() {
                float green = 0.0;
                pixel = vec4(red(), green, blue, 1.0);
            }
            """;

    private static final String INK = "float red() {\n    return 1.0;\n}\n";

    private static final String EXERCISE = """
            float red() {
                float sum = 0.0;
                // exercise, step 1: Add a quarter.
                // hint: A quarter is 0.25.
                // hint: Use +=.
                sum += 0.25;
                // end exercise
                // exercise, step 2: Add a half.
                sum += 0.5;
                // end exercise
                return sum;
            }
            """;

    /** A canvas is otherwise empty between two of the scene's frames. */
    private static final String READABLE_CANVASES = """
            const getContext = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind, options) {
                return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
            };
            window.colorOf = canvas => {
                const pen = new OffscreenCanvas(1, 1).getContext('2d');
                pen.drawImage(canvas, -2, -2);
                return pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
            };""";

    private static final String DEMO = "document.querySelector('#demo').contentDocument";

    @TempDir
    static Path root;

    private static FolderServer server;
    private static Chromium chromium;
    private static Tab tab;
    private static Object readable;
    private static URI ann;
    private static URI bob;

    @BeforeAll
    static void build(Chromium shared) throws IOException {
        student("ann", "0", INK);
        student("bob", "1", EXERCISE);
        Path site = root.resolve("host/my course");
        Result built = easel("web", root.resolve("class"), "-o", site);
        assertThat(built.status()).as(built.err()).isZero();
        assertThat(built.err()).doesNotContain("warning", "halves");
        assertThat(site.resolve("static/editing").toFile().list()).hasSize(1);
        server = FolderServer.start(root.resolve("host"));
        var cards = Jsoup.parse(site.resolve("index.html")).select("a.card").eachAttr("href");
        ann = server.address().resolve("my%20course/" + cards.get(0)).resolve("edit.html");
        bob = server.address().resolve("my%20course/" + cards.get(1)).resolve("edit.html");
        chromium = shared;
        tab = new Tab(chromium);
        readable = tab.atEveryLoad(READABLE_CANVASES);
    }

    private static void student(String name, String blue, String ink) throws IOException {
        Path folder = scene(root.resolve("class/" + name + "/paint"), SCENE.formatted(blue));
        Files.writeString(folder.resolve("paint.frag"), PAINT.replace("\n", "\r\n"));
        Files.writeString(Files.createDirectories(folder.resolve("parts")).resolve("ink.glsl"), ink);
    }

    @BeforeEach
    void forgetEverything() {
        tab.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        chromium.open(ann.resolve("../../NOTICES.txt"));
        chromium.evaluate("localStorage.clear(); sessionStorage.clear()");
        chromium.console();
    }

    @AfterEach
    void nothingWentWrongInTheBrowser() {
        chromium.open(URI.create("about:blank"));
        tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        assertThat(chromium.console())
                .filteredOn(entry -> !entry.getMessage().contains("favicon"))
                .noneMatch(entry -> entry.getLevel().equals(Level.SEVERE));
    }

    @AfterAll
    static void stopServing() {
        tab.noLongerAtEveryLoad(readable);
        server.close();
    }

    @Test
    void typingChangesTheSceneAndLastsUntilItIsReset() {
        open(ann + "?file=paint.frag&line=9");
        awaitColor("255,0,0");
        tab.actions().sendKeys("green = 1.0;", Keys.ENTER).perform();
        awaitColor("255,255,0");
        assertThat(chromium.evaluate("return document.documentElement.scrollWidth"))
                .isEqualTo(390L);
        tab.actions().sendKeys(Keys.ESCAPE, Keys.TAB).perform();
        assertThat(chromium.evaluate("return document.activeElement.closest('#code')"))
                .isNull();

        open(bob.toString());
        awaitColor("191,0,255");
        open(ann.toString());
        awaitColor("255,255,0");
        clickAndAgree("#reset");
        awaitColor("255,0,0");
        open(ann.toString());
        assertThat(textOf("paint.frag")).isEqualTo(PAINT);
    }

    @Test
    void anErrorIsAtItsLineInItsFileWhileTheLastGoodVersionRuns() {
        open(ann.toString());
        edit("parts/ink.glsl", "1.0", "0.2");
        awaitColor("51,0,0");
        edit("parts/ink.glsl", "0.2", "1");
        awaitText("#problems", "parts/ink.glsl:2: error: expected float, but found int. GLSL ES never converts");
        find("#problems button").click();
        assertThat(find("#tabs [aria-current]").getText()).isEqualTo("parts/ink.glsl");
        assertThat(chromium.evaluate("return editor.getCursorPosition().row")).isEqualTo(1L);
        edit("parts/ink.glsl", "1;", "0.2;");
        edit("paint.frag", "green, blue", "gren, blue");
        awaitText("#problems", "paint.frag:9: error: 'gren' is not declared. Did you mean 'green'?");
        awaitColor("51,0,0");

        // This compiles, and breaks a rule only when it is drawn.
        edit("paint.frag", "uniform float blue;", "uniform float blue, gren;");
        awaitText("#problems", "[uniform-never-set]");
        awaitColor("51,0,0");
        edit("paint.frag", "gren, blue", "1.0, blue");
        awaitColor("51,255,0");
        assertThat(find("#problems").getText()).isEmpty();
    }

    @Test
    void theLibraryCanBeIncludedAndEditedAndANewTweakGetsASlider() {
        open(ann.toString());
        edit(
                "paint.frag",
                "out vec4",
                "#include <constants.glsl>\nuniform float dim; // @Tweak(default = 0.4, min = 0, max = 1)\nout vec4");
        edit("paint.frag", "green = 0.0", "green = dim * floor(PI) / 3.0");
        awaitColor("255,102,0");
        assertThat(find("#tabs").getText()).contains("constants.glsl").doesNotContain("noise.glsl");
        edit("constants.glsl", "3.14", "6.14");
        awaitColor("255,204,0");
        tab.await(DEMO + ".querySelector('#inspector[open] input[type=range]')");
        chromium.evaluate("const slider = " + DEMO + ".querySelector('input[type=range]');"
                + "slider.value = slider.min; slider.dispatchEvent(new Event('input'))");
        awaitColor("255,0,0");
    }

    @Test
    void showPaintsAValueAndTheKeysPickAPixel() {
        open(ann.toString());
        edit("paint.frag", "float green = 0.0;", "float green = 0.0;\nvec3 seen = vec3(0.0, 1.0, 1.0); // @Show");
        awaitColor("0,255,255");
        find("#pick").sendKeys(Keys.ENTER);
        tab.actions().sendKeys(Keys.ARROW_LEFT, Keys.ENTER).perform();
        tab.await(DEMO + ".querySelector('#pixel-page iframe')?.contentDocument.body?.innerText.includes('vec3 seen')");
        assertThat(find("#demo").getSize().getHeight()).isEqualTo(700);
        tab.actions().sendKeys(Keys.ESCAPE).perform();
        tab.await("!document.querySelector('#demo.covering')");
    }

    @Test
    void aSharedLinkIsOnlyTextAndLeavesTheReadersEditsAlone() {
        String markup = "#error </script><img src=x onerror=alert(1)>";
        open(ann.toString());
        edit("parts/ink.glsl", "1.0;", "0.2; // é");
        awaitColor("51,0,0");
        String link = share();
        edit("parts/ink.glsl", "float red", markup + "\nfloat red");
        awaitText("#problems", "onerror");
        String hostile = share();
        edit("parts/ink.glsl", markup + "\n", "");
        edit("parts/ink.glsl", "0.2", "0.4");
        awaitColor("102,0,0");

        open(hostile);
        awaitText("#problems", "onerror");
        assertThat(textOf("parts/ink.glsl")).startsWith(markup);
        assertThat(chromium.evaluate("return document.querySelector('img')")).isNull();
        open(link);
        awaitColor("51,0,0");
        assertThat(textOf("parts/ink.glsl")).contains("// é");
        edit("parts/ink.glsl", "0.2", "0.6");
        awaitColor("153,0,0");
        open(link);
        awaitColor("153,0,0");
        open(ann.toString());
        awaitColor("102,0,0");
        open(link);
        clickAndAgree("#notice-shared button");
        open(ann.toString());
        awaitColor("153,0,0");

        open(link.substring(0, link.length() - 9));
        awaitText("#notices", "This link is damaged");
        open(ann + "#shaders=" + chromium.evaluate("""
                const huge = new Blob([JSON.stringify({ 'paint.frag': ' '.repeat(5e6) })]).stream();
                const packed = await new Response(huge.pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
                return btoa(String.fromCharCode(...new Uint8Array(packed)));"""));
        awaitText("#notices", "more text than the editor accepts");
        awaitColor("153,0,0");
    }

    @Test
    void editsThatTheGpuNeverFinishedWaitUntilTheReaderRunsThem() {
        open(ann.toString());
        awaitColor("255,0,0");
        chromium.evaluate(DEMO + ".defaultView.WebGL2RenderingContext.prototype.getSyncParameter = () => 0;"
                + "answeredAt = -Infinity");
        edit("parts/ink.glsl", "1.0", "0.2");
        tab.await("Object.keys(localStorage).some(key => key.startsWith('easel busy'))");
        for (int visit = 0; visit < 2; visit++) {
            open(ann.toString());
            awaitText("#notices", "did not finish drawing");
            awaitColor("255,0,0");
        }
        assertThat(textOf("parts/ink.glsl")).contains("0.2");
        find("#notice-held button").click();
        awaitColor("51,0,0");

        chromium.evaluate(DEMO
                + ".querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()");
        awaitText("#notices", "stopped answering");
        edit("parts/ink.glsl", "0.2", "0.4");
        find("#notice-held button").click();
        awaitColor("102,0,0");
    }

    @Test
    void anExerciseIsCheckedStepByStepAndRememberedAsSolved() {
        open(ann.toString());
        assertThat(find("#exercise").isDisplayed()).isFalse();
        open(bob + "?file=parts/ink.glsl&line=6");
        assertThat(find("#code").getText()).contains("Add a quarter").doesNotContain("0.25");
        find("#exercise").click();
        awaitColor("0,0,255");
        assertThat(textOf("parts/ink.glsl")).contains("TODO: Step 1.").doesNotContain("0.25");
        check("still the one that step 1 of 2 starts with");
        assertThat(find("#verdict ol").getText()).isEqualTo("A quarter is 0.25.");
        edit("parts/ink.glsl", "return sum", "return sum + 0.3");
        check("differs from the target of step 1");
        assertThat(find("#verdict ol").getText()).endsWith("Use +=.");
        assertThat(chromium.evaluate("""
                return [...document.querySelectorAll('#verdict canvas')].map(picture =>
                    picture.getContext('2d').getImageData(9, 9, 1, 1).data[0] >> 1).join()""")).isEqualTo("38,32,127");
        edit("parts/ink.glsl", "0.3", "1.0 / 4.0");
        check("Step 1 is right");
        assertThat(find("#verdict ol").getText()).isEmpty();
        edit("parts/ink.glsl", "1.0 / 4.0", "3.0 / 4.0");
        check("Solved");

        open(bob.toString());
        assertThat(textOf("parts/ink.glsl")).isEqualTo(EXERCISE);
        chromium.open(bob.resolve("../../index.html"));
        assertThat(chromium.driver().findElements(By.cssSelector(".card.solved")))
                .hasSize(1);
    }

    private static void open(String address) {
        // However slow this computer is, its GPU is well, unless a test has said otherwise.
        chromium.evaluate("if (typeof answeredAt == 'number' && isFinite(answeredAt)) markBusy(false)");
        chromium.open(URI.create("about:blank"));
        chromium.open(URI.create(address));
        tab.await("demo && " + DEMO + ".body.dataset.state == 'running'");
    }

    private static WebElement find(String selector) {
        return chromium.driver().findElement(By.cssSelector(selector));
    }

    private static String textOf(String file) {
        return (String) chromium.evaluate("return sheets.get(arguments[0]).session.getValue()", file);
    }

    private static void edit(String file, String old, String changed) {
        assertThat(textOf(file)).contains(old);
        chromium.evaluate(
                "sheets.get(arguments[0]).session.doc.setValue(arguments[1]); await new Promise(done => setTimeout(done, 1))",
                file,
                textOf(file).replace(old, changed));
    }

    private static void clickAndAgree(String selector) {
        find(selector).click();
        chromium.driver().switchTo().alert().accept();
    }

    private static String share() {
        find("#share").click();
        tab.await("document.querySelector('#notice-share input')");
        return find("#notice-share input").getDomProperty("value");
    }

    private static void check(String verdict) {
        find("#check").click();
        awaitText("#verdict p", verdict);
    }

    private static void awaitText(String selector, String text) {
        tab.await("document.querySelector(arguments[0]).textContent.includes(arguments[1])", selector, text);
    }

    private static void awaitColor(String rgb) {
        tab.await("(window.seen = colorOf(" + DEMO + ".querySelector('canvas'))) == arguments[0]", rgb);
    }
}
