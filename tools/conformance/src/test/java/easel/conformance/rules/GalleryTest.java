package easel.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.Gpu;
import easel.Pipeline;
import easel.UniformBuffer;
import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.Replies;
import easel.build.script.Flavor;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.rules.CorrectScene;
import easel.rules.Gallery;
import easel.rules.Kit;
import easel.rules.Mistake;
import easel.rules.Told;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the gallery on both backends. A broken scene also runs in a published script, and without a driver. */
@ExtendWith(SharedChromium.class)
class GalleryTest {
    private static final List<Mistake> GALLERY = Gallery.all();
    private static final Path ROOT = Checkout.locate().root();
    private static final Path CORE = ROOT.resolve("gl-abstractions/core");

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

    @ParameterizedTest
    @MethodSource("mistakes")
    void bothBackendsNameTheMistakeAndItsLine(Mistake mistake) throws IOException {
        Told desktop = onDesktop(mistake, false);
        Told inBrowser = platforms.inBrowser("mistake", GALLERY.indexOf(mistake));
        String browser = inBrowser.reportOf(mistake);

        desktop.assertBlamesMarkedLine(mistake, CORE);
        // WebGL says only that some call of the frame failed.
        if (mistake.rule() != Rule.DRIVER_ERROR) {
            inBrowser.assertBlamesMarkedLine(mistake, CORE);
        }
        if (!mistake.names().startsWith(Mistake.VARIES)) {
            assertThat(browser).isEqualTo(desktop.reportOf(mistake));
        }
        if (!mistake.needsRealBackend()) {
            assertThat(Told.withoutDriver(backend -> mistake.run(backend, false, Kit::nextFrame)))
                    .isEqualTo(desktop);
        }
        // A published script knows no lines, so it numbers the objects that have no label.
        String published = toldWhenPublished.get(GALLERY.indexOf(mistake)).only(mistake.rule());
        assertThat(published.replaceAll("\"#\\d+\"", "UNLABELED"))
                .isEqualTo(browser.replaceAll("\"\\w+\\.java:\\d+\"", "UNLABELED")
                        .replaceAll("at \\S+\\(\\w+\\.java:\\d+\\) +(?=\\[)| at \\S+\\.java:\\d+\\)(?=\\.)", ""));
    }

    @ParameterizedTest
    @MethodSource("hints")
    void aSceneCanSilenceAHint(Mistake mistake) {
        assertThat(onDesktop(mistake, true)).isEqualTo(Told.NOTHING);
        assertThat(platforms.inBrowser("silenced", GALLERY.indexOf(mistake))).isEqualTo(Told.NOTHING);
    }

    /** The checks skip what has passed before. This needs a driver that keeps a buffer's bytes. */
    @Test
    void aBlockThatWasJustWrittenIsStillHeldToItsBuffer() {
        Consumer<Kit> draw = kit -> {
            Gpu gpu = kit.gpu;
            Pipeline pipeline = kit.pipeline(Kit.shading("uniform Paint { vec4 tint; };", "tint"));
            UniformBuffer paint = UniformBuffer.create(gpu, pipeline.blockLayout("Paint"));
            UniformBuffer other = UniformBuffer.create(gpu, pipeline.blockLayout("Paint"));
            paint.setVec4("tint", 1, 1, 1, 1);
            assertThat(paint.readBytes()).isNotEqualTo(new byte[16]);
            assertThat(other.readBytes()).isEqualTo(new byte[16]);

            gpu.gl().bufferData(Gl.UNIFORM_BUFFER, 12, Gl.DYNAMIC_DRAW);
            other.setVec4("tint", 1, 1, 1, 1);
            assertThatThrownBy(other::readBytes).hasMessageEndingWith("[buffer-range]");
            gpu.gl().bufferData(Gl.UNIFORM_BUFFER, 16, Gl.DYNAMIC_DRAW);
            other.close();
            assertThatThrownBy(other::readBytes).hasMessageEndingWith("[use-after-close]");
        };

        assertThat(platforms.onDesktop(backend -> Kit.run(backend, gpu -> {}, draw, 1, new Watched(backend::endFrame))))
                .isEqualTo(Told.NOTHING);
    }

    @ParameterizedTest
    @MethodSource("easel.rules.CorrectScene#all")
    void aCorrectSceneIsToldNothingAndGivesOneAnswerOnBothBackends(CorrectScene scene) {
        Told told = platforms.onDesktop(backend ->
                assertThat(scene.run(backend, new Watched(backend::endFrame))).isEqualTo(scene.expected()));
        int number =
                CorrectScene.all().stream().map(CorrectScene::title).toList().indexOf(scene.title());
        Replies replies = platforms.run("correct", number);

        assertThat(told).isEqualTo(Told.NOTHING);
        assertThat(replies.texts()).isEqualTo(Map.of("answer", scene.expected()));
        assertThat(replies.hints()).isEmpty();
    }

    @Test
    void theManualListsTheRules() throws IOException {
        Path file = ROOT.resolve("docs/rules.md");
        String page = Files.readString(file).replace("\r\n", "\n");
        String current = page.substring(0, page.indexOf(RulesPage.MARKER))
                + RulesPage.list(GALLERY, mistake -> onDesktop(mistake, false).reportOf(mistake));
        if (Boolean.getBoolean("easel.update")) {
            Files.writeString(file, current);
        } else {
            assertThat(page)
                    .as("docs/rules.md; run this test with -Deasel.update=true")
                    .isEqualTo(current);
        }
    }

    private static Told onDesktop(Mistake mistake, boolean silenced) {
        return platforms.onDesktop(backend -> mistake.run(backend, silenced, new Watched(backend::endFrame)));
    }
}
