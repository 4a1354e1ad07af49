package easel.tour;

import easel.SceneRunner;
import easel.assets.Image;
import easel.input.InputEvents;
import easel.input.Key;
import easel.input.MouseButton;
import easel.tweak.Control;
import easel.tweak.Inspector;
import org.jspecify.annotations.Nullable;

/** Takes a running scene to one {@link View} after another, on the fixed clock. */
public final class Guide {
    /** The frames between the views have sides that are this many times shorter, since nobody looks at them. */
    public static final int SHRINK = 4;

    /** The most steps that a frame may last: the clock takes a longer one for a pause. */
    public static final int LONGEST_FRAME = 15;

    private final SceneRunner runner;
    private final Pace pace;
    private final Frames frames;
    private int steps;
    /** What puts the camera back. */
    private View.Move back = View.Move.NONE;

    /**
     * How much is drawn.
     *
     * @param framesToAView how many frames are drawn at full size, of which the last is the view
     * @param stride how many fixed steps a frame between the views lasts
     */
    public record Pace(int width, int height, int framesToAView, int stride) {}

    /** Runs the scene's frames. */
    public interface Frames {
        /** Runs one that lasts some fixed steps, and waits for the driver. {@code view} is null between the views. */
        void run(int steps, int width, int height, @Nullable View view);
    }

    /** A guide for a scene whose clock has run for some fixed steps. */
    public Guide(SceneRunner runner, int steps, Pace pace, Frames frames) {
        this.runner = runner;
        this.steps = steps;
        this.pace = pace;
        this.frames = frames;
    }

    /** The picture of a view, or null if the scene does not have its tweak. */
    public @Nullable Image take(View view) {
        int start = view.step() - pace.framesToAView;
        while (steps < start) {
            smallFrame(Math.min(start - steps, pace.stride));
        }
        View.Setting setting = view.setting();
        if (setting == null) {
            return picture(view);
        }
        if (!back.equals(View.Move.NONE)) {
            drag(back, view);
        }
        Inspector.of(runner).refresh();
        for (Control control : Inspector.of(runner).controls()) {
            String before = control.text();
            if (control.name().equals(setting.name()) && control.setText(setting.value()) == null) {
                Image picture = picture(view);
                control.setText(before);
                return picture;
            }
        }
        return null;
    }

    private Image picture(View view) {
        View.Move move = view.move();
        if (move != null) {
            drag(move, view);
        }
        if (!view.keys().isEmpty()) {
            press(view, true);
            smallFrame(LONGEST_FRAME);
            press(view, false);
        }
        for (int i = move == null ? 0 : 1; i < pace.framesToAView; i++) {
            fullFrame(view);
        }
        return runner.screenshot();
    }

    private void press(View view, boolean down) {
        for (Key key : view.keys()) {
            runner.input().key(key, down);
        }
    }

    /** As a hand would, so that it works on any camera, whatever its field is called. */
    private void drag(View.Move move, View view) {
        float right = move.right() * pace.width / View.Move.WIDTH;
        float down = move.down() * pace.width / View.Move.WIDTH;
        InputEvents input = runner.input();
        input.button(MouseButton.LEFT, true);
        input.pointer(pace.width / 2f + right, pace.height / 2f + down, right, down);
        input.wheel(move.notches());
        fullFrame(view);
        input.button(MouseButton.LEFT, false);
        back = move.undoneBefore(back);
    }

    private void smallFrame(int length) {
        steps += length;
        frames.run(length, pace.width / SHRINK, pace.height / SHRINK, null);
    }

    private void fullFrame(View view) {
        steps++;
        frames.run(1, pace.width, pace.height, view);
    }
}
