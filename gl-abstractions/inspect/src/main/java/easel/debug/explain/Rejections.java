package easel.debug.explain;

import static easel.gl.state.RasterState.CULL_FACE;
import static easel.gl.state.RasterState.DEPTH_TEST;
import static easel.gl.state.RasterState.SAMPLE_ALPHA_TO_COVERAGE;
import static easel.gl.state.RasterState.SCISSOR_TEST;
import static easel.gl.state.RasterState.STENCIL_TEST;

import easel.debug.Area;
import easel.debug.Numbers;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.GlNames;
import easel.gl.state.RasterState;
import easel.gl.state.StencilFace;
import org.jspecify.annotations.Nullable;

/** Finds the stage that stops all of a draw's fragments, by leaving the stages out one after another, last first. */
final class Rejections {
    /** Storing a depth in 24 bits, and reading it as a float, changes it by up to this much. */
    private static final double ROUNDING = 1e-7;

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
                Cause.DEPTH_REJECTED.because(
                        covers + "fails the test " + GlNames.of(raster.depthFunc) + "." + depths(reached));
            case STENCIL_TEST -> {
                StencilFace face = raster.front;
                yield Cause.STENCIL_REJECTED.because(covers + "fails the test " + GlNames.of(face.comparison)
                        + ", with reference " + face.reference + " and mask 0x"
                        + Integer.toHexString(face.readMask & 0xFF) + "." + storedStencil(reached));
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

    private String depths(boolean[] reached) {
        Footprint.Span stored = trial.lab.stored(trial.step.target().depth(), false, trial.area, reached);
        Footprint.Span z = footprint == null || footprint.inView[2].isEmpty() ? null : footprint.inView[2];
        double[] own = z == null ? new double[0] : new double[] {depth(z.least), depth(z.most)};
        double[] there = stored == null ? new double[0] : new double[] {stored.least, stored.most};
        return (shader().uses("gl_FragDepth")
                        ? " Its shader writes gl_FragDepth."
                        : z == null ? "" : " Its depth is " + range(own, there) + ".")
                + (stored == null ? "" : " The stored depth there is " + range(there, own) + ".");
    }

    private static String range(double[] ends, double[] others) {
        String least = apart(ends[0], others);
        String most = apart(ends[1], others);
        return least.equals(most) ? least : least + " to " + most;
    }

    /** Perspective crowds depths together near 1, so it may take many digits to tell one from 1 and from the others. */
    private static String apart(double depth, double[] others) {
        String text = Words.number(depth);
        for (int i = 0; i <= others.length; i++) {
            double other = i < others.length ? others[i] : 1;
            if (Math.abs(depth - other) > ROUNDING && Words.number(depth).equals(Words.number(other))) {
                String longer = Numbers.apart(depth, other);
                text = longer.length() > text.length() ? longer : text;
            }
        }
        return text;
    }

    private double depth(double z) {
        return raster.depthNear + (z + 1) / 2 * (raster.depthFar - raster.depthNear);
    }

    private String storedStencil(boolean[] reached) {
        Footprint.Span span = trial.lab.stored(trial.step.target().stencil(), true, trial.area, reached);
        return span == null ? "" : " The stored value there is " + span + ".";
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
