package easel.tour;

import easel.FrameStatistics;
import easel.SceneRunner;
import easel.assets.Image;
import easel.tweak.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a scene gave in one view of an exercise's tour.
 *
 * @param draws how many draw calls its last frame made
 * @param triangles how many triangles those were given
 */
public record Sight(View view, Image picture, int draws, double triangles) {
    /** An exercise is judged at each save, so its tour is small and quick. */
    public static final Guide.Pace PACE = new Guide.Pace(320, 180, 1, Guide.LONGEST_FRAME);

    /** The way to the last of the times would take a third of the frames. */
    private static final int TIMES = 3;

    /**
     * The views of an exercise, from its solution. Every scene gets the mouse and the keys, since its camera may be one
     * that the student writes.
     */
    public static List<View> viewsOf(SceneRunner solution) {
        List<View> views = new ArrayList<>(View.OF_TIME.subList(0, TIMES));
        views.addAll(View.ofTweaks(Inspector.of(solution)));
        views.addAll(View.OF_CAMERA);
        views.add(View.OF_KEYS);
        return views;
    }

    /**
     * Takes a scene that has drawn nothing yet, and has no saved values, through some views. One whose tweak it lacks is
     * left out.
     *
     * @param endFrame waits for the driver
     */
    public static List<Sight> tour(SceneRunner runner, List<View> views, Runnable endFrame) {
        return tour(runner, views, endFrame, sight -> false);
    }

    /** The same, but it ends with the first sight that is {@code enough}. */
    public static List<Sight> tour(SceneRunner runner, List<View> views, Runnable endFrame, Predicate<Sight> enough) {
        FrameStatistics statistics = runner.gpu().statistics();
        Guide guide = new Guide(runner, 0, PACE, (steps, width, height, view) -> {
            runner.frame(steps * SceneRunner.STEP, width, height);
            endFrame.run();
        });
        List<Sight> sights = new ArrayList<>();
        for (View view : views) {
            Image picture = guide.take(view);
            if (picture != null) {
                Sight sight = new Sight(view, picture, statistics.draws(), statistics.triangles());
                sights.add(sight);
                if (enough.test(sight)) {
                    break;
                }
            }
        }
        return sights;
    }
}
