package easel.cli;

import static easel.testing.Commands.easel;
import static easel.testing.Commands.startEasel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.Exercises;
import easel.testing.ChildProcess;
import easel.testing.ChildProcess.Result;
import easel.testing.Colors;
import easel.testing.VirtualDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One exercise from {@code new} to solved, through the commands. */
class ExerciseCommandsTest {
    private static final String SHADER = "postcard.frag";
    private static final int STARTERS_GRAY = 0x808080;

    @TempDir
    Path temporary;

    private Path folder;

    @BeforeEach
    void start() throws IOException {
        // Moved, as a student may move it.
        easel("new", temporary.resolve("mine"), "--from", "hello-texture", "--starter");
        folder = Files.move(temporary.resolve("mine"), temporary.resolve("my postcard"))
                .toRealPath();
    }

    private void solve() throws IOException {
        Path solution = Checkout.locate().samples().resolve("week02/hellotexture/" + SHADER);
        Files.writeString(
                folder.resolve(SHADER),
                Exercises.solved(SHADER, Files.readString(solution)).replace("\n", "\r\n"));
    }

    @Test
    void checkFailsUntilItIsSolved() throws IOException {
        Path report = temporary.resolve("report");
        Result unsolved = easel("check", folder, "-o", report);
        assertThat(unsolved.status()).isEqualTo(1);
        assertThat(unsolved.out()).startsWith("unsolved").contains(SHADER + ": ", "Hint 1 of");
        assertThat(report.resolve("index.html")).content().contains("-yours.png", "-target.png", "-difference.png");

        solve();
        Result solved = easel("check", folder, "-o", report);
        assertThat(solved.status()).isZero();
        assertThat(solved.out()).startsWith("solved").contains("The exercise is solved.");
        assertThat(easel("exercises").out()).containsPattern("(?s)Week 2.* hello-texture +1 step +solved.*Week 3");
        assertThat(easel("exercises", "start", "hello-texture").out()).contains("You have solved hello-texture");
    }

    @Test
    void exercisesRefusesWhatItDoesNotKnow() {
        assertThat(easel("exercises", "start", "hello-textur").err()).contains("Did you mean", "hello-texture");
        assertThat(easel("exercises", "start").status()).isEqualTo(2);
    }

    @Test
    void aWindowShowsTheTargetAndNoticesTheSave() throws Exception {
        try (VirtualDesktop desktop = new VirtualDesktop(Files.createDirectory(temporary.resolve("desktop")));
                ChildProcess run = startEasel(desktop.environment(), "run", folder, "--size", "480x270")) {
            desktop.window("mine");
            awaitMessage(run, "not solved yet. Ctrl+T shows the target.");
            desktop.awaitColor(220, 170, STARTERS_GRAY);
            desktop.xdotool("key ctrl+t");
            desktop.awaitScreen(screen -> Colors.color(screen, 220, 170) != STARTERS_GRAY);
            desktop.xdotool("key ctrl+t");
            desktop.awaitColor(220, 170, STARTERS_GRAY);
            solve();
            awaitMessage(run, "The exercise is solved.");
            desktop.xdotool("key alt+F4");
            assertThat(run.finish().status()).isZero();
        }
        assertThat(folder.resolve(".easel-exercise")).content().contains("solved = true");
    }

    private static void awaitMessage(ChildProcess run, String text) throws InterruptedException {
        for (int attempt = 0; attempt < 1200 && !run.err().contains(text); attempt++) {
            Thread.sleep(100);
        }
        assertThat(run.err()).contains(text);
    }
}
