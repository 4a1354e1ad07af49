package easel.debug.explain;

import easel.debug.Area;
import easel.debug.Numbers;
import easel.debug.Step;
import easel.debug.Words;
import easel.debug.explain.Footprint.Fate;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.state.RasterState;
import org.jspecify.annotations.Nullable;

/** Why a draw makes no fragments at all, decided from the state and from where its vertices land. */
final class GeometryDiagnosis {
    private final ShaderText shader;
    private final Step step;
    private final Step.Draw draw;
    private final Step.Target target;
    private final RasterState raster;

    GeometryDiagnosis(Lab lab, Step step) {
        this.step = step;
        draw = Lab.drawOf(step);
        shader = lab.text(draw.program().vertexSource);
        target = step.target();
        raster = step.raster();
    }

    /** What the state alone settles, or null. */
    @Nullable
    Diagnosis fromState() {
        String size = "the target is " + target.width() + "x" + target.height() + ".";
        if (draw.instances() == 0) {
            return Cause.NO_VERTICES.because("asks for 0 instances.");
        }
        if (draw.count() < (draw.mode() == Gl.POINTS ? 1 : draw.mode() < Gl.TRIANGLES ? 2 : 3)) {
            return Cause.NO_VERTICES.because("has " + Words.count(draw.count(), "vertex") + ", too few for a "
                    + Words.primitive(draw.mode()) + ".");
        }
        if (raster.isOn(RasterState.RASTERIZER_DISCARD)) {
            return draw.capturedBefore() >= 0
                    ? Cause.PREPARES.because("writes its vertices to a buffer, with transform feedback.")
                    : Cause.RASTERIZER_OFF.because("has RASTERIZER_DISCARD on, and captures nothing.");
        }
        if (!shader.uses("gl_Position")) {
            return Cause.DEGENERATE.because("has a vertex shader that never writes gl_Position.");
        }
        Area viewport = Area.of(raster.viewport, target);
        if (viewport.within(Area.of(target)).isEmpty()) {
            return Cause.VIEWPORT.because("has a viewport of " + viewport + ", and " + size);
        }
        if (Area.writable(step).isEmpty()) {
            return Cause.SCISSORED.because(
                    "has a scissor rectangle of " + Area.of(raster.scissor, target) + ", and " + size);
        }
        return null;
    }

    /** For a footprint of which no primitive is kept. */
    Diagnosis fromFootprint(Footprint footprint) {
        if (footprint.primitives == 0) {
            return Cause.NO_VERTICES.because("has restart indices that leave no whole primitive between them.");
        }
        Fate fate = commonest(footprint);
        int count = footprint.count(fate);
        String noun = Words.primitive(footprint.mode);
        String has = "has " + (count == footprint.primitives ? "" : count + " of ")
                + (footprint.complete ? "its " : "its first ")
                + (footprint.primitives == 1 ? noun : Words.count(footprint.primitives, noun));
        MatrixClues clues = clues();
        // Most of the range is spent near the camera, so it takes more digits to be past the far plane.
        String least = Numbers.brief(footprint.all[2].least);
        String most = Numbers.brief(footprint.all[2].most);
        String depth = ": z / w is " + (least.equals(most) ? least : least + " to " + most) + "."
                + projection(footprint) + clues.planes() + clues.wrongOrder();
        return switch (fate) {
            case NOT_A_NUMBER ->
                Cause.NAN_POSITION.because(
                        has + " at a gl_Position such as " + footprint.example + "." + clues.flattening());
            case W_ZERO ->
                Cause.DEGENERATE.because(has + " at a w of 0: gl_Position is " + footprint.example
                        + ", for example. A position needs vec4(position, 1.0)." + clues.flattening());
            case NO_AREA ->
                Cause.DEGENERATE.because(has + " collapsed, at " + place(footprint.inView) + "." + clues.flattening());
            case BEHIND ->
                Cause.BEHIND_CAMERA.because(has + " behind the camera: w, the distance in front of it, is "
                        + footprint.all[3] + "." + clues.wrongOrder());
            case NEAR -> Cause.BEFORE_NEAR_PLANE.because(has + " too close" + depth);
            case FAR -> Cause.BEYOND_FAR_PLANE.because(has + " too far away" + depth);
            case ASIDE ->
                Cause.OFF_SCREEN.because(has + " outside the view, at " + place(footprint.all) + "."
                        + projection(footprint) + clues.wrongOrder());
            case CULLED, KEPT -> Cause.CULLED.because(has + culling(footprint) + clues.mirroring());
        };
    }

    /** For a draw that covers no pixel of the target, even with every stage left out. */
    Diagnosis uncovered(@Nullable Footprint footprint) {
        if (footprint == null) {
            return Cause.UNSURE.because("covers no pixel. Its vertices could not be followed, to see why.");
        }
        if (footprint.count(Fate.KEPT) == 0) {
            return fromFootprint(footprint);
        }
        Area viewport = Area.of(raster.viewport, target);
        if (Footprint.bounds(footprint, step).isEmpty()) {
            return Cause.VIEWPORT.because("lands outside the " + target.width() + "x" + target.height()
                    + " target, since the viewport is " + viewport + ".");
        }
        if (footprint.mode == Gl.POINTS) {
            return shader.uses("gl_PointSize")
                    ? Cause.TOO_SMALL.because("has points in view that cover no pixel. Check gl_PointSize.")
                    : Cause.TOO_SMALL.because("has points in view, but never writes gl_PointSize.");
        }
        Footprint.Span[] spans = footprint.inView;
        return Cause.TOO_SMALL.because("is in view, but covers no pixel's center. All of it spans "
                + Words.number((spans[0].most - spans[0].least) / 2 * viewport.width()) + " by "
                + Words.number((spans[1].most - spans[1].least) / 2 * viewport.height()) + " pixels.");
    }

    MatrixClues clues() {
        return new MatrixClues(draw, shader);
    }

    private String culling(Footprint footprint) {
        if (raster.cullFace == Gl.FRONT_AND_BACK) {
            return " in view, and culls FRONT_AND_BACK.";
        }
        boolean clockwise = (raster.cullFace == Gl.BACK) == (raster.frontFace == Gl.CCW);
        return " in view, running " + (clockwise ? "clockwise" : "counterclockwise") + " on screen. It culls "
                + GlNames.of(raster.cullFace) + " faces, and the front is " + GlNames.of(raster.frontFace) + "."
                + (footprint.surroundsCamera()
                        ? " It reaches behind the camera too: the camera is probably inside it, or under it."
                        : "");
    }

    /** Triangles that got as far as culling say more than those that were out of view. */
    private static Fate commonest(Footprint footprint) {
        Fate commonest = Fate.CULLED;
        for (Fate fate : Fate.values()) {
            if (footprint.count(Fate.CULLED) == 0 && footprint.count(fate) > footprint.count(commonest)) {
                commonest = fate;
            }
        }
        return commonest;
    }

    private static String projection(Footprint footprint) {
        Footprint.Span w = footprint.all[3];
        return w.least == 1 && w.most == 1
                ? " w is 1 throughout, so no perspective projection was applied."
                : " w, the distance in front of the camera, is " + w + ".";
    }

    private static String place(Footprint.Span[] spans) {
        return "x / w = " + spans[0] + " and y / w = " + spans[1];
    }
}
