package easel.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.build.browser.Replies;
import easel.rules.CorrectScene;
import easel.rules.Told;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A correct program never trips a rule, and gets the same answers on both backends. */
@ExtendWith(SharedChromium.class)
class CorrectScenesTest {
    private static final List<CorrectScene> SCENES = CorrectScene.all();

    private static Platforms platforms;

    @BeforeAll
    static void open(Chromium chromium, @TempDir Path folder) throws IOException {
        platforms = new Platforms(chromium, folder);
    }

    @AfterAll
    static void close() {
        platforms.close();
    }

    static List<CorrectScene> scenes() {
        return SCENES;
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void onDesktop(CorrectScene scene) {
        Told told = platforms.onDesktop(backend ->
                assertThat(scene.run(backend, new Watched(backend::endFrame))).isEqualTo(scene.expected()));

        assertThat(told).isEqualTo(Told.NOTHING);
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void inChromium(CorrectScene scene) {
        Replies replies = platforms.run("correct", SCENES.indexOf(scene));

        assertThat(replies.texts()).isEqualTo(Map.of("answer", scene.expected()));
        assertThat(replies.hints()).isEmpty();
    }
}
