package easel.rules;

import static org.assertj.core.api.Assertions.assertThat;

import easel.gl.Format;
import easel.gl.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the gallery without a driver. The GalleryTest of tools/conformance runs it on the real backends. */
class RulesTest {
    static Stream<Mistake> mistakes() {
        return Gallery.all().stream().filter(mistake -> !mistake.needsRealBackend());
    }

    static Stream<Mistake> hints() {
        return mistakes().filter(mistake -> mistake.rule().isHint());
    }

    /** Only a real compiler reads a struct, or refuses to link. */
    static Stream<CorrectScene> correctScenes() {
        return CorrectScene.all().stream().filter(scene -> !scene.title().matches(".*(struct|failed relink).*"));
    }

    @Test
    void everyRuleHasAScene() {
        assertThat(Gallery.all()).extracting(Mistake::rule).contains(Rule.values());
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void theReportNamesTheMistakeAndItsLine(Mistake mistake) throws IOException {
        run(mistake, false).assertBlamesMarkedLine(mistake, Path.of(""));
    }

    @ParameterizedTest
    @MethodSource("correctScenes")
    void aCorrectSceneIsToldNothing(CorrectScene scene) {
        assertThat(Told.withoutDriver(backend -> scene.run(backend, Kit::nextFrame)))
                .isEqualTo(Told.NOTHING);
    }

    @ParameterizedTest
    @MethodSource("hints")
    void aSceneCanSilenceAHint(Mistake mistake) {
        assertThat(run(mistake, true)).isEqualTo(Told.NOTHING);
    }

    @Test
    void anErrorCannotBeSilenced() {
        assertThat(run(Gallery.all().get(0), true).error())
                .contains("only hints can be silenced")
                .doesNotContain("GL");
    }

    @Test
    void aSamplerBehindAFalseFlagIsToldThatItNeedsATexture() {
        Mistake mistake = mistakes()
                .filter(each -> each.toString().contains("false flag"))
                .findFirst()
                .orElseThrow();
        assertThat(run(mistake, false).error()).contains("needs a texture, even in a branch that never runs");
    }

    /** It is not in the gallery, because a page has only one thread. */
    @Test
    void anotherThreadIsRefused() {
        List<Throwable> thrown = new ArrayList<>();
        Mistake mistake = new Mistake(Rule.WRONG_THREAD, "a loader thread", "", kit -> {
            CompletableFuture.runAsync(() -> kit.texture(Format.RGBA8), task -> new Thread(task, "loader").start())
                    .handle((nothing, failure) -> thrown.add(failure.getCause()))
                    .join();
        });

        assertThat(run(mistake, false).error()).isNull();
        assertThat(thrown.get(0)).hasMessageContaining("\"loader\"").hasMessageEndingWith("[wrong-thread]");
    }

    private static Told run(Mistake mistake, boolean silenced) {
        return Told.withoutDriver(backend -> mistake.run(backend, silenced, Kit::nextFrame));
    }
}
