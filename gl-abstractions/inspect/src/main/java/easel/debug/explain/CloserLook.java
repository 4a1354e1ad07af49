package easel.debug.explain;

import easel.SceneRunner;
import easel.debug.Finding;
import easel.debug.Recording;
import easel.debug.mistakes.Mistakes;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import java.util.ArrayList;
import java.util.List;

/** What a {@link BlankWatch} does when something looks wrong. */
interface CloserLook {
    /** The last frame was blank. This runs the next one. */
    void atBlankFrame(Runnable frame);

    /** A matrix looks like a wrong projection. */
    void atProjections(Mistakes mistakes, Recording recording);

    /** A matrix has jumped since the frame before. */
    void atStandstill(Mistakes mistakes);

    /** Finds out why. */
    final class Now implements CloserLook {
        private static final int MOST_FINDINGS = 4;

        private final SceneRunner runner;

        Now(SceneRunner runner) {
            this.runner = runner;
        }

        @Override
        public void atBlankFrame(Runnable frame) {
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

        @Override
        public void atProjections(Mistakes mistakes, Recording recording) {
            mistakes.examineProjections(recording);
        }

        @Override
        public void atStandstill(Mistakes mistakes) {
            mistakes.examineStandstill(runner);
        }
    }

    /** Leaves that to someone else. */
    final class Later implements CloserLook {
        private final Runnable onSuspicion;

        Later(Runnable onSuspicion) {
            this.onSuspicion = onSuspicion;
        }

        @Override
        public void atBlankFrame(Runnable frame) {
            frame.run();
            onSuspicion.run();
        }

        @Override
        public void atProjections(Mistakes mistakes, Recording recording) {
            onSuspicion.run();
        }

        @Override
        public void atStandstill(Mistakes mistakes) {
            onSuspicion.run();
        }
    }
}
