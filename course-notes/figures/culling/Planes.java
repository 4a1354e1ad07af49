package culling;

import java.util.List;
import kit.Vec;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Four planes of a frustum, from the rows of its matrix. Seen from above, a point (x, y) is (x, 0, -y) in the world. */
final class Planes {
    static final List<String> NAMES = List.of("left", "right", "near", "far");
    static final double FIELD_OF_VIEW = Math.toRadians(50);
    static final double NEAR = 1;

    private final Vector4f[] planes = new Vector4f[4];

    Planes(Vec eye, Vec forward, double far) {
        Matrix4f viewProjection = new Matrix4f()
                .setPerspective((float) FIELD_OF_VIEW, 1, (float) NEAR, (float) far)
                .rotateY((float) forward.angleTo(Vec.UP))
                .translate((float) -eye.x(), 0, (float) eye.y());
        for (int i = 0; i < planes.length; i++) {
            // r3 + r0, r3 - r0, r3 + r2 and r3 - r2.
            Vector4f row = viewProjection.getRow(i < 2 ? 0 : 2, new Vector4f());
            Vector4f plane = viewProjection.getRow(3, new Vector4f()).add(row.mul(i % 2 == 0 ? 1 : -1));
            planes[i] = plane.div(Vector3f.length(plane.x, plane.y, plane.z));
        }
    }

    /** How far a point lies inside a plane. It is negative outside. */
    double distance(int plane, Vec point) {
        return planes[plane].dot((float) point.x(), 0, (float) -point.y(), 1);
    }

    /** The unit vector that points inward from a plane. */
    Vec normal(int plane) {
        return new Vec(planes[plane].x, -planes[plane].z);
    }

    /** The point of a plane that is nearest to a point. */
    Vec foot(int plane, Vec point) {
        return point.minus(normal(plane).times(distance(plane, point)));
    }

    /** The plane with the least distance, which decides whether a sphere there is culled. */
    int deciding(Vec center) {
        int found = 0;
        for (int i = 1; i < planes.length; i++) {
            if (distance(i, center) < distance(found, center)) {
                found = i;
            }
        }
        return found;
    }

    boolean culls(Vec center, double radius) {
        return distance(deciding(center), center) < -radius;
    }
}
