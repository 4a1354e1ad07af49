package easel.build.check;

import easel.SceneRunner;
import easel.assets.Image;
import easel.common.Countdown;
import easel.input.InputEvents;
import easel.input.MouseButton;
import easel.tweak.Control;
import easel.tweak.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a scene on the desktop past its first picture: to see that it lasts, and to take the views of a {@link Tour}. */
final class RunOn {
    /** The frames between the pictures are small, since only what goes wrong in them matters. */
    static final int WIDTH = 160;

    static final int HEIGHT = 90;
    static final int SECONDS = 5;
    static final int LAST_STEP = (int) Math.round(SECONDS / SceneRunner.STEP);
    /** How long ordinary frames are drawn for, in seconds of the computer's own time. Most scenes reach the end in it. */
    static final int BRIEF_PATIENCE = 1;

    /** A slow scene goes on at ten frames a second, as it would on a slow computer. It still gets all its updates. */
    private static final int STEPS_TO_A_LONG_FRAME = 6;

    /** A scene may use the last frame's pixels or queries, so a view is the last of these at full size. */
    private static final int FRAMES_TO_A_VIEW = 2;

    private static final int MOST_SETTINGS = 8;

    private final SceneRunner runner;
    private final Runnable endFrame;
    private final Run run;
    private int frame = Job.FRAMES;
    private int steps = Job.FRAMES;
    private String view = "";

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
    void toEnd(Limits limits) {
        Countdown brief = new Countdown(BRIEF_PATIENCE);
        Countdown patience = new Countdown(limits.runOnSeconds());
        while (steps < LAST_STEP && !run.cutShort) {
            run.slow |= brief.isOver();
            smallFrame(LAST_STEP, run.slow);
            run.cutShort = steps < LAST_STEP && patience.isOver();
        }
    }

    /** Hands over each view with its number. It stops at a setting that the scene does not have. */
    void through(Tour tour, ObjIntConsumer<Image> pictures) {
        if (tour.resetsTweaks()) {
            Inspector.of(runner).resetSaved();
        }
        for (int number = 0; number < tour.views().size(); number++) {
            View next = tour.views().get(number);
            while (steps < next.step() - FRAMES_TO_A_VIEW) {
                smallFrame(next.step() - FRAMES_TO_A_VIEW, tour.longFrames());
            }
            Image picture = take(next);
            if (picture == null) {
                // The last setting may have changed the solution for good, so later views would not be alike.
                return;
            }
            pictures.accept(picture, number);
        }
    }

    /** Another value for each of the scene's first sliders, switches and choices. */
    List<View.Setting> otherSettings() {
        List<View.Setting> settings = new ArrayList<>();
        for (Control control : controls()) {
            if (settings.size() < MOST_SETTINGS && control.size() == 1 && control.hasRange()) {
                String before = control.text();
                control.set(0, otherValue(control));
                if (!control.text().equals(before)) {
                    settings.add(new View.Setting(control.name(), control.text()));
                }
                control.setText(before);
            }
        }
        return settings;
    }

    /** Far from the present one, but not at an end of the range, where a scene often shows nothing. */
    private static double otherValue(Control control) {
        double range = control.max() - control.min();
        return control.min() + range * (control.get(0) - control.min() < range / 2 ? 0.75 : 0.25);
    }

    private @Nullable Image take(View next) {
        View.Setting setting = next.setting();
        if (setting == null) {
            return picture(next);
        }
        for (Control control : controls()) {
            String before = control.text();
            if (control.name().equals(setting.name()) && control.setText(setting.value()) == null) {
                Image picture = picture(next);
                control.setText(before);
                return picture;
            }
        }
        return null;
    }

    private Image picture(View next) {
        view = next.step() > 0 ? "" : ", " + next.title();
        View.Move move = next.move();
        if (move != null) {
            drag(move);
        }
        for (int i = 0; i < FRAMES_TO_A_VIEW; i++) {
            frame(1, Job.WIDTH, Job.HEIGHT);
        }
        Image picture = runner.screenshot();
        if (move != null) {
            drag(move.back());
        }
        view = "";
        return picture;
    }

    /** As a hand would, so that it works on any camera, whatever its field is called. */
    private void drag(View.Move move) {
        InputEvents input = runner.input();
        input.button(MouseButton.LEFT, true);
        input.pointer(Job.WIDTH / 2f + move.right(), Job.HEIGHT / 2f + move.down(), move.right(), move.down());
        input.wheel(move.notches());
        frame(1, Job.WIDTH, Job.HEIGHT);
        input.button(MouseButton.LEFT, false);
    }

    private List<Control> controls() {
        Inspector.of(runner).refresh();
        return Inspector.of(runner).controls();
    }

    private void smallFrame(int lastStep, boolean isLong) {
        frame(Math.min(lastStep - steps, isLong ? STEPS_TO_A_LONG_FRAME : 1), WIDTH, HEIGHT);
    }

    private void frame(int length, int width, int height) {
        frame++;
        steps += length;
        run.moment = moment(frame, steps, width, height) + (length > 1 ? ", at ten frames a second" : view);
        runner.frame(length * SceneRunner.STEP, width, height);
        endFrame.run();
    }
}
