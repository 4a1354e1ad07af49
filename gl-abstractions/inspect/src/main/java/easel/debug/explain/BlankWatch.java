package easel.debug.explain;

import easel.SceneRunner;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import java.util.ArrayList;
import java.util.List;

/** Says why, once and without being asked, if a scene's first frames are blank. A healthy scene pays one read-back. */
public final class BlankWatch {
    /** Not the first frame, which is to be seen soon, and which many scenes leave empty. */
    private static final int FIRST_LOOK = 3;

    /** By now, a scene that fades in has begun to. */
    private static final int SECOND_LOOK = 10;

    private static final int MOST_FINDINGS = 4;

    private final SceneRunner runner;
    private int frames;
    private boolean done;

    /** Watches a scene that has drawn no frame yet. */
    public BlankWatch(SceneRunner runner) {
        this.runner = runner;
    }

    /** Takes the place of {@link SceneRunner#frame}. */
    public void frame(double seconds, int width, int height) {
        if (done || width < 1 || height < 1) {
            runner.frame(seconds, width, height);
        } else if (frames == SECOND_LOOK) {
            done = true;
            explain(runner, () -> runner.frame(seconds, width, height));
        } else {
            runner.frame(seconds, width, height);
            frames++;
            done = (frames == FIRST_LOOK || frames == SECOND_LOOK) && !looksBlank(runner);
        }
    }

    /** Runs the last frame of a run that shows no other. If that is blank, as the one before was, it says why. */
    public static void lastFrame(SceneRunner runner, Runnable frame) {
        if (looksBlank(runner)) {
            explain(runner, frame);
        } else {
            frame.run();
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
            String text =
                    explanation.paragraphs(shown) + (more > 0 ? "\n\neasel explain lists " + more + " more.\n" : "\n");
            GlTools.of(runner.gpu().gl())
                    .hints()
                    .give(Rule.BLANK_FRAME, text, shown.get(0).sceneLine());
        }
    }
}
