package kit;

import easel.Attribute;
import easel.Blend;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.VertexBuffer;
import easel.VertexInput;

/** Collects shapes in a vertex buffer, and draws many with one call. Positions are pixels from the bottom left. */
final class Painter {
    private static final int FLOATS_PER_VERTEX = 12;
    private static final int MOST_VERTICES = 6 * 1024;
    /** The corners of a box's two triangles. */
    private static final int[] ACROSS = {-1, 1, 1, -1, 1, -1};

    private static final int[] UP = {-1, -1, 1, -1, 1, 1};

    /** The numbers that shape.frag needs. An outline of 0 fills the shape. */
    record Shape(double halfWidth, double halfHeight, double radius, double outline) {
        /** With every offset at 0, this covers the whole of a triangle. */
        static final Shape SOLID = new Shape(1, 1, 0, 0);
    }

    private final float[] vertices = new float[FLOATS_PER_VERTEX * MOST_VERTICES];
    private final Pipeline pipeline;
    private final VertexBuffer buffer;
    private final VertexInput input;
    private int used;

    Painter(Gpu gpu) {
        RenderState over = RenderState.FLAT.withBlend(Blend.PREMULTIPLIED);
        pipeline = Pipeline.load(gpu, "kit/shape.vert", "kit/shape.frag", over);
        buffer = VertexBuffer.ofFloats(gpu, vertices.length);
        input = VertexInput.create(gpu)
                .perVertex(buffer, Attribute.vec2(0), Attribute.vec2(1), Attribute.vec4(2), Attribute.vec4(3));
    }

    void begin(Frame frame) {
        pipeline.setVec2("frameSize", frame.width(), frame.height());
    }

    /** Adds a box with round corners, whose width lies along a unit vector. */
    void box(Vec center, Vec along, Shape shape, Color color) {
        makeRoom(6);
        double margin = shape.outline / 2 + 1;
        for (int i = 0; i < 6; i++) {
            double x = ACROSS[i] * (shape.halfWidth + margin);
            double y = UP[i] * (shape.halfHeight + margin);
            vertex(center.plus(x * along.x() - y * along.y(), x * along.y() + y * along.x()), x, y, shape, color);
        }
    }

    /** Adds a triangle. Its edges are hard, so that no seam shows between two triangles. */
    void triangle(Vec a, Vec b, Vec c, Color color) {
        makeRoom(3);
        vertex(a, 0, 0, Shape.SOLID, color);
        vertex(b, 0, 0, Shape.SOLID, color);
        vertex(c, 0, 0, Shape.SOLID, color);
    }

    void flush() {
        if (used > 0) {
            buffer.update(0, vertices, used);
            pipeline.draw(input, 0, used / FLOATS_PER_VERTEX);
            used = 0;
        }
    }

    private void makeRoom(int vertexCount) {
        if (used + vertexCount * FLOATS_PER_VERTEX > vertices.length) {
            flush();
        }
    }

    private void vertex(Vec position, double offsetX, double offsetY, Shape shape, Color color) {
        // The GPU would leave such a shape out, and say nothing.
        if (!Double.isFinite(position.x() + position.y())) {
            throw new IllegalArgumentException("A figure's shape has a corner that is NaN or infinite.");
        }
        put(position.x(), position.y(), offsetX, offsetY);
        put(shape.halfWidth, shape.halfHeight, shape.radius, shape.outline);
        put(color.red(), color.green(), color.blue(), color.alpha());
    }

    private void put(double x, double y, double z, double w) {
        vertices[used++] = (float) x;
        vertices[used++] = (float) y;
        vertices[used++] = (float) z;
        vertices[used++] = (float) w;
    }
}
