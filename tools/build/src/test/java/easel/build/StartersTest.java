package easel.build;

import static org.assertj.core.api.Assertions.assertThat;

import easel.testing.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code new --starter} hands a student builds, with no warning. {@code AnswersTest} runs each of its steps. */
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
    void builds(SceneSource source, @TempDir Path folder) throws IOException {
        Handout handout = Handout.starter(Checkout.locate(), source, Assertions::fail);
        assertThat(handout.leftBehind()).containsOnly("reference.png");
        Path copy = new SceneCopy(source, handout, "my " + source.name(), true).writeInto(folder.resolve("starter"));
        assertThat(Sample.of(copy.toString()).setup()).isNotNull();
    }
}
