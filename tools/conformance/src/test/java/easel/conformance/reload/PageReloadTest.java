package easel.conformance.reload;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.Colors;
import easel.testing.Commands;
import easel.testing.SharedChromium;
import easel.testing.Sketch;
import easel.testing.Tab;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;

/** Edits a scene that {@code easel web --serve} shows in a real page. */
@ExtendWith(SharedChromium.class)
class PageReloadTest extends EditingSession {
    private Chromium chromium;
    private ChildProcess server;

    @Override
    int colorOf(int stripe) {
        try {
            byte[] screen = chromium.driver().getScreenshotAs(OutputType.BYTES);
            return Colors.color(Images.decode("the page", screen), 100 * stripe + 50, 2);
        } catch (WebDriverException reloading) {
            return -1;
        }
    }

    @Override
    String fault() {
        try {
            return (String) chromium.driver().executeScript("""
                    const failure = document.body.dataset.state == "failed" && document.querySelector("#failure pre");
                    return (document.querySelector("#live-fault") || failure).innerText ?? "";""");
        } catch (WebDriverException reloading) {
            return "The page is reloading.";
        }
    }

    /** Counted from the first call. A reload of the page loses the count. */
    @Override
    long constructions() {
        return (Long) chromium.driver().executeScript("""
                if (!window.count) console.info = line => count += line == "constructed";
                return window.count ??= Date.now();""");
    }

    @Test
    void followsEverySaveAndLeavesTheFolderFitToPublish(Chromium shared, @TempDir Path folder) throws Exception {
        chromium = shared;
        Tab tab = new Tab(chromium);
        Sketch sketch = Sketch.in(folder.resolve("a scène"));
        Path site = folder.resolve("site");
        try (ChildProcess web =
                Commands.startEasel(Map.of(), "web", sketch.folder(), "-o", site, "--serve", "--port", 0)) {
            server = web;
            await(web::out, out -> out.contains("http://127.0.0.1:"));
            Map<Path, String> published = contents(site);
            // Drawing and photographing a larger page would take the cores from the compiler.
            tab.devTools(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", 760, "height", 100, "deviceScaleFactor", 1, "mobile", false));
            chromium.open(URI.create(web.awaitLine(line -> line.startsWith("http://127.0.0.1:"))));
            tab.await("document.querySelector('#inspector')?.checkVisibility()");
            chromium.driver().findElement(By.cssSelector("#inspector summary")).click();
            editEverything(sketch);
            tab.await("document.querySelector('#inspector[open] [type=number]')?.value > 0");

            sketch.edit("Demo.java", "/* setup */", "new javax.swing.JFrame();");
            awaitFault("Demo.java:5: error");
            assertThat(colorOf(Sketch.SHADER)).isEqualTo(Sketch.CYAN);

            assertThat(web.err()).contains("stripes.frag:11: error", "To publish them, run web again.");
            web.close();
            awaitFault("The server has stopped");
            assertThat(contents(site)).isEqualTo(published);
            assertThat(published.values()).noneMatch(text -> text.contains("EventSource") || text.contains("live/"));
        } finally {
            chromium.driver().get("about:blank");
            tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    private static Map<Path, String> contents(Path site) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(site)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }

    @Override
    public String toString() {
        return String.valueOf(server);
    }
}
