package easel.build.publish;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** A published demo as a guest in someone's page, and as a single file. */
@ExtendWith(SharedChromium.class)
class GuestTest {
    private static final String TEXT = "<div style='height: 3000px'>Some words.</div>";
    private static final String POST = "<div style='width: 320px'>DEMO</div>" + TEXT;

    @TempDir
    static Path root;

    private static Blog blog;
    private static Tab tab;

    @BeforeAll
    static void publish(Chromium chromium) throws IOException {
        blog = new Blog(root, chromium);
        tab = blog.tab;
    }

    @AfterEach
    void resetScreen() {
        tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        tab.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    }

    @AfterAll
    static void stop() {
        blog.close();
    }

    private static void openRunningPost() throws IOException {
        blog.openPost(POST);
        tab.await("demos[0].state?.() == 'running'");
    }

    private static Object run(String script) {
        return tab.chromium().evaluate(script);
    }

    @Test
    void runsInsideAnotherSitesPageAndAsksOnlyItsOwnFolder() throws IOException {
        tab.chromium().console();
        blog.openPost(POST, blog.otherSite());
        tab.chromium().driver().switchTo().frame(0);
        run("window.printed = []");
        tab.await("document.body.dataset.state == 'running'");
        assertThat((List<?>) run("return performance.getEntriesByType('resource').map(entry => entry.name)"))
                .hasSize(4)
                .allMatch(address -> address.toString()
                        .startsWith(blog.demo().resolve("../..").toString()));
        tab.chromium().driver().switchTo().defaultContent();
        assertThat(tab.screenshot().getRGB(100, 50)).isEqualTo(Blog.COLOR);
        assertThat(tab.chromium().console()).noneMatch(entry -> entry.getLevel() == Level.SEVERE);
    }

    @Test
    void theDemosOfASiteShareTheirAssetsAndNotices() throws IOException {
        Set<String> shared = new HashSet<>(blog.page.inSite("first").keySet());
        shared.retainAll(blog.page.inSite("week 2/second").keySet());
        assertThat(shared)
                .hasSize(blog.page.manifest().size() + 1)
                .allMatch(name -> name.startsWith("assets/") || name.equals("NOTICES.txt"));
    }

    @Test
    void aSingleFileRunsFromDiskWithNoRequest() throws IOException {
        Path folder = root.resolve("one file");
        new OutputFolder(folder).replaceWith(blog.page.asSingleFile());
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("index.html", ".easel-files");
        tab.chromium().console();
        tab.open(folder.resolve("index.html").toUri());
        assertThat(tab.screenshot().getRGB(100, 50)).isEqualTo(Blog.COLOR);
        tab.await("performance.getEntriesByType('resource').length == 0 && document.scripts.length == 2");
        tab.await("(bar => bar.value == bar.max && bar.max > 100000)(document.querySelector('progress'))");
        assertThat(tab.chromium().console()).noneMatch(entry -> entry.getLevel() == Level.SEVERE);
        assertThat(folder.resolve("index.html")).content().contains("Apache License", "data:image/jpeg");
    }

    @Test
    void startsWhenSeenPausesWhenNotAndComesBackAsItWas() throws IOException {
        blog.openPost("<div style='height: 900px'></div>" + POST);
        tab.await("demos[0].document.readyState == 'complete' && demos[0].document.body.className == 'embedded'");
        tab.awaitFrames(10);
        assertThat(run("return demos[0].contexts.length")).isEqualTo(0L);

        run("scrollTo(0, 900)");
        tab.await("demos[0].seen.time > 0.3");
        drag();
        tab.await("demos[0].seen.x < -1");
        run("scrollTo(0, 2000)");
        tab.await("demos[0].state() == 'paused'");
        run("window.before = demos[0].seen");
        tab.awaitFrames(10);
        tab.await("demos[0].seen == before && demos[0].holdsContext()");

        run("scrollTo(0, 900)");
        tab.await("demos[0].seen != before");
        tab.await("demos[0].seen.time >= before.time && demos[0].seen.x == before.x");
        tab.await("demos[0].seen.frames > before.frames && demos[0].contexts.length == 1");
    }

    private static void drag() {
        tab.actions()
                .moveToLocation(100, 50)
                .clickAndHold()
                .moveToLocation(140, 60)
                .release()
                .perform();
        tab.awaitFrames(3);
    }

    @Test
    void pausesInAHiddenTab() {
        tab.open(blog.demo());
        run("""
                window.whileHidden = [];
                document.addEventListener('visibilitychange', () => whileHidden.push([state(), seen.frames]))""");
        var window = tab.chromium().driver().manage().window();
        var size = window.getSize();
        window.minimize();
        tab.await("whileHidden.length == 1");
        window.setSize(size);
        tab.await("whileHidden.length == 2 && state() == 'running'");
        tab.await("whileHidden[0][0] == 'paused' && whileHidden[0][1] == whileHidden[1][1]");
    }

    @Test
    void aLostContextComesBackWithTheCameraAndTheClock() throws IOException {
        tab.open(blog.demo());
        loseContextAndResume(() -> run("loser.restoreContext()"));
        assertThat(tab.screenshot().getRGB(100, 50)).isEqualTo(Blog.COLOR);
    }

    @Test
    void theReaderCanResumeWhatTheBrowserKeeps() {
        tab.open(blog.demo());
        loseContextAndResume(tab.chromium().driver().findElement(By.cssSelector("#lost button"))::click);
    }

    private static void loseContextAndResume(Runnable resume) {
        tab.await("seen.time > 0.5");
        drag();
        tab.await("seen.x < -0.5");
        run("window.loser = contexts[0].getExtension('WEBGL_lose_context'); loser.loseContext()");
        tab.await("state() == 'lost' && document.body.innerText.includes('Context lost')");
        run(
                "window.before = seen; const keep = console.info; console.info = line => { keep(line); window.first ??= seen; }");
        resume.run();
        tab.await("window.first?.frames == 1 && state() == 'running'");
        tab.await("Math.abs(first.time - before.time) < 1e-3 && Math.abs(first.x - before.x) < 1e-3");
    }

    @Test
    void leavesTheWheelAndTheKeysToThePageUntilItIsClicked() throws IOException {
        openRunningPost();
        wheel();
        tab.await("scrollY == 40");
        run("scrollTo(0, 0)");
        tab.actions().sendKeys(Keys.ARROW_DOWN).perform();
        tab.await("scrollY == 40 && demos[0].seen.downs == 0 && demos[0].seen.distance == 5");
        run("scrollTo(0, 0)");

        tab.actions().moveToLocation(100, 50).click().sendKeys(Keys.ARROW_DOWN).perform();
        wheel();
        tab.await("demos[0].seen.downs == 1 && demos[0].seen.distance > 5");
        tab.awaitFrames(10);
        assertThat(run("return scrollY")).isEqualTo(0L);

        tab.actions().moveToLocation(400, 50).moveToLocation(100, 50).perform();
        wheel();
        tab.await("scrollY == 40");
        run("scrollTo(0, 1000)");
        tab.await("demos[0].state() == 'paused'");
        tab.actions().sendKeys(Keys.ARROW_DOWN).perform();
        tab.await("scrollY == 1040");
    }

    private static void wheel() {
        tab.actions()
                .scrollFromOrigin(ScrollOrigin.fromViewport(100, 50), 0, 40)
                .perform();
    }

    @Test
    void escapeFreesThePointerAndNoButtonStaysHeld() {
        tab.open(blog.demo());
        tab.actions().moveToLocation(100, 50).click().sendKeys("l").perform();
        tab.await("seen.locked");
        tab.actions().sendKeys(Keys.ESCAPE).perform();
        tab.await("!seen.locked && !document.pointerLockElement");

        tab.devTools("Input.dispatchMouseEvent", Map.of("type", "mousePressed", "x", 9, "y", 9, "button", "left"));
        tab.await("seen.held");
        tab.devTools("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", 90, "y", 9));
        tab.await("!seen.held && seen.x == 0");
    }

    @Test
    void goesFullScreenFromItsFrame() throws IOException {
        openRunningPost();
        tab.actions().moveToLocation(295, 155).click().perform();
        tab.await("document.fullscreenElement && demos[0].document.querySelector('canvas').width > 320");
        run("await document.exitFullscreen()");
        tab.await("demos[0].document.querySelector('canvas').width == 320");
    }

    @Test
    void onAPhoneFingersOrbitPinchAndStillScroll() throws IOException {
        tab.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 640, "deviceScaleFactor", 3, "mobile", true));
        tab.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        openRunningPost();
        tab.await("demos[0].devicePixelRatio == 3 && demos[0].document.querySelector('canvas').width == 640");

        // Both events come between two frames, as those of a quick tap do on a slow phone.
        run("""
                for (const type of ["pointerdown", "pointerup"]) {
                  demos[0].document.querySelector("main").dispatchEvent(new PointerEvent(type, { pointerType: "touch", clientX: 35 }));
                }""");
        tab.await("demos[0].seen.touchX == 70");

        swipe(new int[] {60, 60, 50, 0});
        tab.await("demos[0].seen.x < -1 && scrollY == 0");
        swipe(new int[] {140, 80, -60, -20}, new int[] {180, 100, 60, 20});
        tab.await("demos[0].seen.distance < 2.5 && visualViewport.scale == 1 && scrollY == 0");
        run("window.before = demos[0].seen");
        swipe(new int[] {100, 160, 15, -120});
        tab.await("scrollY > 50");
        run("scrollTo(0, 0); window.scrolled = demos[0].seen");
        tab.await("demos[0].seen != scrolled");
        assertThat(run("return demos[0].seen.x == before.x && demos[0].seen.y == before.y"))
                .as("the camera stayed where it was")
                .isEqualTo(true);
    }

    @Test
    void aCaretStaysUnderItsLetterWhenAFaultWraps() {
        tab.open(blog.demo());
        String line = "\t" + "float <b>speed</b> = ".repeat(20);
        String fault = "Demo.java:3: error\n" + line + "#;\n" + " ".repeat(line.length()) + "^\n1 error";
        List<?> seen = (List<?>) tab.chromium().evaluate("""
                showFailure(arguments[0]);
                const text = document.querySelector("#failure pre");
                const marked = text.querySelector(".caret");
                return [text.textContent, marked.textContent, getComputedStyle(marked, "::after").content,
                  text.lastElementChild.offsetWidth];""", fault);
        assertThat(seen).isEqualTo(List.of(fault, "#", "\"^\"", 0L));
    }

    /** A finger is its x and y, and how far it moves in each. */
    private static void swipe(int[]... fingers) {
        List<int[]> all = List.of(fingers);
        for (int step = 0; step <= 5; step++) {
            double part = step / 5.0;
            List<?> points = all.stream()
                    .map(at -> Map.of("id", all.indexOf(at), "x", at[0] + part * at[2], "y", at[1] + part * at[3]))
                    .toList();
            tab.devTools(
                    "Input.dispatchTouchEvent",
                    Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", points));
            tab.awaitFrames(2);
        }
        tab.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    @Test
    void namesAMissingExtension() {
        Object older = tab.atEveryLoad("""
                const real = WebGL2RenderingContext.prototype.getExtension;
                WebGL2RenderingContext.prototype.getExtension = function (name) {
                  return name == 'EXT_color_buffer_float' ? null : real.call(this, name);
                };""");
        tab.open(blog.demo());
        tab.noLongerAtEveryLoad(older);
        tab.actions().sendKeys("f").perform();
        assertThat(tab.failure()).contains("this GPU lacks EXT_color_buffer_float");
    }

    @Test
    void twentyDemosDownAPageEachRunWhenTheyAreReached() throws IOException {
        blog.openPost("<div style='width: 160px; height: 300px'>DEMO</div>".repeat(20) + TEXT);
        for (int demo : List.of(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 0)) {
            run("scrollTo(0, 300 * " + demo + ")");
            tab.await(
                    "demos.slice(arguments[0], arguments[0] + 2).every(demo => demo.state?.() == 'running'"
                            + " && demo.seen.decoded)",
                    demo);
        }
        assertThat(tab.screenshot().getRGB(50, 20)).isEqualTo(Blog.COLOR);
        tab.await("demos.filter(demo => demo.holdsContext()).length == 16");
    }

    @Test
    void aGameOutlastsMoreDemosThanTheBrowserKeeps() throws IOException {
        blog.openPost("<div style='width: 160px; height: 300px'>DEMO</div>".repeat(22) + TEXT);
        tab.await("demos[0].state?.() == 'running'");
        tab.actions().moveToLocation(50, 30).click().sendKeys(Keys.ARROW_DOWN).perform();
        tab.await("demos[0].seen.downs == 1");
        for (int demo = 1; demo < 22; demo++) {
            run("scrollTo(0, 300 * " + demo + ")");
            tab.await("demos[arguments[0]].state?.() == 'running'", demo);
        }
        tab.await("!demos[1].holdsContext()");

        run("scrollTo(0, 0)");
        tab.await("demos[0].state() == 'running' && demos[1].state() == 'running'");
        tab.awaitFrames(3);
        assertThat(run("return [demos[0].seen.downs, demos[0].contexts.length]"))
                .isEqualTo(List.of(1L, 1L));
    }

    @Test
    void twentyDemosInViewTakeTurns() throws IOException {
        blog.openPost("<div style='float: left; width: 120px'>DEMO</div>".repeat(20));
        run("window.inState = name => demos.filter(demo => demo.state?.() == name)");
        tab.await("inState('running').length == 16 && inState('lost').length == 4");
        run("window.waiting = inState('lost')[0]; waiting.document.querySelector('#lost button').click()");
        tab.await("waiting.state() == 'running' && inState('running').length == 16 && inState('lost').length == 4");
        tab.await("inState('running').every(demo => demo.seen.decoded)");
        assertThat(run("return demos.flatMap(demo => demo.contexts).length")).isEqualTo(21L);
    }
}
