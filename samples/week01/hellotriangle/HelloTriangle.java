package week01.hellotriangle;

import easel.Attribute;
import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.VertexBuffer;
import easel.VertexInput;

/**
 * One triangle, and all that it takes to draw one. A buffer holds three vertices, a vertex input says which of their
 * numbers feed which shader input, and a pipeline runs the two shaders: the first once for each vertex, and the second
 * once for each pixel between them. Positions run from -1 to 1 across the window, whatever its shape.
 */
public final class HelloTriangle implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.07f, 0.08f, 0.14f);

    private final Pipeline pipeline;
    private final VertexInput triangle;

    public HelloTriangle(Gpu gpu) {
        float[] vertices = {
            -0.5f, -0.7f, 1.00f, 0.25f, 0.40f, // Left: x, y, then red, green, blue.
            +0.5f, -0.7f, 0.10f, 0.60f, 1.00f, // Right.
            +0.0f, +0.7f, 1.00f, 0.90f, 0.30f, // Top.
        };
        VertexBuffer buffer = VertexBuffer.of(gpu, vertices);
        triangle = VertexInput.create(gpu).perVertex(buffer, Attribute.vec2(0), Attribute.vec3(1));
        pipeline = Pipeline.load(gpu, "triangle.vert", "triangle.frag", RenderState.FLAT);
        gpu.multisample(4); // Smooths the edges.
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(BACKGROUND);
        pipeline.draw(triangle);
    }
}
