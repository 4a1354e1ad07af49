package easel.debug.mistakes;

import easel.SceneRunner;
import easel.debug.Finding;
import easel.debug.Recording;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.ShaderDebugger;
import easel.debug.pixel.Spot;
import java.util.List;

/** Looks for every {@link Mistake} in a frame. */
public final class Mistakes {
    private final Findings findings = new Findings();
    private final FrameMatrices matrices;

    /** Starts on a recorded frame. Nothing is looked for yet. */
    public Mistakes(Recording recording) {
        matrices = new FrameMatrices(recording);
    }

    /** Runs the shaders of some pixels all over the screen, and of those that someone has asked about. */
    public void examine(ShaderDebugger debugger, List<Spot> asked) {
        Projections.check(debugger, findings);
        Survey survey = new Survey(debugger, asked);
        UndefinedResults.check(survey, findings);
        PrecisionLoss.check(survey, findings);
        for (Fragment fragment : survey.fragments()) {
            List<Cosine> cosines = Cosine.allOf(survey, fragment);
            UnitLengths.check(fragment, cosines, findings);
            Normals.check(survey, cosines, findings);
            Spaces.check(survey, cosines, findings);
        }
        ColorEncoding.check(survey, findings);
        DataTextures.check(survey, findings);
        Shadows.check(survey, findings);
        ClampedOutputs.check(survey, findings);
        BlendOrder.check(survey, findings);
        DepthFights.check(survey, findings);
    }

    /** Whether one of the frame's matrices looks like a wrong projection. This runs no shader. */
    public boolean hasSuspectProjection() {
        return matrices.all().stream().anyMatch(Projections::isSuspect);
    }

    /** Looks at the projections alone. */
    public void examineProjections(Recording recording) {
        try (ShaderDebugger debugger = new ShaderDebugger(recording)) {
            Projections.check(debugger, findings);
        }
    }

    /** Whether a matrix has changed since an earlier frame by more than an animation would. */
    public boolean hasJumpedSince(Mistakes earlier) {
        return Compounding.jumps(earlier.matrices, matrices);
    }

    /** Draws up to four more frames with the clock stopped. Call it straight after the recording has been closed. */
    public void examineStandstill(SceneRunner runner) {
        Compounding.check(matrices, runner, findings);
    }

    /** What has been found, with each mistake once for each line. */
    public List<Finding> findings() {
        return findings.list();
    }
}
