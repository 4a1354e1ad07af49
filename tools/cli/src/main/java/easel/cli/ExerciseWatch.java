package easel.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.exercise.Attempt;
import easel.build.exercise.Judge;
import easel.build.exercise.JudgeProcess;
import easel.common.Daemons;
import easel.common.FileFaults;
import easel.desktop.Layer;
import easel.desktop.overlay.ExerciseCard;
import easel.desktop.overlay.Overlay;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Judges a window's exercise after each save. It waits until the save is on the screen, and judges in another process, so
 * the running scene is not disturbed.
 */
final class ExerciseWatch implements Layer {
    /** A scene that throws or hangs mostly does so at once, and the window then says why. */
    private static final int FRAMES_FIRST = 3;

    private static final int SECONDS_TO_A_TOUR = 60;

    private final LiveWindow window;
    private final Overlay overlay;
    private final PrintWriter err;
    private final Semaphore due = new Semaphore(0);
    private @Nullable BuiltScene seen;
    private int frames;
    private @Nullable Thread thread;

    // These belong to the thread.
    private ExerciseCard.@Nullable Pictures pictures;
    private String printed = "";

    ExerciseWatch(LiveWindow window, Overlay overlay, PrintWriter err) {
        this.window = window;
        this.overlay = overlay;
        this.err = err;
        overlay.showExercise(new ExerciseCard("Drawing the target...", false, List.of(), null));
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void betweenFrames() {
        if (window.scene() != seen) {
            seen = window.scene();
            frames = 0;
        } else if (frames < FRAMES_FIRST && !window.isStopped() && ++frames == FRAMES_FIRST) {
            thread = thread == null ? Daemons.start("exercise", this::watch) : thread;
            due.release();
        }
    }

    private void watch() {
        try {
            Checkout checkout = Checkout.locate();
            Attempt first = Attempt.of(checkout, copy());
            try (JudgeProcess judge = new JudgeProcess(checkout, SECONDS_TO_A_TOUR, true)) {
                while (true) {
                    due.acquire();
                    due.drainPermits();
                    judgeOnce(first, judge);
                }
            }
        } catch (BuildException | IOException fault) {
            show(fault);
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** It is looked for each time, since the student may rename its class. */
    private SceneSource copy() throws IOException {
        BuiltScene scene = window.scene();
        return SceneFinder.at(scene.folder()).stream()
                .filter(source -> source.name().equals(scene.name()))
                .findFirst()
                .orElseThrow(() -> new BuildException("The scene's file is no longer in " + scene.folder() + "."));
    }

    private void judgeOnce(Attempt first, JudgeProcess judge) throws InterruptedException {
        try {
            Attempt attempt = new Attempt(first.checkout(), copy(), first.exercise());
            String code = attempt.code();
            JudgeProcess.Judged judged = judge.judge(attempt);
            // Otherwise the verdict may be of a mixture of two saves, and another is about to follow.
            if (code.equals(attempt.code())) {
                show(attempt.conclude(judged.result().verdict(), Attempt.Occasion.SAVE), judged);
            }
        } catch (BuildException | IOException fault) {
            if (due.availablePermits() == 0 && !window.hasFault()) {
                show(fault);
            }
        }
    }

    private void show(Attempt.Feedback feedback, JudgeProcess.Judged judged) {
        Judge.Result result = judged.result();
        pictures = new ExerciseCard.Pictures(
                Objects.requireNonNull(judged.poster()), result.yours(), result.target(), result.difference());
        List<String> details = new ArrayList<>(feedback.details());
        details.addAll(feedback.hints());
        boolean good = result.verdict().isSolved() || feedback.advanced();
        overlay.showExercise(new ExerciseCard(feedback.heading(), good, details, pictures));
        print(feedback.heading() + (printed.isEmpty() ? " " + Overlay.targetKey() + " shows the target." : ""));
        printed = feedback.heading();
    }

    private void show(Exception fault) {
        if (!Thread.currentThread().isInterrupted()) {
            String heading = "The exercise could not be checked.";
            String reason = fault instanceof IOException ? FileFaults.describe(fault) : "" + fault.getMessage();
            overlay.showExercise(new ExerciseCard(heading, false, List.of(reason), pictures));
            print(heading + "\n" + reason);
        }
    }

    private void print(String text) {
        if (!text.equals(printed)) {
            printed = text;
            err.println(text);
        }
    }

    @Override
    public void close() {
        if (thread != null) {
            thread.interrupt();
            Uninterruptibles.joinUninterruptibly(thread);
        }
    }
}
