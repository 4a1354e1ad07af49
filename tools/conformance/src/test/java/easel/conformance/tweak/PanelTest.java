package easel.conformance.tweak;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import easel.SceneRunner;
import easel.build.BuiltScene;
import easel.build.browser.Chromium;
import easel.build.publish.OutputFolder;
import easel.build.publish.Page;
import easel.build.publish.WebExport;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.build.serve.FolderServer;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import easel.tweak.Attached;
import easel.tweak.Inspector;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** The inspector on a page, under real input. */
@ExtendWith(SharedChromium.class)
class PanelTest {
    private static final String SAVED = "# By hand\r\ncount = 20\r\n<img> = 1\r\nlights[1].power = 6e-1\r\n";

    /** Chooses an attachment. Gives the names of the context's parameters that this changed, and the picture's bytes. */
    private static final String SHOW_ATTACHMENT = """
            const gl = document.querySelector("main canvas").getContext("webgl2");
            const names = Object.keys(WebGL2RenderingContext).filter(name =>
              /_BINDING|WRITEMASK|_TEST$|^STENCIL_.*(FUNC|REF|MASK)$|^(VIEWPORT|READ_BUFFER|CURRENT_PROGRAM|BLEND)$/.test(name)
              && !/BLOCK|ATTRIB|MAX/.test(name));
            const read = () => names.map(name => gl.getParameter(gl[name])).map(value => value?.join?.() ?? value);
            const before = read();
            const choice = document.querySelector("[aria-label=Attachment]");
            choice.value = arguments[0];
            choice.dispatchEvent(new Event("change"));
            const after = read();
            const picture = document.querySelector("[aria-label='What the attachment holds']");
            const bytes = picture.getContext("2d").getImageData(0, 0, 8, 4).data;
            return [names.filter((name, at) => before[at] !== after[at]).join() + (gl.getError() || ""),
              "[" + new Int8Array(bytes.buffer).join(", ") + "]"];""";

    /** Takes the least part of the page that the scene must have. */
    private static final String LAYOUT_FAULTS = """
            const scene = document.querySelector("main").getBoundingClientRect();
            const faults = scene.width * scene.height < arguments[0] * innerWidth * innerHeight ? ["a small scene"] : [];
            for (const part of document.querySelectorAll("#full-screen, #inspector > summary, #inspector[open]")) {
              const box = part.getBoundingClientRect();
              const name = part.id || "Tweaks";
              if (box.left < scene.right - 1 && box.top < scene.bottom - 1) faults.push(name + " covers the scene");
              const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
              if (!part.contains(onTop)) faults.push(name + " is out of reach");
            }
            for (const part of document.querySelectorAll("#inspector[open], #inspector [type=number]")) {
              if (part.scrollWidth > part.clientWidth + 1) faults.push((part.value ?? "the panel") + " is cut off");
            }
            return faults;""";

    @TempDir
    static Path root;

    private static FolderServer host;
    private static BuiltScene scene;
    private static Tab tab;

    @BeforeAll
    static void publish(Chromium chromium) throws IOException {
        Path folder = Swatches.copyTo(root.resolve("scene"));
        Files.writeString(folder.resolve("tweaks.txt"), SAVED, UTF_16);
        scene = Swatches.build(folder);
        WebExport.write(scene, root.resolve("site"), new ScriptCache());
        host = FolderServer.start(root.resolve("site"));
        tab = new Tab(chromium);
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    @BeforeEach
    void openPage() {
        tab.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 648, "height", 360, "deviceScaleFactor", 1, "mobile", false));
        tab.open(host.address());
    }

    @AfterEach
    void resetScreen() {
        tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        tab.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    }

    private static WebElement find(String selector) {
        tab.await("document.querySelector(arguments[0])", selector);
        return tab.chromium().driver().findElement(By.cssSelector(selector));
    }

    private static WebElement input(String name) {
        return find("#inspector [aria-label='" + name + "']");
    }

    private static void press(String text) {
        String path = "//*[(self::button or self::summary) and .='" + text + "']";
        tab.await("document.evaluate(arguments[0], document).iterateNext()", path);
        tab.chromium().driver().findElement(By.xpath(path)).click();
    }

    /** The color of a stripe, once a frame has been drawn. */
    private static List<Integer> stripe(int number) throws IOException {
        tab.chromium().evaluate("for (const frame of [1, 2]) await new Promise(requestAnimationFrame)");
        BufferedImage picture = tab.screenshot();
        int width = ((Number)
                        tab.chromium().evaluate("return document.querySelector('main').clientWidth * devicePixelRatio"))
                .intValue();
        Color color = new Color(picture.getRGB(Swatches.middleOf(number, width), 5));
        return List.of(color.getRed(), color.getGreen(), color.getBlue());
    }

    private static void touch(String type, Map<?, ?>... fingers) {
        tab.devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", List.of(fingers)));
    }

    @Test
    void startsFoldedWithTheSavedValues() throws IOException {
        assertThat(find("#inspector summary").getRect().getHeight()).isLessThan(48);
        tab.await("!performance.getEntriesByType('resource').some(entry => entry.name.endsWith('inspector.js'))");
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 0);
        assertThat(stripe(Swatches.HELD)).containsExactly(102, 153, 255);
        assertThat(stripe(Swatches.DULL)).containsExactly(102, 51, 0);
    }

    @Test
    void aSliderMovesByMouseKeyboardAndTouchUnseenByTheScene() throws IOException {
        press("Tweaks");
        WebElement slider = input("redLevel");
        tab.actions().clickAndHold(slider).moveByOffset(-200, 0).release().perform();
        assertThat(stripe(Swatches.NUMBERS).get(0)).isZero();

        tab.actions().sendKeys(Keys.ARROW_RIGHT.toString().repeat(20)).perform();
        assertThat(stripe(Swatches.NUMBERS).get(0)).isEqualTo(51);

        Rectangle box = slider.getRect();
        int y = box.y + box.height / 2;
        touch("touchStart", Map.of("x", box.x + box.width / 4, "y", y));
        touch("touchMove", Map.of("x", box.x + box.width / 2, "y", y));
        touch("touchMove", Map.of("x", box.x + box.width + 20, "y", y));
        touch("touchEnd");
        assertThat(stripe(Swatches.NUMBERS).get(0)).isEqualTo(255);

        tab.actions().scrollFromOrigin(ScrollOrigin.fromElement(slider), 0, 100).perform();
        assertThat(stripe(Swatches.WORDS).get(2)).as("input reached the scene").isZero();
        tab.actions().sendKeys(Keys.ESCAPE, Keys.ARROW_RIGHT).perform();
        assertThat(stripe(Swatches.WORDS).get(2)).as("input after Escape").isEqualTo(255);
    }

    private static void usePhone(int width, int height) {
        tab.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 2, "mobile", true));
        tab.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    }

    @ParameterizedTest
    @CsvSource({"390, 720", "390, 219", "640, 400"})
    void onAPhoneNothingCoversTheSceneAndNoNumberIsCutOff(int width, int height) throws IOException {
        usePhone(width, height);
        assertThat(tab.chromium().evaluate(LAYOUT_FAULTS, 0.85)).isEqualTo(List.of());
        press("Tweaks");
        tab.chromium()
                .evaluate(
                        "arguments[0].value = '#0b33c9'; arguments[0].dispatchEvent(new Event('input'))",
                        input("tint"));
        input("<u>drift</u>.pace").sendKeys(Keys.chord(Keys.CONTROL, "a"), "0.0123456", Keys.ENTER);
        assertThat(tab.chromium().evaluate(LAYOUT_FAULTS, 0.5)).isEqualTo(List.of());

        // Only a screenshot shows a picture that the browser has stopped repainting.
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 0);
        input("lit").click();
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 255);
    }

    @Test
    void aSwipeThatStartsOnASliderOnlyScrolls() throws IOException {
        usePhone(390, 720);
        press("Tweaks");
        Rectangle box = input("redLevel").getRect();
        for (int up = 0; up <= 90; up += 30) {
            touch(up == 0 ? "touchStart" : "touchMove", Map.of("x", box.x + box.width - 9, "y", box.y + 15 - up));
        }
        touch("touchEnd");
        tab.await("inspector.scrollTop > 30");
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 0);
    }

    @Test
    void aSwipePastThePanelsEndScrollsThePageAroundIt() throws IOException {
        usePhone(390, 720);
        Files.writeString(root.resolve("site/post.html"), """
                <!DOCTYPE html><meta name=viewport content="width=device-width"><body style="margin: 0; height: 3000px">
                <iframe src="index.html" style="width: 100%; aspect-ratio: 16 / 9; border: 0"></iframe>""");
        tab.chromium().open(host.address().resolve("post.html"));
        tab.await("frames[0].document.body?.dataset.state == 'running'");
        tab.chromium().evaluate("window.panel = frames[0].inspector; panel.open = true");
        tab.await("panel.querySelector('.row')");
        tab.chromium().evaluate("panel.scrollTop = panel.scrollHeight");
        tab.awaitFrames(3);
        for (int y = 170; y > 20; y -= 30) {
            touch(y == 170 ? "touchStart" : "touchMove", Map.of("x", 300, "y", y));
        }
        touch("touchEnd");
        tab.await("scrollY > 50");
    }

    @Test
    void buttonsOverTheSceneGoAwayWhileTheMouseRests() {
        String opacities =
                "[...document.querySelectorAll('#full-screen, summary')].map(one => getComputedStyle(one).opacity)";
        tab.chromium().evaluate("document.getAnimations().forEach(fading => fading.finish())");
        tab.await(opacities + " == '0,0'");
        tab.actions().moveToLocation(33, 44).perform();
        tab.await(opacities + " == '1,1'");
    }

    @Test
    void everyKindOfControlReachesTheSceneAndTheDownload() throws IOException, InterruptedException {
        press("Tweaks");
        input("lit").click();
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 255);
        input("Reset lit").click();
        input("shape").sendKeys("P");
        input("caption").sendKeys("é");
        input("offset y").sendKeys(Keys.END);
        input("dull.swapped").click();
        input("<u>drift</u>.pace").sendKeys(Keys.chord(Keys.CONTROL, "a"), "0.8", Keys.ENTER);
        tab.chromium()
                .evaluate(
                        "arguments[0].value = '#00ff00'; arguments[0].dispatchEvent(new Event('input'))",
                        input("tint"));
        assertThat(stripe(Swatches.WORDS)).containsExactly(102, 12, 0);
        assertThat(stripe(Swatches.TINT)).containsExactly(0, 255, 0);
        assertThat(stripe(Swatches.OFFSET)).containsExactly(51, 255, 5);
        assertThat(stripe(Swatches.DULL)).containsExactly(0, 51, 102);
        input("plain.detail").sendKeys("g");
        assertThat(stripe(Swatches.PIPELINE)).containsExactly(51, 26, 0);

        Path downloads = Files.createDirectory(root.resolve("downloads"));
        tab.devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        press("Save");
        Path file = downloads.resolve("tweaks.txt");
        Instant deadline = Instant.now().plus(Duration.ofSeconds(30));
        while (file.toFile().length() == 0 && Instant.now().isBefore(deadline)) {
            Thread.sleep(20);
        }
        assertThat(Files.readString(file))
                .isEqualTo(
                        SAVED + "shape = POINTED\r\ncaption = \"<b>bold</b>é\"\r\ntint = 0, 1, 0\r\noffset = 0.2, 1\r\n"
                                + "dull.swapped = true\r\n<u>drift</u>.pace = 0.8\r\nplain.detail = gray\r\n");
    }

    @Test
    void pausesStepsAndShowsTheFrame() throws IOException {
        press("Tweaks");
        press("Pause");
        int paused = stripe(Swatches.CLOCK).get(0);
        press("Step");
        assertThat(stripe(Swatches.CLOCK).get(0)).isEqualTo((paused + 1) % 256);

        press("Frame");
        tab.await("document.querySelector('#inspector').innerText.match(/Draws\\s*3/)");
    }

    @Test
    void showsEachAttachmentAsTheDesktopDoesAndLeavesTheContextAsItWas() throws IOException {
        press("Tweaks");
        press("Framebuffers");
        find("[aria-label=Attachment] option");
        try (GlContext context = GlContext.headless();
                SceneRunner desktop = new SceneRunner(
                        new DesktopBackend(context, scene.manifest(), hint -> {}),
                        SceneLoader.load(scene.classes(), scene.className()),
                        8,
                        4)) {
            desktop.frame(0, 8, 4);
            for (Attached attachment : Inspector.of(desktop).attachments()) {
                List<?> seen = (List<?>) tab.chromium().evaluate(SHOW_ATTACHMENT, attachment.name());
                assertThat(seen.get(0)).as("what %s changed", attachment.name()).isEqualTo("");
                if (!attachment.name().startsWith("backbuffer")) {
                    assertThat(seen.get(1))
                            .as(attachment.name())
                            .isEqualTo(Arrays.toString(
                                    Inspector.of(desktop).picture(attachment, 8).rgba()));
                }
            }
        }
        assertThat(stripe(Swatches.DULL)).containsExactly(102, 51, 0);
        assertThat(find("#inspector").getText())
                .contains("8x4 R32I", "<u>drift</u>", "<i>side</i>: color 0", "3: there is no tweak \"<img>\"");
        assertThat(tab.chromium().evaluate("return document.querySelector('#inspector :is(b, i, u, img)')"))
                .isNull();
    }

    @Test
    void theTweaksAndThePanelOutlastAContext() throws IOException {
        press("Tweaks");
        input("lit").click();
        tab.chromium().evaluate("""
                document.querySelector("main canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
                window.oldBox = document.querySelector("[aria-label=lit]")""");
        tab.await("document.body.dataset.state == 'lost'");
        press("Resume");
        tab.await("!oldBox.isConnected");
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 255);
        input("lit").click();
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 0);
    }

    @Test
    void aSingleFileHoldsThePanelAndAFolderSaysWhenItLacksIt() throws IOException {
        Page page = new Page(
                "One", new ScriptCache().get(ScriptRecipe.page(scene, Flavor.PUBLISHED)), scene.manifest(), null);
        new OutputFolder(root.resolve("one")).replaceWith(page.asSingleFile());
        tab.open(root.resolve("one/index.html").toUri());
        press("Tweaks");
        input("lit").click();
        assertThat(stripe(Swatches.NUMBERS)).containsExactly(51, 20, 255);

        new OutputFolder(root.resolve("site/part")).replaceWith(page.asFolder());
        Files.delete(root.resolve("site/part/inspector.js"));
        tab.open(host.address().resolve("part/"));
        press("Tweaks");
        tab.await("document.querySelector('#inspector').innerText.includes('could not fetch inspector.js')");
    }
}
