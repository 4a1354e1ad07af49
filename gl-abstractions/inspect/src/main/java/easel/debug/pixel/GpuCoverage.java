package easel.debug.pixel;

import easel.debug.Area;
import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** Asks the GPU how a primitive covers a pixel. Drivers differ on lines, on points, and in how they round corners. */
final class GpuCoverage {
    private static final int SUBPIXEL_BITS = 0x0D50;
    private static final int[] MODES = {Gl.POINTS, Gl.LINES, Gl.TRIANGLES};

    private static final String VERTEX = """
            uniform vec4 corners[3];
            uniform float size;
            out vec2 weights;
            void main() {
                gl_Position = corners[gl_VertexID];
                gl_PointSize = size;
                weights = vec2(gl_VertexID == 1, gl_VertexID == 2);
            }
            """;

    private static final String FRAGMENT = """
            uniform int count;
            in vec2 weights;
            out uvec4 answer;
            void main() {
                vec3 line = vec3(weights.x, dFdx(weights.x), dFdy(weights.x));
                vec3 other = vec3(count == 1 ? gl_PointCoord : weights, gl_FragCoord.z);
                answer = floatBitsToUint(vec4(count == 2 ? line : other, 1.0));
            }
            """;

    /** In pixels, the grid to which the GPU moves a primitive's corners. */
    final double grid;

    private final Quad quad;
    private final Gl gl;

    GpuCoverage(Quad quad) {
        this.quad = quad;
        gl = quad.gl;
        grid = Math.pow(2, -Math.max(4, Math.min(8, gl.getInteger(SUBPIXEL_BITS))));
    }

    /**
     * Null if it misses the pixel's center. For a point, the answer is {@code gl_PointCoord} and the depth; for a line, the
     * second vertex's weight and its change in x and y; for a triangle, the last two weights and the depth.
     */
    double @Nullable [] ask(Primitive primitive, Area viewport, int x, int y) {
        int count = primitive.vertices().length;
        float[] corners = new float[12];
        for (int i = 0; i < 4 * count; i++) {
            corners[i] = (float) primitive.position(i / 4, i % 4);
        }
        quad.use(VERTEX, FRAGMENT);
        gl.uniform4fv(quad.uniform("corners"), corners);
        gl.uniform1i(quad.uniform("count"), count);
        gl.uniform1f(quad.uniform("size"), (float) primitive.pointSize());
        gl.viewport(viewport.x() - (x & ~1), viewport.y() - (y & ~1), viewport.width(), viewport.height());
        gl.clearBufferuiv(Gl.COLOR, 0, new int[4]);
        gl.drawArrays(MODES[count - 1], 0, count);
        int[] words = quad.answer();
        quad.putAway();
        int at = 4 * ((x & 1) + 2 * (y & 1));
        return words[at + 3] == 0
                ? null
                : new double[] {
                    Float.intBitsToFloat(words[at]),
                    Float.intBitsToFloat(words[at + 1]),
                    Float.intBitsToFloat(words[at + 2])
                };
    }
}
