package easel.text;

import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.gl.Rule;

/**
 * Draws the bars and panels of a simple HUD over a picture, with one {@code glDrawArrays} each and no allocation:
 *
 * <pre>{@code
 * hud.color(0.9f, 0.2f, 0.2f, 1).fill(0.05f, 0.9f, 0.3f * health, 0.04f);
 * hud.color(1, 1, 1, 1).outline(0.05f, 0.9f, 0.3f, 0.04f, 2);
 * }</pre>
 *
 * <p>As for {@link Labels}, the framebuffer runs from (0, 0) at its bottom left to (1, 1) at its top right.
 */
public final class Rectangles {
    private static final String VERTEX = """
            #version 300 es
            uniform vec4 box;
            uniform vec2 frameSize;
            void main() {
                vec2 corner = mix(box.xy, box.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
                gl_Position = vec4(corner / frameSize * 2.0 - 1.0, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT = """
            #version 300 es
            precision highp float;
            uniform vec4 box;
            uniform float border;
            uniform vec4 color;
            out vec4 pixel;
            void main() {
                vec2 fromEdge = min(gl_FragCoord.xy - box.xy, box.zw - gl_FragCoord.xy);
                pixel = vec4(color.rgb, 1.0) * color.a * step(min(fromEdge.x, fromEdge.y), border);
            }
            """;

    /** A rectangle may be partly outside the frame, but numbers past this are surely pixels. */
    private static final float MOST = 8;

    private final Placement frame;
    private final Pipeline pipeline;

    public Rectangles(Gpu gpu) {
        frame = new Placement(gpu);
        pipeline = Pipeline.fromSource(gpu, VERTEX, FRAGMENT, Placement.OVER).label("rectangles");
        color(1, 1, 1, 1);
    }

    /** Sets the color of the rectangles that follow. It is white unless set. */
    public Rectangles color(float red, float green, float blue, float alpha) {
        pipeline.setVec4("color", red, green, blue, alpha);
        return this;
    }

    /** Draws a filled rectangle. One whose width or height is 0 or less draws nothing, like an empty bar. */
    public Rectangles fill(float left, float bottom, float width, float height) {
        return outline(left, bottom, width, height, Integer.MAX_VALUE);
    }

    /** Draws a border of so many pixels, just inside a rectangle. */
    public Rectangles outline(float left, float bottom, float width, float height, int pixels) {
        if (!(Math.max(Math.max(left, bottom), Math.max(width, height)) <= MOST)) {
            throw Rule.BAD_VALUE.broken("a rectangle is at (" + left + ", " + bottom + "), and " + width + " by "
                    + height + ". These are shares of the frame, from 0 to 1, not pixels.");
        }
        if (width > 0 && height > 0) {
            int across = frame.width();
            int up = frame.height();
            pipeline.setVec2("frameSize", across, up);
            pipeline.setVec4(
                    "box", edge(left, across), edge(bottom, up), edge(left + width, across), edge(bottom + height, up));
            pipeline.setFloat("border", pixels);
            frame.enter(0, 0, across, up);
            pipeline.drawVertices(Primitive.TRIANGLE_STRIP, 4);
            frame.leave();
        }
        return this;
    }

    /** Edges lie between pixels, so they are sharp, and rectangles that touch leave no gap. */
    private static float edge(float share, int pixels) {
        return (float) Math.floor(share * pixels + 0.47f);
    }
}
