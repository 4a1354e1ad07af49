package week12.harbor;

import easel.mesh.MeshData;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** The triangles that can be walked on. Seen from above, a point is either on one of them or off limits. */
final class Walkways {
    /** Keeps a point on the edge between two triangles from falling through the crack. */
    private static final float OVERLAP = 1e-5f;

    private final List<Vector3f> corners = new ArrayList<>();

    void add(MeshData mesh, Matrix4fc transform) {
        float[] xyz = mesh.positions();
        for (int i : mesh.indices()) {
            corners.add(transform.transformPosition(new Vector3f(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2])));
        }
    }

    /** The height of the floor at a point, or NaN where there is none. */
    float heightAt(float x, float z) {
        for (int i = 0; i < corners.size(); i += 3) {
            Vector3f a = corners.get(i);
            Vector3f b = corners.get(i + 1);
            Vector3f c = corners.get(i + 2);
            // Barycentric weights: each corner's is the fraction of the triangle that lies opposite it.
            float whole = area(a, b, c.x, c.z);
            float weightA = area(b, c, x, z) / whole;
            float weightB = area(c, a, x, z) / whole;
            float weightC = 1 - weightA - weightB;
            if (weightA >= -OVERLAP && weightB >= -OVERLAP && weightC >= -OVERLAP) {
                return weightA * a.y + weightB * b.y + weightC * c.y;
            }
        }
        return Float.NaN;
    }

    /** Twice the area of a triangle seen from above. Its sign says which side of the edge the point is on. */
    private static float area(Vector3f from, Vector3f to, float x, float z) {
        return (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);
    }
}
