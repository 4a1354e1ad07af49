package easel.build;

import static org.assertj.core.api.Assertions.assertThat;

import easel.desktop.ContextKind;
import easel.desktop.GlContext;
import easel.testing.EditedSample;
import easel.testing.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code new --starter} hands a student builds and runs, with no error or hint. */
class StartersTest {
    static List<SceneSource> samplesWithExercises() throws IOException {
        List<SceneSource> found = new ArrayList<>();
        for (SceneSource source : Sample.sources()) {
            if (new SceneCopy(source, "starter", true).hasTasks()) {
                found.add(source);
            }
        }
        return found;
    }

    @ParameterizedTest
    @MethodSource("samplesWithExercises")
    void buildsAndRuns(SceneSource source, @TempDir Path folder) throws IOException {
        Handout handout = Handout.starter(Checkout.locate(), source, Assertions::fail);
        assertThat(handout.leftBehind()).containsOnly("reference.png");
        assertRuns(new SceneCopy(source, handout, "my " + source.name(), true).writeInto(folder.resolve("starter")));
        for (int step = 2; step <= EditedSample.stepsOf(source); step++) {
            assertRuns(new EditedSample(source, folder.resolve("step" + step), step).folder());
        }
    }

    private static void assertRuns(Path scene) throws IOException {
        Sample starter = Sample.of(scene.toString());
        try (GlContext context = GlContext.headless(ContextKind.ES)) {
            assertThat(starter.backend(context)
                            .render(starter.setup(), 64, 36, 2)
                            .width())
                    .isEqualTo(64);
        }
    }
}
