package week01.indexedquad;

import easel.Attribute;
import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.IndexBuffer;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.text.Labels;

/**
 * A square from four vertices and six indices. The GPU draws only triangles, and the two that make a square share two
 * corners. An index buffer lists corners by number, so that each is stored once. On the left, one draw takes all six
 * indices. On the right, two draws take three each and are pulled apart: the corners they share have the same colors.
 */
public final class IndexedQuad implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.07f, 0.08f, 0.14f);

    @Tweak(min = 0, max = 0.2f)
    private float widestGap = 0.07f;

    private final Pipeline pipeline;
    private final VertexInput quad;
    private final Labels labels;

    public IndexedQuad(Gpu gpu) {
        float[] vertices = {
            -0.5f, -0.5f, 1.00f, 0.25f, 0.45f, // 0: bottom left, rose
            +0.5f, -0.5f, 0.45f, 0.25f, 0.95f, // 1: bottom right, violet
            +0.5f, +0.5f, 0.10f, 0.85f, 0.90f, // 2: top right, turquoise
            -0.5f, +0.5f, 1.00f, 0.88f, 0.35f, // 3: top left, yellow
        };
        // exercise: List the corners of two triangles that make the square, each counterclockwise.
        // task: Cut the square from corner 0 to corner 2. List the bottom right triangle first.
        // task: This picture cannot show whether a triangle is counterclockwise, so check that on paper.
        // hint: Draw the square on paper, and number its corners as in the array above.
        // hint: The first three indices are right. The other triangle has the corners 0 and 2, and the unused one.
        IndexBuffer indices = IndexBuffer.of(gpu, 0, 1, 2, 2, 3, 0);
        // starter: IndexBuffer indices = IndexBuffer.of(gpu, 0, 1, 2, 0, 1, 2);
        // end exercise
        quad = VertexInput.create(gpu)
                .perVertex(VertexBuffer.of(gpu, vertices), Attribute.vec2(0), Attribute.vec3(1))
                .indices(indices);
        pipeline = Pipeline.load(gpu, "quad.vert", "quad.frag", RenderState.FLAT);
        labels = new Labels(gpu);
        gpu.multisample(4);
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(BACKGROUND);
        pipeline.setFloat("aspect", frame.aspect());

        pipeline.setVec2("shift", -0.75f, 0);
        pipeline.draw(quad);

        float gap = widestGap * (0.5f + 0.5f * (float) Math.cos(1.5f * frame.time()));
        pipeline.setVec2("shift", 0.7f + gap, -gap);
        pipeline.draw(quad, 0, 3);
        pipeline.setVec2("shift", 0.7f - gap, gap);
        pipeline.draw(quad, 3, 3);

        labels.draw("One draw of six indices", 0.25f, 0.08f);
        labels.draw("Two draws of three", 0.73f, 0.08f);
    }
}
