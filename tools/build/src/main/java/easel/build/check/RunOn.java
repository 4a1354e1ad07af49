package easel.build.check;

import easel.SceneRunner;
import easel.assets.Image;
import easel.common.Countdown;
import easel.tour.Guide;
import easel.tour.View;
import easel.tweak.Inspector;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a scene on the desktop past its first picture: to see that it lasts, and to take the views of a {@link Tour}. */
final class RunOn {
    /** The frames between the pictures are small, since only what goes wrong in them matters. */
    static final int WIDTH = Job.WIDTH / Guide.SHRINK;

    static final int HEIGHT = Job.HEIGHT / Guide.SHRINK;
    static final int SECONDS = 5;
    static final int LAST_STEP = (int) Math.round(SECONDS / SceneRunner.STEP);
    /** How long ordinary frames are drawn for, in seconds of the computer's own time. Most scenes reach the end in it. */
    static final int BRIEF_PATIENCE = 1;

    /** If a scene does not read what it draws, only one in this many of its later frames is painted. */
    static final int FRAMES_TO_A_PAINTING = 60;

    /** A slow scene goes on at ten frames a second, as it would on a slow computer. It still gets all its updates. */
    private static final int STEPS_TO_A_LONG_FRAME = 6;

    /** A scene may use the last frame's pixels or queries, so a view is the last of these at full size. */
    private static final int FRAMES_TO_A_VIEW = 2;

    private final SceneRunner runner;
    private final Runnable endFrame;
    private final Run run;
    private int frame = Job.FRAMES;
    private int steps = Job.FRAMES;

    /** {@code endFrame} waits for the driver. {@code run} is kept told of the moment, in case the scene fails. */
    RunOn(SceneRunner runner, Runnable endFrame, Run run) {
        this.runner = runner;
        this.endFrame = endFrame;
        this.run = run;
    }

    static String seconds(double time) {
        return String.format(Locale.ROOT, "%.2f", time).replaceAll("\\.?0+$", "") + " s";
    }

    static String moment(int frame, int steps, int width, int height) {
        return "in frame " + frame + ", at " + seconds(steps * SceneRunner.STEP) + " and " + width + "x" + height
                + " pixels";
    }

    /** Runs to the last frame, or as far as a slow scene gets. */
    void toEnd(Limits limits, boolean paintsAll) {
        DryFrames dry = new DryFrames(runner.gpu().gl());
        Countdown brief = new Countdown(BRIEF_PATIENCE);
        Countdown patience = new Countdown(limits.runOnSeconds());
        while (steps < LAST_STEP && !run.cutShort) {
            run.slow |= brief.isOver();
            int length = Math.min(LAST_STEP - steps, stride(run.slow));
            if (paintsAll || (frame - Job.FRAMES) % FRAMES_TO_A_PAINTING == 0 || steps + length == LAST_STEP) {
                frame(length, WIDTH, HEIGHT, null);
            } else {
                dry.run(() -> frame(length, WIDTH, HEIGHT, null));
            }
            run.cutShort = steps < LAST_STEP && patience.isOver();
        }
    }

    /** Hands over each view with its number. It stops at a setting that the scene does not have. */
    void through(Tour tour, ObjIntConsumer<Image> pictures) {
        if (tour.resetsTweaks()) {
            Inspector.of(runner).resetSaved();
        }
        Guide.Pace pace = new Guide.Pace(Job.WIDTH, Job.HEIGHT, FRAMES_TO_A_VIEW, stride(tour.longFrames()));
        Guide guide = new Guide(runner, steps, pace, this::frame);
        for (int number = 0; number < tour.views().size(); number++) {
            Image picture = guide.take(tour.views().get(number));
            if (picture == null) {
                // The last setting may have changed the solution for good, so later views would not be alike.
                return;
            }
            pictures.accept(picture, number);
        }
    }

    /** The views that the scene's own tweaks offer. */
    List<View> viewsOfTweaks() {
        return View.ofTweaks(Inspector.of(runner));
    }

    private static int stride(boolean slow) {
        return slow ? STEPS_TO_A_LONG_FRAME : 1;
    }

    private void frame(int length, int width, int height, @Nullable View next) {
        String view = next == null || next.step() > 0 ? "" : ", " + next.title();
        frame++;
        steps += length;
        run.moment = moment(frame, steps, width, height) + (length > 1 ? ", at ten frames a second" : view);
        runner.frame(length * SceneRunner.STEP, width, height);
        endFrame.run();
    }
}
