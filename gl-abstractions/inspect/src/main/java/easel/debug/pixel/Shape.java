package easel.debug.pixel;

import easel.debug.Area;
import java.util.Arrays;

/**
 * A primitive as it lies on the screen, in pixels from the center of one pixel. It works without dividing by w, so it
 * needs no clipping: a corner may be behind the camera.
 */
final class Shape {
    private final Primitive primitive;
    private final GpuCoverage gpu;
    private final Area viewport;
    private final int column;
    private final int row;
    /** For each corner, its x and y times w, and its w. */
    private final double[][] corners;
    /** For each corner of a triangle, the plane over the screen that is 0 along the opposite edge. */
    private final double[][] edges;
    /** Likewise, once the corners are on the GPU's grid. */
    private final double[][] outline;
    /** Positive if a triangle runs counterclockwise. */
    private final double determinant;
    /** A line's weight of its second vertex, and how that changes in x and y. */
    private double[] along = new double[3];
    /** What the GPU's own answer adds to a point's coordinates or to a triangle's last two weights, and to z. */
    private double[] correction = new double[3];

    private boolean measured;
    private boolean coversCenter;

    Shape(Primitive primitive, GpuCoverage gpu, Area viewport, int x, int y) {
        this.gpu = gpu;
        this.viewport = viewport;
        column = x;
        row = y;
        this.primitive = primitive;
        corners = new double[primitive.vertices().length][];
        for (int i = 0; i < corners.length; i++) {
            double w = primitive.position(i, 3);
            corners[i] = new double[] {
                (primitive.position(i, 0) + w) * viewport.width() / 2 + (viewport.x() - x - 0.5) * w,
                (primitive.position(i, 1) + w) * viewport.height() / 2 + (viewport.y() - y - 0.5) * w,
                w
            };
        }
        edges = edges(corners);
        double[][] rounded = onGrid();
        outline = edges(rounded);
        double sum = 0;
        for (int i = 0; i < outline.length; i++) {
            sum += rounded[i][2] * outline[i][2];
        }
        determinant = sum;
        if (corners.length == 2) {
            double here = nearestOnLine(0, 0);
            along = new double[] {here, nearestOnLine(1, 0) - here, nearestOnLine(0, 1) - here};
        }
    }

    boolean isTriangle() {
        return corners.length == 3;
    }

    boolean isCounterclockwise() {
        return determinant > 0;
    }

    /** In pixels, the grid to which the GPU moves its corners. */
    double grid() {
        return gpu.grid;
    }

    /** From now on, goes by the GPU's own weights and depth. Returns whether the GPU covers the pixel's center. */
    boolean measure() {
        double[] answer = measured ? null : gpu.ask(primitive, viewport, column, row);
        measured = true;
        if (answer == null) {
            return coversCenter;
        }
        coversCenter = true;
        if (corners.length == 2) {
            along = answer;
        } else {
            double[] own = isTriangle() ? Arrays.copyOfRange(weights(0, 0), 1, 3) : pointCoord(0, 0);
            correction = new double[] {answer[0] - own[0], answer[1] - own[1], 2 * answer[2] - 1 - z(0, 0)};
        }
        return true;
    }

    /** How many pixels a place is inside its outline: negative outside, and NaN if it has no outline. */
    double inside(double x, double y) {
        if (corners.length == 1) {
            double away = Math.max(Math.abs(x - center(0)), Math.abs(y - center(1)));
            return corners[0][2] > 0 ? primitive.pointSize() / 2 - away : Double.NaN;
        } else if (corners.length == 2) {
            double t = nearestOnLine(x, y);
            double end = Math.max(0, Math.min(1, t));
            double w = onLine(end, 2);
            double away = Math.hypot(onLine(end, 0) / w - x, onLine(end, 1) / w - y);
            return w > 0 ? (end == t ? 0.5 : 0) - away : Double.NaN;
        }
        double least = Double.POSITIVE_INFINITY;
        for (double[] edge : outline) {
            // A place exactly on an edge that two triangles share goes to one of them.
            double nudged = edge[0] * (x + 1e-7) + edge[1] * (y + 1e-9) + edge[2];
            least = Math.min(least, nudged * Math.signum(determinant) / Math.hypot(edge[0], edge[1]));
        }
        return determinant == 0 ? Double.NaN : least;
    }

    /** The perspective-correct weights of the corners at a place, which may be outside. */
    double[] weights(double x, double y) {
        double[] weights = exactWeights(x, y);
        if (isTriangle()) {
            weights[0] -= correction[0] + correction[1];
            weights[1] += correction[0];
            weights[2] += correction[1];
        }
        return weights;
    }

    private double[] exactWeights(double x, double y) {
        if (!isTriangle()) {
            double t = along[0] + along[1] * x + along[2] * y;
            return corners.length == 1 ? new double[] {1} : new double[] {1 - t, t};
        }
        double[] weights = new double[3];
        for (int i = 0; i < 3; i++) {
            weights[i] = edges[i][0] * x + edges[i][1] * y + edges[i][2];
        }
        double sum = weights[0] + weights[1] + weights[2];
        return new double[] {weights[0] / sum, weights[1] / sum, weights[2] / sum};
    }

    /** The z of a place after the division by w. */
    double z(double x, double y) {
        double[] weights = exactWeights(x, y);
        return primitive.position(weights, 2) / primitive.position(weights, 3) + correction[2];
    }

    /** How much z changes from one pixel to the next, at most. */
    double slope() {
        return Math.max(Math.abs(z(1, 0) - z(0, 0)), Math.abs(z(0, 1) - z(0, 0)));
    }

    double[] pointCoord(double x, double y) {
        double size = primitive.pointSize();
        return new double[] {
            (float) (0.5 + (x - center(0)) / size + correction[0]),
            (float) (0.5 - (y - center(1)) / size + correction[1])
        };
    }

    private static double[][] edges(double[][] corners) {
        double[][] edges = new double[corners.length == 3 ? 3 : 0][];
        for (int i = 0; i < edges.length; i++) {
            double[] a = corners[(i + 1) % 3];
            double[] b = corners[(i + 2) % 3];
            edges[i] = new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
        }
        return edges;
    }

    private double[][] onGrid() {
        double[][] rounded = new double[corners.length][];
        for (int i = 0; i < rounded.length; i++) {
            double[] corner = corners[i];
            double unit = gpu.grid * corner[2];
            rounded[i] = unit > 0
                    ? new double[] {Math.rint(corner[0] / unit) * gpu.grid, Math.rint(corner[1] / unit) * gpu.grid, 1}
                    : corner;
        }
        return rounded;
    }

    private double center(int axis) {
        return corners[0][axis] / corners[0][2];
    }

    private double onLine(double t, int axis) {
        return corners[0][axis] + t * (corners[1][axis] - corners[0][axis]);
    }

    /** The second vertex's weight where a line passes nearest to a place. */
    private double nearestOnLine(double x, double y) {
        double[] a = corners[0];
        double[] b = corners[1];
        double dx = b[0] * a[2] - a[0] * b[2];
        double dy = b[1] * a[2] - a[1] * b[2];
        double first = (a[0] - x * a[2]) * dx + (a[1] - y * a[2]) * dy;
        double second = (b[0] - x * b[2]) * dx + (b[1] - y * b[2]) * dy;
        return first / (first - second);
    }
}
