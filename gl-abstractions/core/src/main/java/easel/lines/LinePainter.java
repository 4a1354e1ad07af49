package easel.lines;

import easel.Attribute;
import easel.Compare;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.gl.Rule;
import easel.gl.checked.GlTools;
import java.util.Arrays;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Collects lines and triangles, and draws them as instances of a quad, since WebGL2's own lines are 1 pixel wide. */
final class LinePainter {
    static final RenderState TESTED = RenderState.TRANSPARENT.withDepthTest(Compare.LESS_OR_EQUAL);
    static final RenderState ON_TOP = RenderState.TRANSPARENT.withDepthTest(null);

    /** Three points, a color and a width. */
    private static final int FLOATS = 14;

    private static final int MOST = 1 << 20;

    private static final String VERTEX = """
            #version 300 es
            uniform mat4 viewProjection;
            uniform vec2 viewport;
            layout(location = 0) in mat3 points;
            layout(location = 3) in vec4 color;
            layout(location = 4) in float width; // In pixels. A triangle has none.
            flat out vec4 ink;
            out vec2 toEdges;

            // How far inside the near plane and four side planes a point is. The sides leave room for a line's width.
            float inside(vec4 point, int plane) {
                return plane == 4 ? point.w + point.z : 1.5 * point.w + point[plane / 2] * float(plane % 2 * 2 - 1);
            }

            void main() {
                ink = color;
                toEdges = vec2(1.0);
                gl_Position = viewProjection * vec4(points[min(gl_VertexID, 2)], 1.0);
                if (width > 0.0) {
                    vec4 from = viewProjection * vec4(points[0], 1.0);
                    vec4 to = viewProjection * vec4(points[1], 1.0);
                    vec2 seen = vec2(0.0, 1.0);
                    for (int plane = 0; plane < 5; plane++) {
                        float a = inside(from, plane);
                        float b = inside(to, plane);
                        if (a < 0.0) seen.x = max(seen.x, b > a ? a / (a - b) : 1.0);
                        if (b < 0.0) seen.y = min(seen.y, a > b ? a / (a - b) : 0.0);
                    }
                    vec4 start = mix(from, to, seen.x);
                    vec4 end = mix(from, to, seen.y);
                    vec2 along = (end.xy / end.w - start.xy / start.w) * viewport;
                    vec4 own = gl_VertexID < 2 ? start : end;
                    float reach = width / 2.0 + 0.5;
                    float aside = gl_VertexID % 2 == 0 ? -reach : reach;
                    toEdges = reach + vec2(aside, -aside);
                    gl_Position = seen.x < seen.y && length(along) > 0.0
                        ? own / own.w + vec4(normalize(vec2(-along.y, along.x)) * aside * 2.0 / viewport, 0.0, 0.0)
                        : vec4(2.0, 2.0, 2.0, 1.0);
                }
                // A little nearer to the eye, so that a line is not hidden by the surface that it lies on.
                gl_Position.z -= (gl_Position.w - gl_Position.z) * (width + 1.0) / viewport.y;
                gl_Position.z = width > 0.0 ? max(gl_Position.z, -0.99999) : gl_Position.z;
            }
            """;
    private static final String FRAGMENT = """
            #version 300 es
            precision highp float;
            flat in vec4 ink;
            in vec2 toEdges;
            out vec4 pixel;
            void main() {
                pixel = vec4(ink.rgb, ink.a * clamp(min(toEdges.x, toEdges.y), 0.0, 1.0));
            }
            """;

    private final Gpu gpu;
    private final Pipeline pipeline;
    private final VertexBuffer buffer;
    private final VertexInput input;
    private float[] values = new float[256 * FLOATS];
    private int used;

    LinePainter(Gpu gpu) {
        this.gpu = gpu;
        pipeline = Pipeline.fromSource(gpu, VERTEX, FRAGMENT, TESTED).label("debug lines");
        buffer = VertexBuffer.ofFloats(gpu, values.length).label("debug lines");
        input = VertexInput.create(gpu)
                .perInstance(buffer, Attribute.mat3(0), Attribute.vec4(3), Attribute.floats(4, 1))
                .primitive(Primitive.TRIANGLE_STRIP)
                .label("debug lines");
    }

    /** Adds a line from the first point to the second or, with a width of 0, the triangle between all three. */
    void add(Vector3fc first, Vector3fc second, Vector3fc third, Vector4fc color, float width) {
        if (!first.isFinite() || !second.isFinite()) {
            throw Rule.NOT_A_NUMBER.broken(
                    "a debug line runs from " + describe(first) + " to " + describe(second) + ".");
        }
        if (used == MOST * FLOATS) {
            used = 0;
            throw Rule.BAD_VALUE.broken(
                    "over a million debug lines are waiting. Call draw in every frame, and add fewer than that.");
        }
        if (used == values.length) {
            values = Arrays.copyOf(values, 2 * used);
        }
        put(first.x(), first.y(), first.z());
        put(second.x(), second.y(), second.z());
        put(third.x(), third.y(), third.z());
        put(color.x(), color.y(), color.z());
        values[used++] = color.w();
        values[used++] = width;
    }

    void draw(Matrix4fc viewProjection, RenderState state) {
        int floats = used;
        used = 0;
        if (floats > buffer.size() / Float.BYTES) {
            buffer.upload(values);
        } else if (floats > 0) {
            buffer.update(0, values, floats);
        } else {
            return;
        }
        int[] viewport = GlTools.of(gpu.gl()).mirror().raster.viewport;
        pipeline.setVec2("viewport", viewport[2], viewport[3]);
        pipeline.setMat4("viewProjection", viewProjection);
        pipeline.setState(state);
        pipeline.drawInstanced(input, 0, 4, floats / FLOATS);
    }

    private void put(float x, float y, float z) {
        values[used++] = x;
        values[used++] = y;
        values[used++] = z;
    }

    private static String describe(Vector3fc point) {
        return "(" + point.x() + ", " + point.y() + ", " + point.z() + ")";
    }
}
