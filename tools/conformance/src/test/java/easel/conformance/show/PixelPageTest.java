package easel.conformance.show;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.Scenes;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import easel.testing.VirtualDesktop;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;

/** A pixel's page, from the command and from a click, and a {@code // @Show} that is saved into a running scene. */
@ExtendWith(SharedChromium.class)
class PixelPageTest {
    private static final String MARKUP = "</script><img src=x onerror=injected=1>";
    private static final int BLUE = 0x0000FF;
    private static final int GRAY = 0x999999;

    /** A click that reached the scene would turn it red. */
    private static final String SCENE = """
            final Pipeline first, second; final Framebuffer between; float red;
            public Demo(Gpu gpu) {
                first = Pipeline.load(gpu, "fullscreen.vert", "first.frag", RenderState.FLAT);
                second = Pipeline.load(gpu, "fullscreen.vert", "second.frag", RenderState.FLAT).label("%s");
                between = Framebuffer.describe("between").color(ColorFormat.RGBA8).build(gpu);
            }
            public void draw(Frame frame) {
                if (frame.input().wasPressed(MouseButton.LEFT)) red = 1;
                between.begin(Clear.BLACK);
                first.drawFullScreen();
                frame.backbuffer().begin(Clear.BLACK);
                second.setTexture("picture", between.colorTexture(0));
                second.setFloat("red", red);
                second.drawFullScreen();
            }""".formatted(MARKUP);

    private static final String FIRST = """
            #version 300 es
            // vertex: fullscreen.vert
            precision highp float;
            out vec4 color;
            float twice(float x) {
                float y = 2.0 * x; // %s
                return y;
            }
            void main() {
                float across = gl_FragCoord.x;
                float sum = 0.0;
                for (int i = 1; i <= 3; i++) {
                    sum += twice(float(i));
                }
                float share = sum / 20.0;
                color = vec4(0, 0, sum / 12.0, 1);
            }""".formatted(MARKUP);

    private static final String SECOND = """
            #version 300 es
            // vertex: fullscreen.vert
            precision highp float;
            uniform sampler2D picture;
            uniform float red;
            out vec4 color;
            void main() { color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0) + vec4(red, 0, 0, 0); }""";

    @TempDir
    Path folder;

    private Chromium chromium;
    private Tab tab;
    private Path scene;

    @BeforeEach
    void writeScene(Chromium shared) throws IOException {
        chromium = shared;
        tab = new Tab(shared);
        scene = Scenes.scene(folder.resolve("a scène"), SCENE);
        Files.writeString(scene.resolve("second.frag"), SECOND);
        mark(false);
    }

    @Test
    void thePageStepsThroughTurnsCallsAndPasses() throws Exception {
        Path page = folder.resolve("pixel.html");
        Result result = easel("explain", scene, "--pixel", "30,20", "--size", "320x100", "-o", page);
        assertThat(result.status()).as(result.err()).isZero();
        chromium.console();
        tab.open(page.toUri());
        assertThat(text("#about")).isEqualTo("Pixel 30,20 is (0, 0, 255)");
        assertThat(text(".current")).contains("across = 30.5");
        // The thumbnail has half as many pixels each way, and shows the coordinates of the full frame.
        assertThat(text("#large")).contains("across: black is 0, and white is 400");
        assertThat(chromium.evaluate(
                        "return large.querySelector('canvas').getContext('2d').getImageData(99, 0, 1, 1).data[0]"))
                .isEqualTo(127L);

        press(Keys.DOWN, Keys.DOWN, "t");
        assertThat(text(".current")).contains("i = 2", "turn 2");
        press(Keys.RIGHT, Keys.RIGHT);
        assertThat(text("#now")).endsWith("main › turn 2 › twice");
        assertThat(text(".current")).contains("y = 4", MARKUP);
        assertThat(text("#variables")).containsSubsequence("In twice", "float x2", "In main", "float sum2");
        press("o", "o", Keys.DOWN);
        assertThat(text(".current")).contains("share = 0.6");
        press("2");
        assertThat(text("#source")).contains("gl_Position = (");

        click("#draws button:last-child");
        assertThat(text("#heading")).contains("Draw 2", MARKUP);
        click("#source .link");
        assertThat(text("#heading")).contains("Back to draw 2", "Draw 1", "At texel 30,79 of between");
        assertThat(chromium.evaluate("return window.injected ?? document.images.length"))
                .isEqualTo(0L);
        assertThat(chromium.console()).isEmpty();

        Files.writeString(page, "mine");
        assertThat(easel("explain", scene, "--pixel", "1,1", "-o", page).err())
                .contains("is not a page that Easel wrote");
        assertThat(page).hasContent("mine");
        assertThat(easel("explain", scene, "-o", page).err()).contains("-o needs a pixel");
    }

    @Test
    void aWindowShowsAMarkAndOpensAClickedPixel() throws Exception {
        Path opener = Files.writeString(folder.resolve("xdg-open"), "#!/bin/sh\ncp \"$1\" \"$0.html\"; rm \"$1\"\n");
        assertThat(opener.toFile().setExecutable(true)).isTrue();
        try (VirtualDesktop desktop = new VirtualDesktop(folder)) {
            Map<String, String> environment = new HashMap<>(desktop.environment());
            environment.put("PATH", folder + File.pathSeparator + System.getenv("PATH"));
            try (ChildProcess run = Commands.startEasel(environment, "run", scene, "--size", "320x200")) {
                String window = desktop.window("demo");
                desktop.awaitColor(100, 80, BLUE);
                desktop.xdotool("mousemove --window " + window + " 50 40 keydown ctrl+shift click 1 keyup ctrl+shift");
                Path written = Path.of(run.awaitLine(line -> line.endsWith(".html")));
                mark(true);
                desktop.awaitColor(100, 80, GRAY);
                mark(false);
                desktop.awaitScreen(screen -> screen.channel(100, 80, 1) == 0 && !Files.exists(written));
                desktop.awaitColor(100, 80, BLUE);
            }
        }
        tab.open(folder.resolve("xdg-open.html").toUri());
        assertThat(text("#about")).isEqualTo("Pixel 50,40 is (0, 0, 255)");
    }

    @Test
    void aServedPageShowsAMarkAndOpensAClickedPixel() throws Exception {
        // With a stripe, since a frame of one color would look blank.
        Files.writeString(scene.resolve("second.frag"), SECOND.replace("red, 0,", "red, gl_FragCoord.x < 20.0,"));
        mark(true);
        Path site = folder.resolve("site");
        try (ChildProcess web = Commands.startEasel(Map.of(), "web", scene, "-o", site, "--serve", "--port", 0)) {
            tab.devTools(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", 400, "height", 200, "deviceScaleFactor", 1, "mobile", false));
            // Two scripts are compiled first, which can take longer than a line is waited for.
            for (int second = 0; second < 180 && !web.out().contains("http://"); second++) {
                Thread.sleep(1000);
            }
            tab.open(URI.create(web.awaitLine(line -> line.startsWith("http://127.0.0.1:"))));
            awaitColor(GRAY);
            mark(false);
            awaitColor(BLUE);
            // A Java save leaves the tools out. A blank frame brings them by itself, and a click when it asks for them.
            save(SCENE.replace("second.drawFullScreen();", ""));
            awaitAcrossReloads("document.querySelector('#blank-frame')");
            save(SCENE);
            awaitAcrossReloads("document.body.dataset.state == 'running' && !document.querySelector('#blank-frame')");
            awaitColor(BLUE);
            chromium.evaluate("window.before = true");
            pick();
            awaitAcrossReloads("!window.before && document.body.dataset.state == 'running'");
            pick();
            tab.await("frames[0]?.document.body?.innerText.includes('Pixel 50,40 is (0, 0, 255)')");
            click("#pixel-page button");
            tab.awaitFrames(3);
            awaitColor(BLUE);
            assertThat(Files.readString(site.resolve("scene.js"))).doesNotContain("easel_wanted", "pixel-template");
            assertThat(site.resolve("pixel-template.html")).doesNotExist();
        } finally {
            chromium.driver().get("about:blank");
            tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    private void save(String code) throws IOException {
        Scenes.scene(scene, code);
    }

    private void pick() {
        tab.actions()
                .keyDown(Keys.CONTROL)
                .keyDown(Keys.SHIFT)
                .moveToLocation(50, 40)
                .click()
                .keyUp(Keys.SHIFT)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    private void awaitAcrossReloads(String condition) throws InterruptedException {
        for (int attempt = 0; attempt < 1200; attempt++) {
            try {
                if (Boolean.TRUE.equals(chromium.driver().executeScript("return !!(" + condition + ")"))) {
                    return;
                }
            } catch (WebDriverException reloading) {
                // The next page will answer.
            }
            Thread.sleep(100);
        }
        throw new AssertionError("Never true: " + condition);
    }

    private void awaitColor(int color) throws IOException {
        int seen = -1;
        for (int attempt = 0; attempt < 200 && seen != color; attempt++) {
            tab.awaitFrames(3);
            seen = tab.screenshot().getRGB(100, 80) & 0xFFFFFF;
        }
        assertThat(seen).isEqualTo(color);
    }

    private void mark(boolean marked) throws IOException {
        Files.writeString(scene.resolve("first.frag"), marked ? FIRST.replace("20.0;", "20.0; // @Show") : FIRST);
    }

    private String text(String selector) {
        return (String) chromium.evaluate("return document.querySelector(arguments[0]).textContent", selector);
    }

    private void click(String selector) {
        chromium.evaluate("document.querySelector(arguments[0]).scrollIntoView({ block: 'center' })", selector);
        chromium.driver().findElement(By.cssSelector(selector)).click();
    }

    private void press(CharSequence... keys) {
        tab.actions().sendKeys(keys).perform();
    }
}
