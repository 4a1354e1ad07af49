package week06.frustumculling;

import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** The six planes around what a camera sees. Each is (a, b, c, d), and ax + by + cz + d is the distance inside it. */
final class Frustum {
    private final Vector4f[] planes = new Vector4f[6];
    private final Vector4f lastRow = new Vector4f();

    Frustum() {
        for (int i = 0; i < planes.length; i++) {
            planes[i] = new Vector4f();
        }
    }

    /** A point is seen if each of its clip coordinates lies between -w and w. Each of those six tests is a plane. */
    void set(Matrix4fc viewProjection) {
        viewProjection.getRow(3, lastRow);
        for (int axis = 0; axis < 3; axis++) {
            viewProjection.getRow(axis, planes[2 * axis]).add(lastRow).normalize3();
            viewProjection
                    .getRow(axis, planes[2 * axis + 1])
                    .negate()
                    .add(lastRow)
                    .normalize3();
        }
    }

    /** False only if no part of a sphere can be seen. Near an edge, it may be true of one that is just outside. */
    boolean mayContain(Vector3fc middle, float radius) {
        // exercise: Return false if the sphere lies wholly outside any one of the planes, and otherwise true.
        // hint: The distance of the middle inside a plane is plane.x * x + plane.y * y + plane.z * z + plane.w.
        // hint: That distance is negative outside. How far outside may the middle be, with the sphere still touching?
        // hint: Return false as soon as one distance is less than -radius.
        for (Vector4f plane : planes) {
            if (plane.dot(middle.x(), middle.y(), middle.z(), 1) < -radius) {
                return false;
            }
        }
        return true;
        // starter: return true;
        // end exercise
    }
}
