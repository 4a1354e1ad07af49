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
import java.util.List;

/** Adds to a result whether its scene, which is a copy of an exercise, has solved that. */
record ExerciseCheck(Checkout checkout, Limits limits, Attempt.Occasion occasion) {
    /** What the report shows of an exercise that is not solved. */
    record Pictures(String view, ByteSource yours, ByteSource target, ByteSource difference) {}

    void add(SceneSource scene, SceneResult result) throws IOException, InterruptedException {
        try {
            Attempt attempt = Attempt.of(checkout, scene);
            try (JudgeProcess judge = new JudgeProcess(checkout, attempt.exercise(), limits.seconds(), false)) {
                add(attempt, judge.judge(scene).result(), result);
            }
        } catch (BuildException fault) {
            result.find(Outcome.UNSOLVED, "", "It could not be compared with the solution.\n" + fault.getMessage());
        }
    }

    private void add(Attempt attempt, Judge.Result judged, SceneResult result) throws IOException {
        Attempt.Feedback feedback = attempt.conclude(judged.verdict(), occasion);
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
