package easel.build.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Suppliers;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.desktop.Images;
import easel.testing.EditedSample;
import easel.testing.Sample;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every exercise's steps can be told apart, its right answers pass, and the usual wrong ones fail. */
class AnswersTest {
    private static final Checkout CHECKOUT = Checkout.locate();
    private static final Path ANSWERS = CHECKOUT.root().resolve("tools/build/src/test/answers");

    @TempDir
    Path temporary;

    @Test
    void everyAnswerIsInTheFileOfItsWeek() throws IOException {
        List<Syllabus.Entry> entries = Syllabus.of(CHECKOUT);
        try (Stream<Path> files = Files.list(ANSWERS)) {
            for (Path file : files.toList()) {
                assertThat(entries.stream()
                                .filter(entry -> file.endsWith(entry.week() + ".txt"))
                                .map(Syllabus.Entry::name))
                        .as(file.toString())
                        .containsAll(
                                Answer.in(file).stream().map(Answer::sample).toList());
            }
        }
    }

    /** A stream, so that one exercise's pictures are in memory at a time. */
    @TestFactory
    Stream<DynamicTest> answers() throws IOException {
        List<SceneSource> chosen = Sample.sources();
        return Syllabus.of(CHECKOUT).stream()
                .filter(entry -> entry.week().startsWith(System.getProperty("answers", "")))
                .filter(entry -> chosen.contains(entry.exercise().sample()))
                .flatMap(entry -> unchecked(() -> testsOf(entry)).stream());
    }

    private List<DynamicTest> testsOf(Syllabus.Entry entry) throws IOException {
        Exercise exercise = entry.exercise();
        Supplier<Judge> judge = Suppliers.memoize(() -> unchecked(() -> new Judge(CHECKOUT, exercise, () -> {})));
        List<DynamicTest> tests = new ArrayList<>();
        tests.add(dynamicTest(entry.name() + ": each step runs cleanly, and is told from the others", () -> {
            for (int step = 0; step <= exercise.steps(); step++) {
                assertThat(judge.get().stepOfTarget(step))
                        .as("the steps that count as solved in %s, once %d are", entry.name(), step)
                        .isEqualTo(step);
                assertThat(judge.get().adviceAt(step))
                        .as("the warnings and hints of %s, once %d steps are solved", entry.name(), step)
                        .isEmpty();
            }
        }));
        Path file = ANSWERS.resolve(entry.week() + ".txt");
        List<Answer> answers = new ArrayList<>(Files.exists(file) ? Answer.in(file) : List.of());
        answers.removeIf(answer -> !answer.sample().equals(entry.name()));
        tests.add(dynamicTest(
                entry.name() + ": it has a right answer to every step, and a wrong one",
                () -> assertThat(answers)
                        .as("the answers in %s", file)
                        .anyMatch(answer -> answer.right() && answer.first() == 1 && answer.step() == exercise.steps())
                        .anyMatch(answer -> !answer.right())));
        for (Answer answer : answers) {
            tests.add(dynamicTest(answer.toString(), () -> check(answer, exercise, judge.get())));
        }
        return tests;
    }

    private void check(Answer answer, Exercise exercise, Judge judge) throws IOException {
        Path folder = temporary.resolve(answer.sample());
        if (!Files.exists(folder)) {
            new EditedSample(exercise.sample(), folder, 1);
        }
        answer.writeInto(folder, exercise);
        Judge.Result result = judge.judge(SceneFinder.at(folder).get(0));
        int expected = answer.right() ? answer.step() : answer.step() - 1;
        Path pictures = CHECKOUT.root().resolve("tools/build/target/answers");
        if (result.verdict().done() != expected) {
            String name = answer.toString().replaceAll("\\W+", "-");
            Images.write(result.yours(), Files.createDirectories(pictures).resolve(name + "-yours.png"));
            Images.write(result.target(), pictures.resolve(name + "-target.png"));
            Images.write(result.difference(), pictures.resolve(name + "-difference.png"));
        }
        assertThat(result.verdict().done())
                .as("the steps solved by \"%s\": %s; see %s", answer, result.verdict(), pictures)
                .isEqualTo(expected);
    }

    private interface Work<T> {
        T run() throws IOException;
    }

    private static <T> T unchecked(Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
