package easel.debug.explain;

import static easel.gl.state.RasterState.CULL_FACE;
import static easel.gl.state.RasterState.DEPTH_TEST;
import static easel.gl.state.RasterState.SAMPLE_ALPHA_TO_COVERAGE;
import static easel.gl.state.RasterState.SCISSOR_TEST;
import static easel.gl.state.RasterState.STENCIL_TEST;

import easel.debug.Area;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.GlNames;
import easel.gl.state.RasterState;
import easel.gl.state.StencilFace;
import org.jspecify.annotations.Nullable;

/** Finds the stage that stops all of a draw's fragments, by leaving the stages out one after another, last first. */
final class Rejections {
    private final Trial trial;
    private final @Nullable Footprint footprint;
    private final RasterState raster;

    Rejections(Trial trial, @Nullable Footprint footprint) {
        this.trial = trial;
        this.footprint = footprint;
        raster = trial.step.raster();
    }

    /** Null if it covers no pixel of the area even with every stage left out. */
    @Nullable
    Diagnosis find() {
        int leftOut = 0;
        for (int stage : new int[] {
            DEPTH_TEST, STENCIL_TEST, SAMPLE_ALPHA_TO_COVERAGE, Trial.FRAGMENT_SHADER, SCISSOR_TEST, CULL_FACE
        }) {
            if (stage == Trial.FRAGMENT_SHADER ? trial.hasColor() && shader().uses("discard") : raster.isOn(stage)) {
                leftOut |= stage;
                boolean[] reached = trial.reached(leftOut);
                if (Trial.count(reached) > 0) {
                    return blame(stage, reached);
                }
            }
        }
        return null;
    }

    private Diagnosis blame(int stage, boolean[] reached) {
        String covers = "covers " + Words.count(Trial.count(reached), "pixel") + ", but ";
        return switch (stage) {
            case DEPTH_TEST ->
                Cause.DEPTH_REJECTED.because(covers + "fails the test " + GlNames.of(raster.depthFunc) + "."
                        + ownDepth() + stored(false, reached));
            case STENCIL_TEST -> {
                StencilFace face = raster.front;
                yield Cause.STENCIL_REJECTED.because(covers + "fails the test " + GlNames.of(face.comparison)
                        + ", with reference " + face.reference + " and mask 0x"
                        + Integer.toHexString(face.readMask & 0xFF) + "." + stored(true, reached));
            }
            case SAMPLE_ALPHA_TO_COVERAGE ->
                Cause.BLENDED_AWAY.because(covers + "SAMPLE_ALPHA_TO_COVERAGE turns its low alpha into no samples.");
            case SCISSOR_TEST ->
                Cause.SCISSORED.because(covers + "outside the scissor rectangle, "
                        + Area.of(raster.scissor, trial.step.target()) + ".");
            case CULL_FACE ->
                Cause.CULLED.because(covers + "only with " + GlNames.of(raster.cullFace) + " faces, which it culls.");
            default -> Cause.DISCARDED.because(covers + "its fragment shader discards every fragment." + discardClue());
        };
    }

    private String ownDepth() {
        if (shader().uses("gl_FragDepth")) {
            return " Its shader writes gl_FragDepth.";
        }
        if (footprint == null || footprint.inView[2].isEmpty()) {
            return "";
        }
        return " Its depth is " + Words.range(depth(footprint.inView[2].least), depth(footprint.inView[2].most)) + ".";
    }

    private double depth(double z) {
        return raster.depthNear + (z + 1) / 2 * (raster.depthFar - raster.depthNear);
    }

    private String stored(boolean stencil, boolean[] reached) {
        Step.Target target = trial.step.target();
        Footprint.Span span =
                trial.lab.stored(stencil ? target.stencil() : target.depth(), stencil, trial.area, reached);
        return span == null ? "" : " The stored " + (stencil ? "value" : "depth") + " there is " + span + ".";
    }

    private String discardClue() {
        for (Step.TextureUse use : trial.replaceableTextures()) {
            trial.lab.bindGray(use, 255);
            int reach = trial.reachWithout(DEPTH_TEST | STENCIL_TEST);
            trial.lab.replay.repair();
            if (reach > 0) {
                return " It keeps some when " + Words.texture(use) + " is replaced by an opaque white one.";
            }
        }
        return "";
    }

    private ShaderText shader() {
        return trial.lab.text(trial.draw.program().fragmentSource);
    }
}
