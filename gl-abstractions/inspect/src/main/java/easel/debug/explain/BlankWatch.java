package easel.debug.explain;

import easel.SceneRunner;
import easel.gl.Rule;
import easel.gl.checked.GlTools;

/**
 * Says why, once and without being asked, if a scene's first frames are blank. If they are not, it hands two of them to
 * a {@link MistakeWatch}. After that, a frame pays nothing.
 */
public final class BlankWatch {
    /** Not the first frame, which is to be seen soon, and which many scenes leave empty. */
    private static final int FIRST_LOOK = 3;

    /** By now, a scene that fades in has begun to. */
    private static final int SECOND_LOOK = 10;

    private final SceneRunner runner;
    private final CloserLook closer;
    private final MistakeWatch mistakes;
    private int frames;

    /** How many frames have been drawn since one was seen not to be blank, or -1. */
    private int sinceVisible = -1;

    private boolean done;

    /** Watches a scene that has drawn no frame yet. */
    public BlankWatch(SceneRunner runner) {
        this(runner, new CloserLook.Now(runner));
    }

    /** The same, but only says that something looks wrong. A page's script then needs none of the code that finds out why. */
    public BlankWatch(SceneRunner runner, Runnable onSuspicion) {
        this(runner, new CloserLook.Later(onSuspicion));
    }

    private BlankWatch(SceneRunner runner, CloserLook closer) {
        this.runner = runner;
        this.closer = closer;
        mistakes = new MistakeWatch(runner, closer);
    }

    /** Takes the place of {@link SceneRunner#frame}. */
    public void frame(double seconds, int width, int height) {
        if (done || width < 1 || height < 1) {
            runner.frame(seconds, width, height);
        } else if (sinceVisible == 0) {
            sinceVisible++;
            mistakes.firstFrame(() -> runner.frame(seconds, width, height));
        } else if (sinceVisible > 0) {
            done = true;
            mistakes.lastFrame(() -> runner.frame(seconds, width, height));
        } else if (frames == SECOND_LOOK) {
            done = true;
            closer.atBlankFrame(() -> runner.frame(seconds, width, height));
        } else {
            runner.frame(seconds, width, height);
            frames++;
            sinceVisible = (frames == FIRST_LOOK || frames == SECOND_LOOK) && !looksBlank(runner) ? 0 : -1;
        }
    }

    /** Runs the last frame of a run that shows no other. It says why if that is blank, as the one before was. */
    public static void lastFrame(SceneRunner runner, Runnable frame) {
        CloserLook closer = new CloserLook.Now(runner);
        if (looksBlank(runner)) {
            closer.atBlankFrame(frame);
        } else {
            new MistakeWatch(runner, closer).lastFrame(frame);
        }
    }

    private static boolean looksBlank(SceneRunner runner) {
        return GlTools.of(runner.gpu().gl()).hints().wants(Rule.BLANK_FRAME)
                && Explainer.flatColor(runner.screenshot()) != null;
    }
}
