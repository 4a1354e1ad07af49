package easel.conformance.features;

import easel.Attribute;
import easel.Clear;
import easel.IndexBuffer;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Shader;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.assets.Image;
import easel.gl.Gl;
import easel.mesh.Mesh;
import easel.mesh.MeshData;
import easel.mesh.Shapes;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4f;

/** Buffers, vertex inputs, and the kinds of draw. */
final class VertexFeatures {
    /** Places vertices by pixel, so that (0, 0) is the middle of the bottom left one. */
    private static final String PLACE = "vec4 place(vec2 pixel) { return vec4((pixel + 0.5) / 4.0 - 1.0, 0, 1); }\n";

    private static final String SHOW =
            Probe.HEADER + "flat in vec4 shown; out vec4 color; void main() { color = shown; }";
    /** Two squares as strips: over the left half, and over the right. */
    private static final float[] HALVES = {
        -.5f, -.5f, 3.5f, -.5f, -.5f, 7.5f, 3.5f, 7.5f, 3.5f, -.5f, 7.5f, -.5f, 3.5f, 7.5f, 7.5f, 7.5f
    };

    private VertexFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("vertex buffers: upload, update and read", VertexFeatures::vertexBuffers);
        checks.put("index buffers: widths, update and read", VertexFeatures::indexBuffers);
        checks.put("every primitive", VertexFeatures::primitives);
        checks.put("ranged and indexed draws", VertexFeatures::ranges);
        checks.put("primitive restart, 16 bits", probe -> restart(probe, 0));
        checks.put("primitive restart, and indices past 16 bits", probe -> restart(probe, 65_533));
        checks.put("instancing, with a matrix attribute", VertexFeatures::instancing);
        checks.put("normalized and integer attributes", VertexFeatures::attributeTypes);
        checks.put("a given stride and offsets", probe -> {
            VertexBuffer padded = VertexBuffer.of(probe.gpu, new float[] {9, 0.2f, 9, 1, 1, 9, 9, 0.4f, 9, 2, 2});
            VertexInput input = VertexInput.create(probe.gpu)
                    .primitive(Primitive.POINTS)
                    .add(
                            padded,
                            24,
                            0,
                            Attribute.vec2(0).at(12),
                            Attribute.floats(1, 1).at(4));
            pipeline(probe, "layout(location = 1) in float gray;", "pixel", "vec4(gray)")
                    .draw(input);
            probe.expectPixel(1, 1, 51);
            probe.expectPixel(2, 2, 102);
        });
        checks.put("inputs without locations take them in order", probe -> {
            String vertex = Probe.HEADER + PLACE + "in float unused; in float gray; in vec2 pixel; flat out vec4 shown;"
                    + "void main() { gl_PointSize = 1.0; gl_Position = place(pixel); shown = vec4(gray); }";
            VertexBuffer buffer = VertexBuffer.of(probe.gpu, new float[] {1, 0.2f, 5, 6});
            Pipeline.fromSource(probe.gpu, vertex, SHOW, RenderState.FLAT)
                    .draw(VertexInput.create(probe.gpu)
                            .primitive(Primitive.POINTS)
                            .perVertex(buffer, Attribute.floats(0, 1), Attribute.floats(1, 1), Attribute.vec2(2)));
            probe.expectPixel(5, 6, 51);
        });
        checks.put("transform feedback, back and forth", VertexFeatures::transformFeedback);
        checks.put("shapes face outward", VertexFeatures::shapes);
    }

    private static Pipeline pipeline(Probe probe, String inputs, String pixel, String color) {
        String vertex = Probe.HEADER + PLACE + "layout(location = 0) in vec2 pixel; flat out vec4 shown;\n" + inputs
                + "void main() { gl_PointSize = 1.0; gl_Position = place(" + pixel + "); shown = " + color + "; }";
        return Pipeline.fromSource(probe.gpu, vertex, SHOW, RenderState.FLAT);
    }

    private static VertexInput pixels(Probe probe, Primitive primitive, float... xy) {
        return VertexInput.create(probe.gpu)
                .primitive(primitive)
                .perVertex(VertexBuffer.of(probe.gpu, xy), Attribute.vec2(0));
    }

    private static void vertexBuffers(Probe probe) {
        VertexBuffer buffer = VertexBuffer.ofFloats(probe.gpu, 4);
        buffer.update(1, new float[] {1, 2, 3}, 2);
        probe.expect("the floats", buffer.readFloats(), 0, 1, 2, 0);
        buffer.upload(new int[] {5, 6, 7, 8, 9});
        buffer.update(4, new int[] {-1}, 1);
        buffer.update(1, new short[] {1}, 1);
        buffer.update(5, Probe.bytes(1), 1);
        probe.expect("the ints", buffer.readInts(), 65_541, 262, 7, 8, -1);
        probe.expect(
                "the size",
                new int[] {
                    buffer.size(), VertexBuffer.of(probe.gpu, new short[3]).size()
                },
                20,
                6);
    }

    private static void indexBuffers(Probe probe) {
        IndexBuffer indices = IndexBuffer.of(probe.gpu, 0, 40_000, IndexBuffer.RESTART, 65_534);
        indices.update(0, 7);
        probe.expect("the narrow indices", indices.readIndices(), 7, 40_000, -1, 65_534);
        probe.expect("their size", new int[] {indices.size()}, 8);
        indices.update(3, 65_535);
        probe.expect("the widened indices", indices.readIndices(), 7, 40_000, -1, 65_535);
        probe.expect("their size", new int[] {indices.size()}, 16);
    }

    private static void primitives(Probe probe) {
        Pipeline white = pipeline(probe, "", "pixel", "vec4(1)");
        int[] lit = new int[Primitive.values().length];
        for (Primitive primitive : Primitive.values()) {
            probe.gpu.backbuffer().begin(Clear.color(0, 0, 0));
            white.draw(pixels(probe, primitive, 0, 0, 7, 0, 7, 7, 0, 7));
            Image image = probe.gpu.backbuffer().readImage().flipped();
            int[][] places = {{3, 0}, {7, 3}, {0, 3}, {5, 3}, {3, 5}, {1, 3}};
            for (int i = 0; i < places.length; i++) {
                // Whether a triangle's edge is lit depends on the fill rule, so only lines are asked about edges.
                boolean asked = i >= 3 || primitive.mode() < Gl.TRIANGLES;
                lit[primitive.ordinal()] = 10 * lit[primitive.ordinal()]
                        + (asked ? image.channel(places[i][0], places[i][1], 0) / 255 : 0);
            }
        }
        probe.expect(
                "which of bottom, right, left and three inner pixels are lit",
                lit,
                0,
                100_000,
                111_000,
                110_000,
                100,
                110,
                111);
    }

    private static void ranges(Probe probe) {
        Pipeline white = pipeline(probe, "", "pixel", "vec4(1)");
        white.draw(pixels(probe, Primitive.TRIANGLE_STRIP, HALVES), 4, 4);
        probe.expectPixel(1, 4, 0);
        probe.expectPixel(6, 4, 255);
        probe.gpu.backbuffer().begin(Clear.color(0, 0, 0));
        VertexInput indexed = pixels(probe, Primitive.TRIANGLES, HALVES)
                .indices(IndexBuffer.of(probe.gpu, 4, 5, 6, 6, 5, 7, 0, 1, 2, 2, 1, 3));
        IndexBuffer.of(probe.gpu, 0, 0, 0);
        white.draw(indexed, 6, 6);
        probe.expectPixel(1, 4, 255);
        probe.expectPixel(6, 4, 0);
    }

    private static void restart(Probe probe, int first) {
        float[] xy = new float[2 * first + 12];
        System.arraycopy(new float[] {-1, -1, 3, -1, -1, 3, 8, 8, 4, 8, 8, 4}, 0, xy, 2 * first, 12);
        IndexBuffer indices = IndexBuffer.of(
                probe.gpu, first, first + 1, first + 2, IndexBuffer.RESTART, first + 3, first + 4, first + 5);
        pipeline(probe, "", "pixel", "vec4(1)")
                .draw(pixels(probe, Primitive.TRIANGLE_STRIP, xy).indices(indices));
        probe.expectPixel(0, 0, 255);
        probe.expectPixel(3, 4, 0);
        probe.expectPixel(7, 7, 255);
    }

    private static void instancing(Probe probe) {
        float[] matrices = new float[16 * 4];
        for (int i = 0; i < 4; i++) {
            new Matrix4f().translation(2 * i, i, 0).get(matrices, 16 * i);
        }
        VertexInput input = pixels(probe, Primitive.POINTS, 0, 0, 0, 4)
                .perInstance(VertexBuffer.of(probe.gpu, matrices), Attribute.mat4(1))
                .add(VertexBuffer.of(probe.gpu, new float[] {0.2f, 0.8f}), 0, 2, Attribute.floats(5, 1));
        Pipeline pipeline = pipeline(
                probe,
                "layout(location = 1) in mat4 model; layout(location = 5) in float red;",
                "(model * vec4(pixel, 0, 1)).xy",
                "vec4(red, float(gl_InstanceID) / 5.0, 0, 1)");
        pipeline.drawInstanced(input, 0, 1, 4);
        probe.expectPixel(2, 1, 51, 51);
        probe.expectPixel(6, 3, 204, 153);
        probe.expectPixel(2, 5, 0, 0);
        pipeline.drawInstanced(input.indices(IndexBuffer.of(probe.gpu, 1)), 2);
        probe.expectPixel(2, 5, 51, 51);
        probe.expectPixel(4, 6, 0, 0);
    }

    private static void attributeTypes(Probe probe) {
        VertexInput input = pixels(probe, Primitive.POINTS, 0, 0)
                .perVertex(
                        VertexBuffer.of(probe.gpu, Probe.bytes(51, 255, 200, 0)),
                        Attribute.normalized(1, 2, Gl.UNSIGNED_BYTE),
                        Attribute.integers(2, 2, Gl.UNSIGNED_BYTE))
                .perVertex(
                        VertexBuffer.of(probe.gpu, new short[] {-32_767, -300}),
                        Attribute.normalized(3, 1, Gl.SHORT),
                        Attribute.integers(4, 1, Gl.SHORT))
                .perVertex(VertexBuffer.of(probe.gpu, new int[] {2_000_000_001}), Attribute.integers(5, 1, Gl.INT));
        String inputs =
                "layout(location = 1) in vec2 a; layout(location = 2) in uvec2 b; layout(location = 3) in float c;"
                        + "layout(location = 4) in int d; layout(location = 5) in int e;";
        pipeline(probe, inputs, "pixel", "vec4(a.x, float(b.x) / 255.0, c == -1.0 && d == -300, e == 2000000001)")
                .draw(input);
        probe.expectPixel(0, 0, 51, 200, 255, 255);
    }

    private static void transformFeedback(Probe probe) {
        Shader vertex = Shader.vertex(probe.gpu, Probe.HEADER + """
                layout(location = 0) in vec2 place;
                layout(location = 1) in float age;
                out vec2 newPlace;
                out float newAge;
                void main() { newPlace = place * 2.0; newAge = age + 1.0; gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 8.0; }""");
        Shader fragment = Shader.fragment(probe.gpu, Probe.HEADER + "out vec4 color; void main() { color = vec4(1); }");
        Pipeline step = Pipeline.capturing(probe.gpu, vertex, fragment, "newPlace", "newAge");
        VertexBuffer[] buffers = {
            VertexBuffer.of(probe.gpu, new float[] {1, 2, 0, 3, 4, 10}), VertexBuffer.ofFloats(probe.gpu, 6)
        };
        VertexInput[] inputs = new VertexInput[2];
        for (int i = 0; i < 2; i++) {
            inputs[i] = VertexInput.create(probe.gpu).perVertex(buffers[i], Attribute.vec2(0), Attribute.floats(1, 1));
        }
        for (int i = 0; i < 3; i++) {
            step.capture(inputs[i % 2], buffers[1 - i % 2]);
        }
        probe.expect("the captured values", buffers[1].readFloats(), 8, 16, 3, 24, 32, 13);
        probe.expectPixel(4, 4, 0);
        pipeline(probe, "", "pixel", "vec4(1)").draw(inputs[0].primitive(Primitive.POINTS));
        probe.paint(RenderState.FLAT, 0, 1, 0, 0, 1);
        probe.expectPixel(4, 4, 255);
    }

    private static void shapes(Probe probe) {
        String vertex = Probe.HEADER
                + "layout(location = 0) in vec3 position; layout(location = 1) in vec3 normal; flat out vec4 shown;"
                + "void main() { gl_Position = vec4(position.xy, -position.z / 2.0, 1); shown = vec4(normal.z > 0.5, 0, 0, 1); }";
        Pipeline pipeline = Pipeline.fromSource(probe.gpu, vertex, SHOW, RenderState.OPAQUE);
        for (MeshData shape : new MeshData[] {
            Shapes.quad(), Shapes.cube(), Shapes.sphere(1, 24), Shapes.cylinder(1, 1, 24), Shapes.torus(1, 0.9f, 32)
        }) {
            probe.gpu.backbuffer().begin(Clear.color(0, 0, 1));
            pipeline.draw(Mesh.upload(probe.gpu, shape).vertexInput());
            probe.expectPixel(4, 4, 255, 0, 0);
        }
    }
}
