package easel.text;

import easel.Blend;
import easel.Gpu;
import easel.RenderState;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import easel.gl.state.Mirror;
import easel.gl.state.RasterState;

/** Where a label or an inset goes: a box in pixels, kept inside the framebuffer that is being drawn to. */
final class Placement {
    static final RenderState OVER = RenderState.FLAT.withBlend(Blend.PREMULTIPLIED);
    /** How far a point lies outside a box around the origin whose corners are rounded. */
    static final String OUTSIDE_GLSL = """
            float outside(vec2 point, vec2 size, float radius) {
                vec2 past = abs(point) - size / 2.0 + radius;
                return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
            }
            """;

    private static final float MARGIN = 0.025f;

    private final Gl gl;
    private final Mirror mirror;
    private final int[] viewport = new int[4];
    private boolean scissored;

    Placement(Gpu gpu) {
        gl = gpu.gl();
        mirror = GlTools.of(gpu.gl()).mirror();
    }

    static float requireSize(String what, float size) {
        if (!(size > 0 && size <= 1)) {
            throw Rule.BAD_VALUE.broken(what + " is " + size
                    + ". It is a fraction of the frame's height, above 0 and at most 1, not pixels.");
        }
        return size;
    }

    int width() {
        return mirror.drawFramebuffer.width;
    }

    int height() {
        return mirror.drawFramebuffer.height;
    }

    /** A fraction of the height, in pixels. A narrow frame counts as 16:9, so that what fits side by side still does. */
    float pixels(float fraction) {
        return fraction * Math.min(height(), width() * 9f / 16);
    }

    /** The whole pixel nearest to {@code start} at which a box stays clear of both ends of the frame. */
    int fit(float start, float length, int room) {
        float margin = pixels(MARGIN);
        // Not 0.5: round positions would fall on the boundary, where a browser's arithmetic may round the other way.
        return (int) (Math.max(margin, Math.min(start, room - margin - length)) + 0.47f);
    }

    /** Sets the viewport and turns the scissor off, until {@link #leave}. */
    void enter(int left, int bottom, int width, int height) {
        for (int i = 0; i < viewport.length; i++) {
            viewport[i] = mirror.raster.viewport[i];
        }
        scissored = mirror.raster.isOn(RasterState.SCISSOR_TEST);
        gl.disable(Gl.SCISSOR_TEST);
        gl.viewport(left, bottom, width, height);
    }

    void leave() {
        gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        if (scissored) {
            gl.enable(Gl.SCISSOR_TEST);
        }
    }
}
