package easel.build.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.browser.Chromium;
import easel.build.script.ScriptCache;
import easel.build.serve.FolderServer;
import easel.build.serve.Preview;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** An exported page in Chromium, under real input. */
@ExtendWith(SharedChromium.class)
class PageTest {
    private static final String SOURCE = """
            package pages;
            import easel.*;
            import easel.input.*;
            public final class Echo implements Scene {
                private boolean locked;
                private int fingers;
                public Echo(Gpu gpu) {}
                public void draw(Frame frame) {
                    frame.backbuffer().begin(Clear.color(0.2f, 0.4f, 0.6f, 0));
                    Input input = frame.input();
                    if (input.wasPressed(Key.F2)) frame.gpu().assets().bytes("<img src=x onerror=alert(1)>");
                    if (input.wasPressed(Key.F4)) System.out.println(new int[] {0}[frame.width()]);
                    if (input.wasPressed(Key.F8)) deep(0); else fail(input);
                    if (input.wasPressed(Key.L)) input.lockPointer(!locked);
                    if (input.wasPressed(Key.S)) System.out.println(frame.width() + "x" + frame.height());
                    for (Key key : Key.values()) {
                        if (input.wasPressed(key)) System.out.println("down " + key);
                        if (input.wasReleased(key)) System.out.println("up " + key);
                    }
                    for (MouseButton button : MouseButton.values()) {
                        if (input.wasPressed(button)) System.out.println(button + " at " + text(input.mouse()));
                        if (input.wasReleased(button)) System.out.println(button + " released");
                    }
                    if (input.mouseMovement().length() > 0) System.out.println("moved " + text(input.mouseMovement()));
                    if (input.wheel() != 0) System.out.println("wheel " + input.wheel());
                    if (locked != input.isPointerLocked()) System.out.println("locked " + (locked = !locked));
                    if (fingers != input.touchCount()) System.out.println("fingers " + (fingers = input.touchCount()));
                    for (int i = 0; i < fingers; i++) System.out.println("finger " + i + " " + text(input.touch(i)));
                }
                private int deep(int depth) { return deep(depth + 1) + 1; }
                private static String text(org.joml.Vector2fc place) { return (int) place.x() + "," + (int) place.y(); }
                private void fail(Input input) {
                    if (input.wasPressed(Key.J)) new org.joml.Vector3f().add(null);
                    if (input.wasPressed(Key.K)) System.out.println("Two\\u2028lines " + Level.SIZE);
                }
                static class Level { static final int SIZE = 1 / "".length(); }
            }""";
    private static final String BAD_INDEX =
            "java.lang.ArrayIndexOutOfBoundsException: Index \\d+ out of bounds for length 1";
    private static final String MARKUP = "<script>window.injected = 1</title>\"'&amp;";

    @TempDir
    static Path root;

    private static Path site;
    private static Tab tab;
    private static FolderServer host;
    private static FolderServer preview;
    private static URI published;

    @BeforeAll
    static void export(Chromium chromium) throws IOException {
        Path folder = Files.createDirectory(root.resolve("echo"));
        Files.writeString(folder.resolve("Echo.java"), SOURCE);
        BuiltScene built = new SceneBuilder(Checkout.locate(), System.err::println).build(folder.toString());
        TreeMap<String, Path> manifest = new TreeMap<>(built.manifest());
        manifest.put("notes.txt", Files.writeString(root.resolve("notes"), "notes"));
        manifest.put("notes.txt" + MARKUP, root.resolve("notes"));
        BuiltScene scene =
                new BuiltScene(MARKUP, built.className(), built.folder(), built.classes(), manifest, built.files());

        site = root.resolve("blog/my demos/echo");
        WebExport.write(scene, site, new ScriptCache());
        host = FolderServer.start(root.resolve("blog"));
        published = host.address().resolve("my%20demos/echo/");
        preview = Preview.serve(scene, site, 0, new ScriptCache());
        tab = new Tab(chromium);
    }

    @AfterEach
    void resetScreen() {
        tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    @AfterAll
    static void stop() {
        host.close();
        preview.close();
    }

    @Test
    void onlyADevelopmentPageSaysWhyItIsBlank() throws IOException {
        tab.open(preview.address());
        tab.await("document.querySelector('#blank-frame')");
        assertThat(tab.chromium()
                        .driver()
                        .findElement(By.cssSelector("#blank-frame"))
                        .getText())
                .contains("the clear color, (0.2, 0.4, 0.6)", "pages.Echo.draw(Echo.java:9)", "[no-draws]");
        tab.chromium()
                .driver()
                .findElement(By.cssSelector("#blank-frame button"))
                .click();
        tab.await("!document.querySelector('#blank-frame') && document.body.dataset.state == 'running'");

        assertThat(Files.readString(site.resolve("scene.js")))
                .doesNotContain("Blended away", "#blank-frame", "#inspector", "tweaks.txt");
    }

    @Test
    void drawsOpaquelyUnderASubPathWithAQuietConsole() throws IOException {
        tab.chromium().console();
        tab.open(published);
        assertThat(tab.screenshot().getRGB(5, 5)).isEqualTo(0xFF336699);
        assertThat(tab.chromium().console()).noneMatch(entry -> entry.getLevel() == Level.SEVERE);
    }

    @Test
    void hearsKeysByTheirPlace() {
        tab.open(published);
        Map.of("w", "W", "7", "DIGIT_7", "[", "LEFT_BRACKET", "`", "BACKQUOTE", " ", "SPACE")
                .forEach(this::press);
        Map.of(Keys.ARROW_LEFT, "LEFT", Keys.SHIFT, "LEFT_SHIFT", Keys.PAGE_UP, "PAGE_UP", Keys.F9, "F9")
                .forEach(this::press);
        // A French keyboard has Z where W is.
        tab.devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", "z", "code", "KeyW"));
        tab.awaitLine("down W");
        tab.chromium().evaluate("dispatchEvent(new Event('blur'))");
        tab.awaitLine("up W");
    }

    private void press(CharSequence key, String name) {
        tab.actions().keyDown(key).perform();
        tab.awaitLine("down " + name);
        tab.actions().keyUp(key).perform();
        tab.awaitLine("up " + name);
    }

    @Test
    void hearsTheMouseAndTheWheel() {
        tab.open(published);
        tab.actions().moveToLocation(30, 40).clickAndHold().perform();
        tab.awaitLine("LEFT at 30,40");
        tab.actions().moveToLocation(35, 20).release().perform();
        tab.awaitLine("moved 5,-20");
        tab.awaitLine("LEFT released");
        tab.actions().contextClick().perform();
        tab.awaitLine("RIGHT at 35,20");
        tab.actions()
                .scrollFromOrigin(ScrollOrigin.fromViewport(30, 40), 0, -200)
                .perform();
        tab.awaitLine("wheel 2.0");
    }

    @Test
    void locksAndFreesThePointer() {
        tab.open(published);
        tab.actions().moveToLocation(30, 40).click().sendKeys("l").perform();
        tab.awaitLine("locked true");
        tab.await("document.pointerLockElement?.tagName == 'MAIN'");
        tab.actions().moveToLocation(40, 40).moveToLocation(47, 43).perform();
        tab.awaitLine("moved 7,3");
        tab.actions().sendKeys("l").perform();
        tab.awaitLine("locked false");
    }

    @Test
    void hearsTwoFingers() {
        tab.open(published);
        touch("touchStart", List.of(Map.of("id", 1, "x", 10, "y", 20), Map.of("id", 2, "x", 100, "y", 120)));
        tab.awaitLine("finger 1 100,120");
        touch("touchMove", List.of(Map.of("id", 1, "x", 60, "y", 70), Map.of("id", 2, "x", 100, "y", 120)));
        tab.awaitLine("finger 0 60,70");
        touch("touchEnd", List.of());
        tab.awaitLine("fingers 0");
    }

    private void touch(String type, List<Map<String, Integer>> fingers) {
        tab.devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    @Test
    void followsTheSizeAndThePixelRatio() {
        tab.open(published);
        resize(300, 200, 1, "300x200");
        resize(300, 200, 2, "600x400");
        resize(201, 150, 2, "402x300");
        tab.actions().moveToLocation(30, 40).click().perform();
        tab.awaitLine("LEFT at 60,80");
    }

    private void resize(int width, int height, int ratio, String pixels) {
        tab.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", ratio, "mobile", false));
        tab.await("document.querySelector('canvas').width == arguments[0]", width * ratio);
        tab.actions().sendKeys("s").perform();
        tab.awaitLine(pixels);
    }

    @Test
    void thePreviewEndsErrorsOnTheScenesLine() {
        assertThat(failureAfter(preview.address(), Keys.F2))
                .startsWith("Missing asset: ")
                .endsWith("at pages.Echo.draw(Echo.java:11)        [asset-missing]");
        assertThat(failureAfter(preview.address(), Keys.F4))
                .matches(BAD_INDEX + "\n  at pages.Echo.draw\\(Echo.java:12\\)");
        assertThat(failureAfter(preview.address(), Keys.F8))
                .isEqualTo("java.lang.StackOverflowError\n  at pages.Echo.deep(Echo.java:30)");
        assertThat(failureAfter(preview.address(), "j"))
                .isEqualTo("java.lang.NullPointerException\n  at pages.Echo.fail(Echo.java:33)");
        assertThat(failureAfter(preview.address(), "k"))
                .isEqualTo("java.lang.ArithmeticException: / by zero\n  at pages.Echo$Level.<clinit>(Echo.java:36)");
    }

    @Test
    void aPublishedPageShowsErrorsAndNamesAsText() {
        assertThat(failureAfter(published, Keys.F4)).matches(BAD_INDEX);
        assertThat(failureAfter(published, "j")).isEqualTo("java.lang.NullPointerException");
        assertThat(failureAfter(published, Keys.F2)).contains("<img src=x onerror=alert(1)>", "[asset-missing]");
        assertThat(tab.chromium().driver().getTitle()).isEqualTo(MARKUP);
        tab.await("!window.injected && document.images.length == 0 && document.scripts.length == 2");
    }

    private String failureAfter(URI page, CharSequence key) {
        tab.open(page);
        tab.actions().sendKeys(key).perform();
        return tab.failure();
    }

    @Test
    void saysWhichFileIsMissing() throws IOException {
        for (String name : List.of("assets/notes.txt", "scene.js")) {
            Path aside = Files.move(site.resolve(name), root.resolve("aside"));
            try {
                tab.open(published);
                assertThat(tab.failure()).contains("Missing file", name.replace("assets/", ""));
            } finally {
                Files.move(aside, site.resolve(name));
            }
        }
    }

    @Test
    void saysThatItsScriptFailedWhileLoading() throws IOException {
        Path script = site.resolve("scene.js");
        String whole = Files.readString(script);
        try {
            for (String broken : List.of(whole.substring(0, whole.length() / 2), "newerThanThisBrowser();" + whole)) {
                Files.writeString(script, broken);
                tab.open(published);
                assertThat(tab.failure())
                        .startsWith("Broken script: ")
                        .containsAnyOf("SyntaxError", "newerThanThisBrowser");
            }
        } finally {
            Files.writeString(script, whole);
        }
    }

    @Test
    void saysThatAFileNeedsAServer() {
        tab.open(site.resolve("index.html").toUri());
        assertThat(tab.failure()).contains("Opened as a file", "--serve");
    }

    @Test
    void saysWhenThereIsNoWebGl2() {
        try (Chromium without = Chromium.start("--disable-3d-apis")) {
            Tab plain = new Tab(without);
            plain.open(published);
            assertThat(plain.failure()).startsWith("No WebGL2");
        }
    }

    @Test
    void reportsALostContextAndStartsAgainWhenItReturns() throws IOException {
        tab.open(published);
        tab.chromium().evaluate("""
                window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
                loser.loseContext()""");
        tab.await("document.body.innerText.includes('Context lost')");
        tab.chromium().evaluate("loser.restoreContext()");
        tab.await("document.body.dataset.state == 'running'");
        assertThat(tab.screenshot().getRGB(5, 5)).isEqualTo(0xFF336699);
    }

    @Test
    void thePreviewLeavesTheFolderFitToPublish() throws IOException {
        assertThat(site.toFile().list())
                .containsExactlyInAnyOrder(
                        "index.html", "scene.js", "assets", "embed.html", "NOTICES.txt", ".easel-files");
        try (Stream<Path> files = Files.walk(site)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, ISO_8859_1))
                        .doesNotContain(
                                root.toString(), Checkout.locate().root().toString(), "sourceMappingURL")
                        .doesNotContain(System.getProperty("user.home"));
            }
        }
        tab.open(preview.address());
        assertThat(tab.chromium().evaluate("""
                        const map = await (await fetch('scene.js.map')).json();
                        const source = map.sources.find(name => name.endsWith('Echo.java'));
                        return (await fetch(map.sourceRoot + '/' + source)).text()""")).isEqualTo(SOURCE);
    }
}
