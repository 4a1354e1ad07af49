package easel.debug.mistakes;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * What a matrix says about the perspective projection in it. A view and an even scale that have been multiplied in do
 * not change that: they turn and stretch the rows for x, y and w alike.
 */
record Lens(Matrix4d matrix) {
    /** The lens of a route, which is all its factors up to the first that has perspective; null if none has. */
    static @Nullable Lens of(Route route) {
        for (int end = 1; end <= route.factors.size(); end++) {
            Lens lens = new Lens(route.product(0, end));
            if (lens.hasPerspective()) {
                return lens;
            }
        }
        return null;
    }

    boolean hasPerspective() {
        return row(3).lengthSquared() > 0;
    }

    /** Whether it is a perspective projection alone, with no view in it. */
    boolean isBare() {
        double others = Math.abs(matrix.m03())
                + Math.abs(matrix.m13())
                + Math.abs(matrix.m33())
                + Math.abs(matrix.m01())
                + Math.abs(matrix.m10())
                + Math.abs(matrix.m30())
                + Math.abs(matrix.m31());
        return others < 1e-4 && Math.abs(Math.abs(matrix.m23()) - 1) < 1e-4;
    }

    /** Whether its rows are at right angles, as they are unless an uneven scale has been multiplied in. */
    boolean isSquare() {
        return Math.abs(row(0).angleCos(row(1))) < 1e-4
                && Math.abs(row(0).angleCos(row(3))) < 1e-4
                && Math.abs(row(1).angleCos(row(3))) < 1e-4;
    }

    /** Whether the horizon is tilted, whether y or z is up. Models are turned like that, and cameras hardly ever. */
    boolean isRolled() {
        Vector3d right = row(0).normalize();
        return Math.abs(right.y) > 0.1 && Math.abs(right.z) > 0.1;
    }

    /** {@code 1 / tan(fieldOfView / 2)}, without its sign. */
    double zoom() {
        return row(1).length() / row(3).length();
    }

    /** From the bottom of the view to its top, in degrees. */
    double fieldOfView() {
        return Math.toDegrees(2 * Math.atan(1 / zoom()));
    }

    double aspect() {
        return row(1).length() / row(0).length();
    }

    /** Whether z is {@code slope * w + offset}, as it is unless the near plane is slanted. */
    boolean hasPlanes() {
        return row(2).sub(row(3).mul(slope())).length() < 1e-5 * row(3).length();
    }

    double slope() {
        return row(2).dot(row(3)) / row(3).lengthSquared();
    }

    double offset() {
        return matrix.m32() - slope() * matrix.m33();
    }

    /** The distance that gets the depth 0. */
    double near() {
        return -offset() / (1 + slope());
    }

    /** The distance that gets the depth 1. */
    double far() {
        return offset() / (1 - slope());
    }

    private Vector3d row(int row) {
        return matrix.getRow(row, new Vector3d());
    }
}
