package easel.build.check;

import com.google.common.io.ByteSource;
import easel.assets.Image;
import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneSource;
import easel.build.exercise.Attempt;
import easel.build.exercise.Judge;
import easel.build.exercise.JudgeProcess;
import easel.desktop.Images;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Adds to a result whether its scene, which is a copy of an exercise, has solved that. Threads may share it. */
final class ExerciseCheck implements AutoCloseable {
    private final Checkout checkout;
    private final Limits limits;
    /** These have judged only copies that are {@linkplain SceneReach#contained contained}, and met no fault. */
    private final Deque<JudgeProcess> idle = new ConcurrentLinkedDeque<>();

    /** What the report shows of an exercise that is not solved. */
    record Pictures(String view, ByteSource yours, ByteSource target, ByteSource difference) {}

    ExerciseCheck(Checkout checkout, Limits limits) {
        this.checkout = checkout;
        this.limits = limits;
    }

    void add(SceneSource scene, Attempt.Occasion occasion, SceneResult result)
            throws IOException, InterruptedException {
        try {
            Attempt attempt = Attempt.of(checkout, scene);
            Judge.Result judged = judge(attempt, result.contained);
            add(attempt.conclude(judged.verdict(), occasion), judged, result);
        } catch (BuildException fault) {
            result.find(Outcome.UNSOLVED, "", "It could not be compared with the solution.\n" + fault.getMessage());
        }
    }

    /** As in {@link DesktopWorkers}, a copy is blamed only for what it does in a new process. */
    private Judge.Result judge(Attempt attempt, boolean contained) throws IOException, InterruptedException {
        JudgeProcess used = contained ? idle.pollFirst() : null;
        if (used != null) {
            try {
                return judgeIn(used, attempt, true);
            } catch (BuildException perhapsNotItsOwn) {
                return judgeIn(newProcess(), attempt, true);
            }
        }
        return judgeIn(newProcess(), attempt, contained);
    }

    private JudgeProcess newProcess() {
        return new JudgeProcess(checkout, limits.seconds(), false);
    }

    private Judge.Result judgeIn(JudgeProcess process, Attempt attempt, boolean contained)
            throws IOException, InterruptedException {
        boolean keep = false;
        try {
            Judge.Result judged = process.judge(attempt).result();
            keep = contained;
            return judged;
        } finally {
            if (keep) {
                idle.addFirst(process);
            } else {
                process.close();
            }
        }
    }

    @Override
    public void close() {
        idle.forEach(JudgeProcess::close);
    }

    private static void add(Attempt.Feedback feedback, Judge.Result judged, SceneResult result) {
        List<String> lines = new ArrayList<>(List.of(feedback.heading()));
        lines.addAll(feedback.details());
        if (judged.verdict().isSolved()) {
            result.solved = true;
            result.notes.addAll(lines);
            return;
        }
        result.find(Outcome.UNSOLVED, "", String.join("\n", lines));
        result.exerciseHints.addAll(feedback.hints());
        result.exercise = new Pictures(
                judged.verdict().view(), png(judged.yours()), png(judged.target()), png(judged.difference()));
    }

    private static ByteSource png(Image picture) {
        return ByteSource.wrap(Images.encode(picture));
    }
}
