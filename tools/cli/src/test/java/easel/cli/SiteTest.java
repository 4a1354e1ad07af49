package easel.cli;

import static easel.testing.Commands.easel;
import static easel.testing.Scenes.scene;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.serve.FolderServer;
import easel.testing.ChildProcess.Result;
import easel.testing.SharedChromium;
import easel.testing.Tab;
import java.awt.Color;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.logging.Level;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The course site, with all the notes, one sample, and a class whose students make every kind of mistake. */
@ExtendWith(SharedChromium.class)
class SiteTest {
    private static final String SUMMARY = "<img src=x onerror=alert(1)> & {{title}} </pre>.";
    /** It does what its file says, so that several students share one script. */
    private static final String OBEDIENT = "/** " + SUMMARY + " */\n" + """
            public Demo(Gpu gpu) {
                byte order = gpu.assets().bytes("order.txt")[0];
                if (order == 't') throw new IllegalStateException("told to");
                while (order == 'l') {}
            }
            public void draw(Frame frame) { frame.backbuffer().begin(Clear.color(0, 1, 0)); }""";

    @TempDir
    static Path root;

    private static Path students;
    private static Path site;
    private static Result built;
    private static FolderServer server;
    private static Chromium chromium;
    private static Tab tab;

    @BeforeAll
    static void build(Chromium shared) throws IOException {
        students = root.resolve("students");
        site = Files.createDirectories(root.resolve("host/my course/site"));
        Files.writeString(site.resolve("CNAME"), "mine");
        obedient("student01/green", "go");
        obedient("student 02/green", "go");
        obedient("student03/crash", "throw");
        scene(students.resolve("student04/syntax"), "public Demo(Gpu gpu) {");
        Files.writeString(
                obedient("student05/shader", "go").resolve("bad.frag"), "#version 300 es\nvoid main() { x; }");
        scene(
                students.resolve("student06/unportable"),
                "public Demo(Gpu gpu) {}\npublic void draw(Frame frame) { StrictMath.fma(frame.time(), 1, 2); }");
        built = easel("web", "hello-triangle", students, "--with-course", "-o", site);
        server = FolderServer.start(root.resolve("host"));
        chromium = shared;
        tab = new Tab(chromium);
        chromium.open(URI.create("about:blank"));
        chromium.console();
    }

    private static Path obedient(String folder, String order) throws IOException {
        Path scene = scene(students.resolve(folder), OBEDIENT);
        Files.writeString(scene.resolve("order.txt"), order);
        return scene;
    }

    @AfterEach
    void nothingWentWrongInTheBrowser() {
        chromium.open(URI.create("about:blank"));
        tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        // A request to another host would be among these, since this browser can reach none.
        assertThat(chromium.console()).noneMatch(entry -> entry.getLevel().equals(Level.SEVERE));
    }

    @AfterAll
    static void stopServing() {
        server.close();
    }

    private static void open(String page, int width) {
        tab.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", width < 500));
        chromium.open(server.address().resolve("my%20course/site/" + page));
    }

    private static WebElement find(String selector) {
        return chromium.driver().findElement(By.cssSelector(selector));
    }

    private static void awaitRunningFrame() {
        tab.await("document.querySelector('iframe')?.contentDocument.body?.dataset.state == 'running'");
    }

    @Test
    void brokenFoldersAreReportedAndTheRestIsBuilt() throws IOException {
        assertThat(built.status()).as(built.err()).isEqualTo(1);
        assertThat(built.out()).contains("index.html", "3 scenes");
        assertThat(built.err())
                .contains("student03/crash: failed", "IllegalStateException: told to")
                .contains("student04/syntax: failed", "reached end of file")
                .contains("student05/shader: failed", "bad.frag:2: error")
                .contains("student06/unportable: failed", "Demo.java:3: error: cannot run in a browser")
                .doesNotContain(".md: warning");
        assertThat(Jsoup.parse(site.resolve("index.html")).select(".shelf h2").eachText())
                .containsExactly("The pipeline", "student 02", "student01");
    }

    @Test
    void noLinkOrAnchorIsDead() throws IOException {
        assertThat(Crawl.deadAddresses(site)).isEmpty();
    }

    @Test
    void holdsNothingOfThisComputerAndEachAssetOnce() throws IOException {
        List<String> local = List.of(
                root.getFileName().toString(),
                Checkout.locate().root().toString(),
                System.getProperty("user.home") + "/");
        List<String> contents = new ArrayList<>();
        for (Path file : Crawl.filesIn(site)) {
            contents.add(Files.readString(file, ISO_8859_1));
            assertThat(local).as(file.toString()).noneMatch(contents.get(contents.size() - 1)::contains);
        }
        assertThat(contents.stream().filter("go"::equals)).hasSize(1);
        assertThat(site.resolve("CNAME")).hasContent("mine");
        assertThat(site.resolve("NOTICES.txt")).content().contains("JOML", "Khan Academy", "Lea Verou");
    }

    @Test
    void everyArticleAndEachKindOfPageFitsAPhoneWithItsMathematicsSet() throws IOException {
        List<String> pages = new ArrayList<>(List.of(
                "index.html",
                "search.html",
                "samples/hello-triangle/index.html",
                "api/index.html",
                "api/easel/package-summary.html",
                "api/easel/Texture.html",
                "source/shaders/library/lighting.glsl.html"));
        for (String folder : List.of("notes", "manual")) {
            Crawl.filesIn(site.resolve(folder))
                    .forEach(file -> pages.add(site.relativize(file).toString()));
        }
        int formulas = 0;
        for (String page : pages) {
            open(page, 360);
            int written =
                    Jsoup.parse(site.resolve(page)).select(".language-math").size();
            formulas += written;
            assertThat(chromium.evaluate("""
                            await document.fonts.ready;
                            const set = document.querySelectorAll('.katex').length;
                            // KaTeX shows an unknown command in red, and anything worse as its source.
                            const errors = document.querySelectorAll('.katex-error, .katex [mathcolor="#cc0000"]').length;
                            document.querySelectorAll('.answer').forEach(answer => answer.open = true);
                            await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
                            const cutSilently = [...document.querySelectorAll('main *:not(.katex *, nav)')].filter(box =>
                                getComputedStyle(box).overflowX == 'auto' && box.checkVisibility() && box.scrollWidth > box.clientWidth + 2
                                && !getComputedStyle(box, '::after').content.includes('Scroll')).map(box => box.textContent);
                            const width = document.documentElement.scrollWidth;
                            document.querySelectorAll('code, pre, .katex').forEach(code => code.remove());
                            return [width, set, errors, cutSilently, document.body.textContent.includes('$')].join()"""))
                    .as("the width, formulas, errors, silent cuts and stray dollar signs of %s", page)
                    .isEqualTo("360," + written + ",0,,false");
        }
        assertThat(formulas).isGreaterThan(100);
    }

    @Test
    void aStudentsSceneRunsBesideItsCodeAndItsTextStaysText() throws IOException {
        open("index.html", 1280);
        WebElement card = find(".shelf:last-of-type .card");
        assertThat(card.getText()).contains("Demo green", SUMMARY);
        card.click();
        awaitRunningFrame();
        tab.awaitFrames(3);
        assertThat(find(".description").getText()).isEqualTo(SUMMARY);
        assertThat(chromium.evaluate("return document.querySelector('.shown code').textContent"))
                .asString()
                .contains(OBEDIENT);
        var frame = find("iframe").getRect();
        assertThat(new Color(tab.screenshot().getRGB(frame.x + frame.width / 2, frame.y + frame.height / 2)))
                .isEqualTo(Color.GREEN);
        assertThat(find(".files").getRect().x).isGreaterThan(frame.x + frame.width);
    }

    @Test
    void theNotesRunASampleInPlaceAndLeadToItsLines() {
        open("notes/week01.html#hello-triangle", 1280);
        find("a.stage").click();
        awaitRunningFrame();
        WebElement excerpt = find(".excerpt:has(a[href*='hello-triangle/'][href$='.vert'])");
        String quoted = excerpt.findElement(By.tagName("code"))
                .getText()
                .lines()
                .findFirst()
                .orElseThrow();
        excerpt.findElement(By.tagName("a")).click();
        tab.await("document.querySelector('.shown .marked') && document.querySelector('.shown .token.keyword')");
        assertThat(find(".files [aria-current]").getText()).endsWith(".vert");
        assertThat(chromium.evaluate("return document.querySelector('.shown .marked').textContent.trim()"))
                .isEqualTo(quoted.strip());
        find(".files nav a").click();
        assertThat(find(".shown code").getText()).contains("class HelloTriangle");
    }

    @Test
    void anExcerptOfAShaderBecomesItsEditorWhichIsFetchedOnlyThen() {
        open("notes/week01.html", 1280);
        assertThat(chromium.evaluate("return performance.getEntriesByType('resource').map(each => each.name).join()"))
                .asString()
                .doesNotContain("ace.js", "edit");
        WebElement edit = find(".excerpt a.edit[href*='triangle.vert']");
        edit.sendKeys(Keys.ENTER);
        tab.await("document.querySelector('iframe.editor').contentDocument.body?.dataset.drawn");
        assertThat(edit.isDisplayed()).isFalse();
        chromium.driver().switchTo().frame(find("iframe.editor"));
        assertThat(find("#tabs [aria-current]").getText()).isEqualTo("triangle.vert");
        chromium.evaluate("setTimeout(() => document.querySelector('#close').click())");
        chromium.driver().switchTo().defaultContent();
        tab.await("document.activeElement.matches('a.edit') && !document.querySelector('iframe.editor')");
    }

    @Test
    void aSolutionIsFoldedUntilTheReaderAsksForIt() {
        open("source/samples/week01/indexedquad/IndexedQuad.java.html", 360);
        assertThat(find(".solution code").isDisplayed()).isFalse();
        assertThat(find(".solution summary").getRect().width).isLessThan(360);

        find(".solution summary").click();

        assertThat(find(".solution code").isDisplayed()).isTrue();
    }

    @Test
    void searchFindsAMethodAndARuleAndTheThemeLasts() {
        open("search.html", 1280);
        String brightness = "return parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) > 128";
        Object light = chromium.evaluate(brightness);
        find("#site-theme").click();
        find("#site-query").sendKeys("pipeline.setTexture", Keys.ENTER);
        tab.await("document.querySelector(':target h3')?.textContent == 'setTexture'");
        assertThat(chromium.evaluate(brightness)).isNotEqualTo(light);
        find("#site-search").click();
        find("#site-query").sendKeys("feedback-loop", Keys.ENTER);
        tab.await("location.href.endsWith('rules.html#feedback-loop') && document.querySelector(':target')");
    }

    /** The addresses of the first three results. */
    private static List<String> search(String query) {
        find("#site-query").clear();
        find("#site-query").sendKeys(query);
        tab.await("new URLSearchParams(location.search).get('q') == arguments[0]", query);
        return chromium.driver().findElements(By.cssSelector("#site-results a:nth-child(-n+3)")).stream()
                .map(link -> link.getDomAttribute("href"))
                .toList();
    }

    @Test
    void searchReadsTheFullTextAndOffersAWayOn() {
        open("search.html?q=Z+f%C3%ADghting!", 390);
        tab.await("document.querySelector('#site-results mark')");
        assertThat(find("#site-results a[href^='notes/week'] p").getText()).containsIgnoringCase("z-fighting");
        assertThat(find("#site-ways").isDisplayed()).isFalse();
        assertThat(search("shadow acne")).anyMatch(address -> address.endsWith("#shadow-acne"));
        assertThat(search("glBindTexture")).anyMatch(address -> address.startsWith("notes/week02"));
        assertThat(search("depth test").get(0)).startsWith("notes/");
        assertThat(search("why is my screen black")).startsWith("manual/explain.html#why-is-my-screen-black");
        assertThat(search("draws with no value for vec4 tint. [uniform-never-set]"))
                .startsWith("manual/rules.html#uniform-never-set");
        assertThat(search("albedo").get(0)).startsWith("notes/glossary.html#term-");
        assertThat(search("mipmpas")).isNotEmpty();
        assertThat(find("#site-count").getText()).contains("closest");
        assertThat(search("<xqzzy> *:^~")).isEmpty();
        assertThat(find("#site-ways").getText()).contains("Notes", "Rules");

        open("notes/week01.html", 390);
        assertThat(chromium.evaluate("return performance.getEntriesByType('resource').map(entry => entry.name).join()"))
                .asString()
                .contains("site.js")
                .doesNotContain("passages.js", "search.js");
    }

    @Test
    void aPhoneHasAnOutlineAndReadableDiagramsAndWrapsFormulas() {
        open("notes/week02.html", 390);
        assertThat(find(".diagram img").getRect().width).isGreaterThan(480);
        assertThat(chromium.evaluate("""
                        const article = document.querySelector('article');
                        article.insertAdjacentHTML('beforeend', `<pre><code class=language-math>${'a + '.repeat(40)}z</code></pre>`);
                        setFormulas();
                        const set = article.lastChild;
                        return set.scrollWidth <= set.clientWidth && set.clientHeight > 60""")).isEqualTo(true);
        assertThat(find(".outline a").isDisplayed()).isFalse();
        find(".outline summary").click();
        find(".outline a:nth-of-type(3)").click();
        tab.await("""
                !document.querySelector('.outline').open
                && document.querySelector(':target').getBoundingClientRect().top
                    >= document.querySelector('.outline').getBoundingClientRect().bottom""");
    }

    @Test
    void codeFitsALaptopAndTheKeyboardsFocusShows() throws IOException {
        String overflowing =
                "return [...document.querySelectorAll('.listing')].some(code => code.scrollWidth > code.clientWidth)";
        open("samples/hello-triangle/index.html", 1366);
        assertThat(chromium.evaluate(overflowing)).isEqualTo(false);
        open("notes/week02.html", 1366);
        assertThat(chromium.evaluate(overflowing)).isEqualTo(false);
        open("notes/week02.html", 600);
        tab.actions().sendKeys(Keys.TAB).perform();
        for (String selector : List.of(".diagram a", ".listing.cut")) {
            chromium.evaluate("arguments[0].focus(); arguments[0].scrollIntoView({ block: 'center' })", find(selector));
            List<?> ring = (List<?>) chromium.evaluate("""
                    const box = arguments[0].getBoundingClientRect();
                    const accent = getComputedStyle(document.querySelector('footer a')).color;
                    return [Math.round(arguments[0].closest('figure').getBoundingClientRect().left) - 3,
                        Math.round(box.top + box.height / 2), ...accent.match(/\\d+/g).map(Number)]""", find(selector));
            int[] at = ring.stream()
                    .mapToInt(number -> ((Number) number).intValue())
                    .toArray();
            assertThat(new Color(tab.screenshot().getRGB(at[0], at[1])))
                    .as(selector)
                    .isEqualTo(new Color(at[2], at[3], at[4]));
        }
    }

    @Test
    void aFigureRunsOnlyInViewAndLeavesThePageItsWheel() {
        open("notes/week01.html", 390);
        WebElement figure = find(".live iframe");
        String state = "arguments[0].contentDocument.body?.dataset.state";
        assertThat(chromium.evaluate("return " + state, figure)).isNotEqualTo("running");
        assertThat(figure.getRect().height).isEqualTo(figure.getRect().width);
        Object place = chromium.evaluate("arguments[0].scrollIntoView({ block: 'center' }); return scrollY", figure);
        tab.await(state + " == 'running'", figure);

        tab.actions().click(figure).perform();
        tab.devTools(
                "Input.dispatchMouseEvent",
                Map.of("type", "mouseWheel", "x", 195, "y", 400, "deltaX", 0, "deltaY", 1500));
        tab.await("scrollY > arguments[1] + 1000 && " + state + " == 'paused'", figure, place);

        chromium.evaluate("arguments[0].scrollIntoView()", figure);
        find(".live a").click();
        tab.await("document.querySelector('.shown code')?.textContent.includes('class Rasterizer')");
        assertThat(find(".showing .label a").getDomAttribute("href")).contains("notes/week01.html#");
    }

    @Test
    void aMethodsSourceOpensAtItsLineAndLeadsBack() {
        String method = "api/easel/Pipeline.html#setTexture(java.lang.String,easel.Texture)";
        open(method, 1280);
        find(":target .source").click();
        tab.await("scrollY > 0 && document.querySelector('.marked')?.getBoundingClientRect().bottom < innerHeight");
        assertThat(find(".marked").getText()).contains("void setTexture(String");
        find(".back").click();
        tab.await("location.href.endsWith(arguments[0])", method);

        open("source/gl-abstractions/core/src/main/java/easel/Pipeline.java.html?from=javascript:api/x.html", 1280);
        assertThat(chromium.driver().findElements(By.className("back"))).isEmpty();
    }

    @Test
    void aRebuildDoesOnlyWhatChangedAndOutlastsAnEndlessLoop() throws IOException {
        Path again = root.resolve("again");
        Path edited = students.resolve("student 02/green");
        Path copy = obedient("../copies/green", "go");
        Object[] command = {"web", "hello-triangle", edited, copy, "-o", again};
        assertThat(easel(command).status()).isZero();
        Map<Path, FileTime> written = times(again);
        assertThat(easel(command).err()).isEqualToIgnoringNewLines("Building a site of 3 scenes...");
        assertThat(times(again)).isEqualTo(written);

        scene(copy, OBEDIENT.replace("told to", UUID.randomUUID().toString()));
        assertThat(easel(command).err()).containsOnlyOnce("compiled").contains("demo-2: compiled");
        Map<Path, FileTime> changed = times(again);
        changed.entrySet().removeAll(written.entrySet());
        assertThat(changed.keySet()).isNotEmpty().allMatch(file -> file.startsWith(again.resolve("samples/demo-2")));

        Files.writeString(copy.resolve("order.txt"), "loop");
        Result looped = easel("web", "hello-triangle", edited, copy, "-o", again, "--time-limit", 2);
        assertThat(looped.status()).isEqualTo(1);
        assertThat(looped.err()).contains("demo-2: failed", "endless loop");
        assertThat(again.resolve("samples").toFile().list()).containsExactlyInAnyOrder("hello-triangle", "demo");

        Files.writeString(again.resolve("index.html"), "edited");
        assertThat(easel(command).err()).startsWith("Nothing was written");
        assertThat(again.resolve("index.html")).hasContent("edited");
    }

    private static Map<Path, FileTime> times(Path folder) throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        for (Path file : Crawl.filesIn(folder)) {
            times.put(file, Files.getLastModifiedTime(file));
        }
        times.remove(folder.resolve(".easel-files"));
        return times;
    }
}
