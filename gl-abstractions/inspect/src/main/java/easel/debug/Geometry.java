package easel.debug;

import easel.gl.Gl;
import java.util.Objects;

/**
 * What the GPU's own vertex shader gave {@code gl_Position} for the vertices of one draw.
 *
 * @param instances how many of the draw's instances were followed
 * @param numbers four for each vertex, from {@link #offset}. With a stride of 5, {@code gl_PointSize} follows them
 */
@SuppressWarnings("ArrayRecordComponent")
public record Geometry(Step step, Order order, int instances, float[] numbers, int start, int stride) {
    /** In a list of vertices, ends a strip or fan. */
    static final int RESTART = -1;

    /** The vertices in the order that a draw uses them, counted from the lowest. */
    public record Order(int[] places, int lowest, int vertices) {}

    /** Is shown points, lines or triangles. */
    public interface Visitor {
        /** The vertices are by {@code gl_VertexID}, the last giving flat outputs. The array is used again. */
        void primitive(int instance, int number, int[] vertices);
    }

    /** False if the draw was too large to follow to its end. */
    public boolean isComplete() {
        Step.Draw draw = Objects.requireNonNull(step.draw());
        return order.places.length == draw.count() && instances == draw.instances();
    }

    /** Where a vertex is in {@link #numbers}. */
    public int offset(int instance, int vertex) {
        return start + stride * (instance * order.vertices + vertex - order.lowest);
    }

    /** Visits the primitives in the order in which they are drawn. They count from 0 in each instance. */
    public void forEachPrimitive(Visitor visitor) {
        int mode = Objects.requireNonNull(step.draw()).mode();
        int[] vertices = new int[mode == Gl.POINTS ? 1 : mode < Gl.TRIANGLES ? 2 : 3];
        int advance = mode == Gl.LINES || mode == Gl.TRIANGLES ? vertices.length : 1;
        int[] places = order.places;
        for (int instance = 0; instance < instances; instance++) {
            int number = 0;
            for (int begin = 0, end = 0; begin < places.length; begin = ++end) {
                while (end < places.length && places[end] != RESTART) {
                    end++;
                }
                int last = mode == Gl.LINE_LOOP && end - begin > 1 ? end - 1 : end - vertices.length;
                for (int first = begin; first <= last; first += advance) {
                    boolean swapped = mode == Gl.TRIANGLE_STRIP && (first - begin) % 2 == 1;
                    for (int i = 0; i < vertices.length; i++) {
                        int at = first + (swapped && i < 2 ? 1 - i : i);
                        boolean atBegin = at == end || (mode == Gl.TRIANGLE_FAN && i == 0);
                        vertices[i] = order.lowest + places[atBegin ? begin : at];
                    }
                    visitor.primitive(instance, number++, vertices);
                }
            }
        }
    }
}
