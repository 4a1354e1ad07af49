package easel.web;

import easel.SceneRunner;
import easel.assets.Image;
import easel.tour.Sight;
import easel.tour.Targets;
import easel.tour.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Judges an exercise by {@link Targets}, as {@code editing.js} calls it. All the surfaces that it gets have one context. */
public final class ExerciseJudge {
    private final List<List<Sight>> stages = new ArrayList<>();
    private @Nullable List<View> views;

    ExerciseJudge() {}

    /** Hears how an answer compares with the first step that it has not reached, or else with the solution. */
    interface Verdict extends JSObject {
        void view(String title);

        /** Comes for the answer, the target and their difference, in turn. */
        void picture(int width, int height, Int8Array rgba);
    }

    /** Takes the solution first, then the scene with one step fewer each time, and last the starter. */
    @JSExport
    void addStage(Surface surface) {
        stages.add(0, tour(surface));
    }

    /** Gives {@link Targets#reachedBy}. An answer that is like no target is shown beside that of the step {@code atWork}. */
    @JSExport
    int judge(Surface answer, int atWork, Verdict verdict) {
        Targets targets = new Targets(stages);
        List<Sight> yours = tour(answer);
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

    private List<Sight> tour(Surface surface) {
        WebBackend backend = new WebBackend(surface);
        try (SceneRunner runner = new SceneRunner(backend, Entry::newScene, Sight.PACE.width(), Sight.PACE.height())) {
            List<View> all = views == null ? Sight.viewsOf(runner) : views;
            views = all;
            return Sight.tour(runner, all, () -> {});
        }
    }
}
