package easel.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.Exercises.Line;
import easel.build.Exercises.Part;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The markers of exercises, their steps, tasks and hints. */
class ExercisesTest {
    private static final String STEPS = """
            given();
              // exercise, step 2: Draw.
              // task: Twice.
              // hint: Use a loop.
              draw();
              // hint: An ordinary comment, since code is above it.
              // end exercise
            // exercise: Clear.
            clear();
            // starter: nothing();
            // end exercise
            // task: An ordinary comment.
            """;

    @Test
    void aStarterHasTheTasksOfItsStepAndTheLaterOnes() {
        assertThat(Exercises.starter("A.java", STEPS)).isEqualTo("""
                given();
                  // TODO: Step 2. Draw.
                  // Twice.
                // TODO: Clear.
                nothing();
                // task: An ordinary comment.
                """);
        assertThat(Exercises.starter("A.java", STEPS.replace("\n", "\r\n"), 2)).isEqualTo("""
                given();
                  // TODO: Step 2. Draw.
                  // Twice.
                clear();
                // task: An ordinary comment.
                """);
        assertThat(Exercises.solved("A.java", STEPS)).isEqualTo("""
                given();
                  draw();
                  // hint: An ordinary comment, since code is above it.
                clear();
                // task: An ordinary comment.
                """);
    }

    @Test
    void aHintBelongsToItsStep() {
        assertThat(Exercises.lines(STEPS))
                .filteredOn(line -> line.part() == Part.HINT)
                .containsExactly(new Line(4, "Use a loop.", Part.HINT, 2));
        Exercises.requireExactMarkers("A.java", STEPS);
    }

    @Test
    void aFileFromBeforeThereWereStepsGivesTheSameStarter() {
        String source = """
                //Exercise: Add.
                // A comment of the solution.
                a = b + c;
                //starter: a = 0;
                // End exercise\s
                    // exercise: Subtract.
                    d = b - c;
                    // end exercise
                """;
        assertThat(Exercises.starter("a.frag", source)).isEqualTo("// TODO: Add.\na = 0;\n    // TODO: Subtract.\n");
        assertThat(Exercises.starter("a.frag", source, 2)).isEqualTo(Exercises.solved("a.frag", source));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// exercise step 2: Add.",
                "// exercise, step two: Add.",
                "// exercise, step 0: Add.",
                "// exercise, step 100: Add.",
                "// exercise, step 2 Add.",
                "// exercise,step 2: Add.",
                "// exercise (step 2): Add.",
                "// excercise, step 2: Add.",
                "// exercize step 2: Add.",
                "/* exercise, step 2: Add. */",
                "int a; // exercise, step 2: Add."
            })
    void refusesWhatIsNearlyAStepsMarker(String line) {
        assertThatThrownBy(() -> Exercises.requireExactMarkers("A.java", "given();\n" + line))
                .hasMessageContaining("A.java:2: error:", "is nearly an exercise marker")
                .hasMessageContaining("// exercise, step N: ...");
    }

    @Test
    void refusesAStepWithNoneBeforeIt() {
        assertThatThrownBy(() -> Exercises.requireEveryStep(
                        "demo", List.of(STEPS, "// exercise, step 4: Add.\n// end exercise")))
                .hasMessageContaining("demo has a step 4, but no step 3");
        Exercises.requireEveryStep("demo", List.of(STEPS));
    }
}
