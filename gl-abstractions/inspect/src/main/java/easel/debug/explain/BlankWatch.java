package easel.debug.explain;

import easel.SceneRunner;
import easel.debug.Finding;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import java.util.ArrayList;
import java.util.List;

/**
 * Says why, once and without being asked, if a scene's first frames are blank. If they are not, it hands two of them to
 * a {@link MistakeWatch}. After that, a frame pays nothing.
 */
public final class BlankWatch {
    /** Not the first frame, which is to be seen soon, and which many scenes leave empty. */
    private static final int FIRST_LOOK = 3;

    /** By now, a scene that fades in has begun to. */
    private static final int SECOND_LOOK = 10;

    private static final int MOST_FINDINGS = 4;

    private final SceneRunner runner;
    private final MistakeWatch mistakes;
    private int frames;

    /** How many frames have been drawn since one was seen not to be blank, or -1. */
    private int sinceVisible = -1;

    private boolean done;

    /** Watches a scene that has drawn no frame yet. */
    public BlankWatch(SceneRunner runner) {
        this.runner = runner;
        mistakes = new MistakeWatch(runner);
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
            explain(runner, () -> runner.frame(seconds, width, height));
        } else {
            runner.frame(seconds, width, height);
            frames++;
            sinceVisible = (frames == FIRST_LOOK || frames == SECOND_LOOK) && !looksBlank(runner) ? 0 : -1;
        }
    }

    /** Runs the last frame of a run that shows no other. It says why if that is blank, as the one before was. */
    public static void lastFrame(SceneRunner runner, Runnable frame) {
        if (looksBlank(runner)) {
            explain(runner, frame);
        } else {
            new MistakeWatch(runner).lastFrame(frame);
        }
    }

    private static boolean looksBlank(SceneRunner runner) {
        return GlTools.of(runner.gpu().gl()).hints().wants(Rule.BLANK_FRAME)
                && Explainer.flatColor(runner.screenshot()) != null;
    }

    private static void explain(SceneRunner runner, Runnable frame) {
        Explanation explanation = Explainer.explain(runner, frame);
        List<Finding> faults = new ArrayList<>(explanation.findings());
        faults.removeIf(finding -> !finding.needsFixing());
        if (explanation.blank()) {
            List<Finding> shown = faults.subList(0, Math.min(faults.size(), MOST_FINDINGS));
            int more = faults.size() - shown.size();
            String text = Explanation.paragraphs(explanation.summary(), shown)
                    + (more > 0 ? "\n\neasel explain lists " + more + " more.\n" : "\n");
            GlTools.of(runner.gpu().gl())
                    .hints()
                    .give(Rule.BLANK_FRAME, text, shown.get(0).sceneLine());
        }
    }
}
