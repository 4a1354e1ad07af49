package easel.web;

import easel.SceneRunner;
import easel.assets.Image;
import easel.tour.Sight;
import easel.tour.Targets;
import easel.tour.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Judges an exercise by {@link Targets}, as {@code editing.js} calls it. All the surfaces that it gets have one context. */
public final class ExerciseJudge {
    private final List<List<Sight>> stages = new ArrayList<>();
    private final List<View> views;

    /** Finding the solution's tweaks changes them, so this run of it is used for nothing else. */
    ExerciseJudge(Surface solution) {
        try (SceneRunner runner = start(solution)) {
            runner.frame(SceneRunner.STEP, Sight.PACE.width(), Sight.PACE.height());
            views = Sight.viewsOf(runner);
        }
    }

    /** Hears how an answer compares with the first step that it has not reached, or else with the solution. */
    interface Verdict extends JSObject {
        void view(String title);

        /** Comes for the answer, the target and their difference, in turn. */
        void picture(int width, int height, Int8Array rgba);
    }

    /** Takes the starter first, and then the scene with one more step solved each time. */
    @JSExport
    void addStage(Surface surface) {
        stages.add(tour(surface, sight -> false));
    }

    /** Gives {@link Targets#reachedBy}. An answer that is like no target is shown beside that of the step {@code atWork}. */
    @JSExport
    int judge(Surface answer, int atWork, Verdict verdict) {
        Targets targets = new Targets(stages);
        List<Sight> yours = tour(answer, targets::isPlainlyWrong);
        int reached = targets.reachedBy(yours);
        Targets.Pair pair =
                targets.tellingView(yours, Math.min(reached == Targets.NONE ? atWork : reached + 1, targets.steps()));
        verdict.view(pair.target().view().title());
        for (Image picture : List.of(
                pair.yours().picture(),
                pair.target().picture(),
                pair.difference().picture())) {
            verdict.picture(picture.width(), picture.height(), Int8Array.fromJavaArray(picture.rgba()));
        }
        return reached;
    }

    private List<Sight> tour(Surface surface, Predicate<Sight> enough) {
        try (SceneRunner runner = start(surface)) {
            return Sight.tour(runner, views, () -> {}, enough);
        }
    }

    private static SceneRunner start(Surface surface) {
        return new SceneRunner(new WebBackend(surface), Entry::newScene, Sight.PACE.width(), Sight.PACE.height());
    }
}
