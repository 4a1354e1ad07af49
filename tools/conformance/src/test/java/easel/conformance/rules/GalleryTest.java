package easel.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.script.Flavor;
import easel.conformance.rules.Platforms.Told;
import easel.conformance.web.SharedChromium;
import easel.desktop.SceneTraces;
import easel.gl.Format;
import easel.gl.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every broken scene on both backends, and in the browser in both kinds of script. */
@ExtendWith(SharedChromium.class)
class GalleryTest {
    private static final List<Mistake> GALLERY = Gallery.all();
    private static final Path ROOT = Checkout.locate().root();
    private static final Path SOURCES = ROOT.resolve("tools/conformance/src/test/java/easel/conformance/rules");
    private static final Pattern ENDING = Pattern.compile("\n  at \\S+\\((\\w+\\.java):(\\d+)\\) +\\[[a-z-]+]$");

    private static Platforms platforms;
    /** Each page takes the browser's one tab, so the published one runs all its scenes at once. */
    private static List<Told> toldWhenPublished;

    @BeforeAll
    static void open(Chromium chromium, @TempDir Path folder) throws IOException {
        try (Platforms published =
                new Platforms(chromium, Files.createDirectory(folder.resolve("published")), Flavor.PUBLISHED)) {
            toldWhenPublished = IntStream.range(0, GALLERY.size())
                    .mapToObj(number -> published.inBrowser("mistake", number))
                    .toList();
        }
        platforms = new Platforms(chromium, folder);
    }

    @AfterAll
    static void close() {
        platforms.close();
    }

    static List<Mistake> mistakes() {
        return GALLERY;
    }

    static Stream<Mistake> hints() {
        return GALLERY.stream().filter(mistake -> mistake.rule().isHint());
    }

    @Test
    void everyRuleHasAScene() {
        assertThat(GALLERY).extracting(Mistake::rule).contains(Rule.values());
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void bothBackendsNameTheMistakeAndItsLine(Mistake mistake) throws IOException {
        String desktop = onlyReport(mistake, onDesktop(mistake, false));
        String browser = onlyReport(mistake, platforms.inBrowser("mistake", GALLERY.indexOf(mistake)));

        for (String report : List.of(desktop, browser)) {
            assertThat(report).endsWith("[" + mistake.rule().id() + "]");
            assertThat(report.substring(0, report.indexOf(mistake.rule().statement())))
                    .contains(mistake.names().replace(Mistake.VARIES, "").split("\\|"));
        }
        if (!mistake.names().startsWith(Mistake.VARIES)) {
            assertThat(browser).isEqualTo(desktop);
        }
        assertEndsOnMarkedLine(mistake, desktop);
        // WebGL says only that some call of the frame failed.
        if (mistake.rule() != Rule.DRIVER_ERROR) {
            assertEndsOnMarkedLine(mistake, browser);
        }
        // A published script knows no lines, so it numbers the objects that have no label.
        String published = onlyReport(mistake, toldWhenPublished.get(GALLERY.indexOf(mistake)));
        assertThat(published.replaceAll("\"#\\d+\"", "UNLABELED"))
                .isEqualTo(browser.replaceAll("\"\\w+\\.java:\\d+\"", "UNLABELED")
                        .replaceAll("at \\S+\\(\\w+\\.java:\\d+\\) +(?=\\[)| at \\S+\\.java:\\d+\\)(?=\\.)", ""));
    }

    @ParameterizedTest
    @MethodSource("hints")
    void aSceneCanSilenceAHint(Mistake mistake) {
        Told nothing = new Told(null, List.of());

        assertThat(onDesktop(mistake, true)).isEqualTo(nothing);
        assertThat(platforms.inBrowser("silenced", GALLERY.indexOf(mistake))).isEqualTo(nothing);
    }

    @Test
    void anErrorCannotBeSilenced() {
        assertThat(onDesktop(GALLERY.get(0), true).error()).contains("only hints can be silenced");
    }

    /** A page has one thread, so only the desktop can make this mistake. */
    @Test
    void anotherThreadIsRefused() {
        List<Throwable> thrown = new ArrayList<>();
        Mistake mistake = new Mistake(Rule.WRONG_THREAD, "a loader thread", "", kit -> {
            CompletableFuture.runAsync(() -> kit.texture(Format.RGBA8), task -> new Thread(task, "loader").start())
                    .handle((nothing, failure) -> thrown.add(failure.getCause()))
                    .join();
        });

        assertThat(onDesktop(mistake, false).error()).isNull();
        assertThat(SceneTraces.report(thrown.get(0))).contains("\"loader\"").endsWith("[wrong-thread]");
    }

    @Test
    void theManualListsTheRules() throws IOException {
        Path file = ROOT.resolve("docs/rules.md");
        String page = Files.readString(file).replace("\r\n", "\n");
        String current = page.substring(0, page.indexOf(RulesPage.MARKER))
                + RulesPage.list(GALLERY, mistake -> onlyReport(mistake, onDesktop(mistake, false)));
        if (Boolean.getBoolean("easel.update")) {
            Files.writeString(file, current);
        } else {
            assertThat(page)
                    .as("docs/rules.md; run this test with -Deasel.update=true")
                    .isEqualTo(current);
        }
    }

    private static Told onDesktop(Mistake mistake, boolean silenced) {
        return platforms.onDesktop(backend -> mistake.run(backend, silenced, backend::endFrame));
    }

    private static String onlyReport(Mistake mistake, Told told) {
        if (mistake.rule().isHint()) {
            assertThat(told.error()).isNull();
            assertThat(told.hints()).hasSize(1);
            return told.hints().get(0);
        }
        assertThat(told.error()).isNotNull();
        return told.error();
    }

    private static void assertEndsOnMarkedLine(Mistake mistake, String report) throws IOException {
        Matcher ending = ENDING.matcher(report);
        assertThat(ending.find()).as(report).isTrue();
        List<String> upToIt =
                Files.readAllLines(SOURCES.resolve(ending.group(1))).subList(0, Integer.parseInt(ending.group(2)));
        String source = String.join("\n", upToIt);

        assertThat(source.substring(Math.max(0, source.lastIndexOf("gallery.add("))))
                .as(report)
                .contains('"' + mistake.title() + '"')
                .endsWith(Mistake.MARK);
    }
}
