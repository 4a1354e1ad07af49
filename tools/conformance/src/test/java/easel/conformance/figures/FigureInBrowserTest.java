package easel.conformance.figures;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.build.browser.Chromium;
import easel.build.publish.WebExport;
import easel.build.script.ScriptCache;
import easel.build.serve.FolderServer;
import easel.input.Key;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A published figure in a frame of a long page. After the same gestures, it must look as it does on the desktop. */
@ExtendWith(SharedChromium.class)
class FigureInBrowserTest {
    private static final String NAME = "rasterizer";
    private static final String NOTES = """
            <!DOCTYPE html><meta name=viewport content='width=device-width'><link rel=icon href=data:,>
            <body style='margin: 0; height: 3000px'>
            <iframe src=figure/ style='border: 0; width: min(100%, 640px); height: 360px'></iframe><button>Next</button>""";

    private static FolderServer server;
    private static Tab tab;

    @BeforeAll
    static void publish(Chromium chromium, @TempDir Path folder) throws IOException {
        WebExport.write(OpenFigure.build(NAME).scene(), folder.resolve("figure"), new ScriptCache());
        Files.writeString(folder.resolve("notes.html"), NOTES);
        server = FolderServer.start(folder);
        tab = new Tab(chromium);
    }

    @AfterEach
    void resetScreen() {
        tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        tab.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theMouseAndTheKeysMoveHandlesAndTabLeaves() throws IOException {
        open(800, false);
        try (OpenFigure desktop = new OpenFigure(NAME, 640, 360)) {
            Vector2d from = desktop.pixelOf(2).round();
            desktop.dragWithMouse(from, new Vector2d(100, 80));
            desktop.press(Key.DIGIT_2, Key.UP);
            tab.actions()
                    .moveToLocation((int) from.x, (int) from.y)
                    .clickAndHold()
                    .moveToLocation(100, 80)
                    .release()
                    .perform();
            tab.awaitFrames(2);
            tab.actions().sendKeys("2", Keys.ARROW_UP).perform();
            assertLooksLike(desktop.picture());
        }
        // The frame's full screen button comes between.
        tab.actions().sendKeys(Keys.TAB, Keys.TAB).perform();
        tab.await("document.activeElement.tagName == 'BUTTON'");
    }

    @Test
    void aFingerDragsAHandleUpwardAndScrollsThePageFromElsewhere() throws IOException {
        open(360, true);
        try (OpenFigure desktop = new OpenFigure(NAME, 360, 360)) {
            Vector2d from = desktop.pixelOf(0).round();
            desktop.dragWithFinger(from, new Vector2d(from).add(0, -120));
            swipeUp(from);
            tab.await("scrollY == 0");
            assertLooksLike(desktop.picture());
        }
        swipeUp(new Vector2d(300, 180));
        tab.await("scrollY > 50");
    }

    private static void open(int width, boolean phone) {
        tab.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 500, "deviceScaleFactor", 1, "mobile", phone));
        tab.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
        tab.chromium().open(server.address().resolve("notes.html"));
        tab.await("frames[0].document.body?.dataset.state == 'running'");
    }

    private static void swipeUp(Vector2d from) {
        for (int step = 0; step <= 4; step++) {
            List<?> finger = List.of(Map.of("x", from.x, "y", from.y - 30 * step));
            tab.devTools(
                    "Input.dispatchTouchEvent",
                    Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", finger));
            tab.awaitFrames(2);
        }
        tab.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** Leaves out the focus ring at the edges, and the full screen button at the bottom. */
    private static void assertLooksLike(Image expected) throws IOException {
        tab.awaitFrames(3);
        BufferedImage page = tab.screenshot();
        int different = 0;
        for (int y = 4; y < expected.height() - 54; y++) {
            for (int x = 4; x < expected.width() - 4; x++) {
                different += Math.abs((page.getRGB(x, y) & 255) - expected.channel(x, y, 2)) > 40 ? 1 : 0;
            }
        }
        assertThat(different).as("pixels that differ").isLessThan(100);
    }
}
