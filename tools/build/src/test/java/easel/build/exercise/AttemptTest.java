package easel.build.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.Checkout;
import easel.build.CourseSettings;
import easel.build.SceneCopy;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.exercise.Attempt.Feedback;
import easel.build.exercise.Attempt.Occasion;
import easel.testing.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a student is told, on a course of one sample whose three steps each change the color of the whole picture. */
class AttemptTest {
    private static final String SAMPLE = """
            @Tweak(min = 0, max = 1) private float level = 0.4f;
            public Demo(Gpu gpu) {}
            public void draw(Frame frame) {
                float red = 0, green = 0, blue = 0;
                // exercise, step 1: Set red to level.
                // task: Use no number.
                // hint: Assign.
                // hint: Write red = level.
                red = level;
                // end exercise

                // exercise, step 2: Set green to half of red.
                // hint: Divide.
                green = red / 2;
                // starter: green = 0;
                // end exercise
                // exercise, step 3: Set blue to 1.
                blue = 1;
                // end exercise
                frame.backbuffer().begin(Clear.color(red, green, blue));
            }""";

    @TempDir
    static Path root;

    private static Checkout checkout;
    private static SceneSource sample;
    private static Judge judge;

    private Path file;
    private String starter;

    @BeforeAll
    static void drawTargets() throws IOException {
        checkout = new Checkout(root.toRealPath());
        sample = SceneFinder.at(Scenes.scene(checkout.samples().resolve("week01/demo"), SAMPLE))
                .get(0);
        judge = new Judge(checkout, Exercise.of(sample), () -> {});
    }

    @BeforeEach
    void copy(@TempDir Path folder) throws IOException {
        file = new SceneCopy(sample, "mine", true)
                .with(Attempt.filesFor(checkout, sample, true, false))
                .writeInto(folder);
        starter = Files.readString(file);
    }

    private void write(String one, String two, String three) throws IOException {
        Files.writeString(
                file,
                starter.replace("no number.\n", "no number.\n    " + one + "\n")
                        .replace("green = 0;\n", two + "\n")
                        .replace("blue to 1.\n", "blue to 1.\n    " + three + "\n"));
    }

    private Feedback judge(Occasion occasion) throws IOException {
        Attempt attempt = Attempt.of(checkout, SceneFinder.at(file).get(0));
        return attempt.conclude(judge.judge(attempt.copy()).verdict(), occasion);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''             | green = 0;           | ''          | Step 1 of 3 is next.
            red = 0.4f;    | green = 0;           | ''          | Step 1 of 3 is not right yet.
            red = level;   | green = 0;           | ''          | Step 1 is solved. Step 2 of 3 is next.
            red += level;  | green = .501f * red; | ''          | Steps 1 and 2 are solved. Step 3 of 3 is next.
            red = level;   | green = red / 2;     | blue = 1;   | The exercise is solved.
            red = level;   | green = red / 2;     | blue = .5f; | Steps 1 and 2 are solved. Step 3 of 3 is not right yet.
            red = level;   | green = red;         | blue = 1;   | Step 1 is solved. Step 2 of 3 is not right yet.
            red = 1;       | green = red / 2;     | blue = 1;   | Step 1 of 3 is not right yet.
            ''             | green = 0;           | blue = 1;   | Step 1 of 3 is next.
            red = level;   | red = 0;             | ''          | Step 1 is solved. Step 2 of 3 is not right yet.
            """)
    void namesTheFirstStepThatIsNotRight(String one, String two, String three, String heading) throws IOException {
        write(one, two, three);
        assertThat(judge(Occasion.CHECK).heading()).isEqualTo(heading);
    }

    @Test
    void blamesNoStepWhenALaterOneCannotBeLeftOut() throws IOException {
        write("red = level;", "green = red / 2;", "blue = 0.5f;");
        Files.writeString(file, Files.readString(file).replace("green, blue))", "green, blue + 0.1f))"));
        Feedback feedback = judge(Occasion.CHECK);
        assertThat(feedback.heading()).contains("somewhere in steps 1 to 3");
        assertThat(feedback.details()).last().asString().contains("no TODO asks about, at Mine.java:");
    }

    @Test
    void givesOneMoreHintForEachChangedAttempt() throws IOException {
        Feedback first = judge(Occasion.CHECK);
        assertThat(first.details()).first().isEqualTo("Mine.java: Set red to level. Use no number.");
        assertThat(first.hints()).hasSize(2).first().isEqualTo("Hint 1 of 2: Assign.");
        write("// Thinking.", "green = 0;", "");
        assertThat(judge(Occasion.CHECK).hints()).isEqualTo(first.hints());
        write("red = 1;", "green = 0;", "");
        assertThat(judge(Occasion.SAVE).hints()).noneMatch(hint -> hint.startsWith("Hint 2"));
        assertThat(judge(Occasion.CHECK).hints())
                .containsExactly("Hint 1 of 2: Assign.", "Hint 2 of 2: Write red = level.");
        write("red = level;", "green = 0;", "");
        assertThat(judge(Occasion.CHECK).hints()).noneMatch(hint -> hint.startsWith("Hint"));
        assertThat(judge(Occasion.CHECK).hints()).containsExactly("Hint 1 of 1: Divide.");
    }

    @Test
    void marksWithNoHintAndChangesNoFile() throws IOException {
        write("red = level;", "green = 1;", "");
        byte[] record = Files.readAllBytes(file.resolveSibling(CopyRecord.FILE));
        assertThat(judge(Occasion.MARKING).hints()).isEmpty();
        assertThat(file.resolveSibling(CopyRecord.FILE)).hasBinaryContent(record);
    }

    @Test
    void givesNoHintInAnExam() throws IOException {
        new CourseSettings(true).apply();
        try {
            assertThat(judge(Occasion.CHECK).hints()).isEmpty();
        } finally {
            new CourseSettings(false).apply();
        }
    }

    @Test
    void someoneWhoHasFinishedMayPlay() throws IOException {
        write("red = level;", "green = red / 2;", "blue = 1;");
        Files.writeString(file.resolveSibling("Tweaks.txt"), "level = 0.9\n");
        assertThat(judge(Occasion.SAVE).heading()).isEqualTo("The exercise is solved.");
        write("red = 1;", "green = red / 2;", "blue = 1;");
        Feedback feedback = judge(Occasion.CHECK);
        assertThat(feedback.toString()).contains("solved this exercise earlier").doesNotContain("Step", "Hint");
        assertThat(CopyRecord.in(file.getParent()).solved()).isTrue();
    }

    @Test
    void theRecordSurvivesEditorsAndGit() throws IOException {
        Path record = file.resolveSibling(CopyRecord.FILE);
        CopyRecord written = CopyRecord.in(file.getParent());
        String text = Files.readString(record);
        assertThat(text).contains("sample = demo").doesNotContain("/", "\\");
        Files.writeString(record, "\uFEFF" + text.replace("\n", " \r\n") + "<<<<<<< HEAD\ndone = x\n=======\n");
        assertThat(CopyRecord.in(file.getParent())).isEqualTo(written);
        Files.writeString(record, text.replace("format = 1", "format = 2"));
        assertThatThrownBy(() -> CopyRecord.in(file.getParent())).hasMessageContaining("format version 2");
        Files.writeString(record, text.replace("= demo", "= ../demo"));
        assertThatThrownBy(() -> CopyRecord.in(file.getParent())).hasMessageContaining("does not say which exercise");
        Files.writeString(record, text.replace("= demo", "= gone"));
        assertThatThrownBy(() -> judge(Occasion.CHECK)).hasMessageContaining("\"gone\", which is not in");
    }

    @Test
    void onlyTheCoursesOwnSamplesLeaveARecord(@TempDir Path elsewhere) throws IOException {
        SceneSource secret = SceneFinder.at(Scenes.scene(elsewhere, SAMPLE)).get(0);
        assertThat(Attempt.filesFor(checkout, secret, true, true)).isEmpty();
        assertThat(Attempt.filesFor(checkout, sample, false, true)).isEmpty();
        assertThat(Attempt.filesFor(checkout, SceneFinder.at(file).get(0), false, false))
                .containsOnlyKeys(CopyRecord.FILE);
    }

    @Test
    void aProjectCarriesItsSample(@TempDir Path project) throws IOException {
        Path scene = new SceneCopy(sample, "mine", true)
                .with(Attempt.filesFor(checkout, sample, true, true))
                .writeInto(project.resolve("src/main/java"));
        Attempt attempt =
                Attempt.of(Checkout.project(project), SceneFinder.at(scene).get(0));
        assertThat(attempt.exercise().sample().file()).startsWith(project);
        assertThat(attempt.exercise().sources()).isEqualTo(Exercise.of(sample).sources());
    }
}
