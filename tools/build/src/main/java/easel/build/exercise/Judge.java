package easel.build.exercise;

import easel.assets.Image;
import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneSource;
import easel.tour.Sight;
import easel.tour.Targets;
import easel.tour.View;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Judges answers to one exercise, in this process. A student's code may hang or crash, so commands use {@link JudgeProcess}. */
public final class Judge {
    private final Exercise exercise;
    private final Studio studio;
    private final List<List<Sight>> stages;
    private final List<View> views;
    private final Targets targets;

    /** A verdict, and the pictures of its view. */
    public record Result(Verdict verdict, Image yours, Image target, Image difference) {}

    /** Draws the targets, unless the cache has them. {@code onProgress} is called before each scene is built. */
    public Judge(Checkout checkout, Exercise exercise, Runnable onProgress) throws IOException {
        this.exercise = exercise;
        studio = new Studio(checkout, exercise, onProgress);
        stages = studio.stages();
        views = stages.get(exercise.steps()).stream().map(Sight::view).toList();
        targets = new Targets(stages);
    }

    /**
     * Judges a copy of the exercise.
     *
     * @throws BuildException if it does not build, or throws
     */
    public Result judge(SceneSource copy) throws IOException {
        int steps = targets.steps();
        List<Sight> whole = studio.tour(copy, Map.of(), views, targets::isPlainlyWrong);
        int done = Math.max(0, targets.reachedBy(whole));
        Edits edits = new Edits(exercise, copy);
        CopyRecord record = CopyRecord.in(copy.folder());
        // What someone changes after finishing belongs to no step.
        boolean finished = record != null && record.solved();
        int last = edits.steps().isEmpty() || finished ? 0 : edits.steps().last();
        int target = finished ? steps : Math.min(steps, Math.max(done + 1, last));
        List<Sight> shown = whole;
        boolean undone = false;
        // A mistake in a late step can hide the work of all before it. So those are tried without it.
        for (int step = last - 1; step > done; step--) {
            List<Sight> part = tourOrNull(copy, edits, step);
            int reached = part == null ? Targets.NONE : targets.reachedBy(part);
            done = Math.max(done, Math.min(reached, step));
            if (part != null && reached < step && edits.areTidy()) {
                target = step;
                shown = part;
                undone = true;
            }
        }
        boolean tried =
                !edits.steps().subSet(Math.min(done + 1, target), target + 1).isEmpty();
        Targets.Pair pair = targets.tellingView(shown, target);
        return new Result(
                new Verdict(
                        steps,
                        done,
                        target,
                        tried,
                        edits.areTidy(),
                        pair.target().view().title(),
                        describe(pair),
                        undone,
                        edits.givenLinesChanged()),
                pair.yours().picture(),
                pair.target().picture(),
                pair.difference().picture());
    }

    /** Null if the earlier steps do not run without the later ones. */
    private @Nullable List<Sight> tourOrNull(SceneSource copy, Edits edits, int step) throws IOException {
        try {
            return studio.tour(copy, edits.undoneAfter(step), views, targets::isPlainlyWrong);
        } catch (BuildException fault) {
            return null;
        }
    }

    private static String describe(Targets.Pair pair) {
        int off = pair.difference().pixelsOff();
        if (off == 0) {
            return pair.drawsDiffer()
                    ? "The picture is right, but yours takes " + work(pair.yours()) + ", and the target takes "
                            + work(pair.target())
                    : "A tweak of the starter is missing, so not every view could be taken. The picture is right";
        }
        Image picture = pair.yours().picture();
        double share = 100.0 * off / (picture.width() * picture.height());
        return share < 1
                ? off + (off == 1 ? " pixel differs" : " pixels differ") + " from the target"
                : String.format(Locale.ROOT, "%.0f%% of the pixels differ from the target", share);
    }

    private static String work(Sight sight) {
        return sight.draws() + " draws with " + (long) sight.triangles() + " triangles";
    }

    /** The step that the target of a step is itself taken for. It is the same one, unless two steps look alike. */
    public int stepOfTarget(int step) {
        return targets.reachedBy(stages.get(step));
    }

    /** What a student is warned of on reaching a step's target. A good exercise has nothing. */
    String adviceAt(int step) throws IOException {
        return studio.adviceAt(step);
    }

    Image poster(int step) throws IOException {
        return studio.poster(step);
    }
}
