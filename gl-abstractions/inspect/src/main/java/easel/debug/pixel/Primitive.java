package easel.debug.pixel;

import easel.debug.Geometry;

/**
 * A point, line or triangle of a draw.
 *
 * @param number counts from 0 in each instance
 * @param vertices by {@code gl_VertexID}; the last gives the flat outputs
 */
@SuppressWarnings("ArrayRecordComponent")
public record Primitive(Geometry geometry, int instance, int number, int[] vertices) {
    /** The x, y, z or w that the GPU gave {@code gl_Position} at a corner. */
    public double position(int corner, int axis) {
        return geometry.numbers()[geometry.offset(instance, vertices[corner]) + axis];
    }

    /** The x, y, z or w of a place inside it, which has these weights of the corners. */
    double position(double[] weights, int axis) {
        double sum = 0;
        for (int corner = 0; corner < weights.length; corner++) {
            sum += weights[corner] * position(corner, axis);
        }
        return sum;
    }

    /** A point's side, in pixels. */
    double pointSize() {
        return geometry.stride() > 4 ? Math.max(1, position(0, 4)) : 1;
    }
}
