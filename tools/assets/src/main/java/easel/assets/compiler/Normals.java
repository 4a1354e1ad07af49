package easel.assets.compiler;

import easel.assets.compiler.Geometry.Attribute;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Gives normals to the corners that lack them: smooth where faces meet gently, and sharp across a crease. */
final class Normals {
    /** Faces that turn by more than 50 degrees meet in a crease. */
    private static final float CREASE_COSINE = 0.643f;

    /** Where more faces meet, as at a cone's tip, each keeps its own normal: comparing them would be quadratic. */
    private static final int MOST_NEIGHBORS = 256;

    private static final int NONE = -1;

    private final Geometry geometry;
    private final float[] faceNormals;
    private final float[] cornerAngles;

    private Normals(Geometry geometry) {
        this.geometry = geometry;
        faceNormals = new float[geometry.indices.limit()];
        cornerAngles = new float[geometry.indices.limit()];
        measureFaces();
    }

    /** Leaves every normal of unit length. {@code flat} is for glTF, which wants the faces' own normals. */
    static void complete(Geometry geometry, boolean flat) {
        if (!geometry.has(Attribute.NORMAL) || !normalizeAll(geometry)) {
            geometry.addByCorner(Attribute.NORMAL, new Normals(geometry).byCorner(flat));
        }
    }

    /** The normal of each corner of each triangle, for a mesh that has only positions. */
    static FloatBuffer ofCorners(Geometry geometry, boolean flat) {
        return new Normals(geometry).byCorner(flat);
    }

    /** Whether all could be normalized. STL files often have zeros. */
    private static boolean normalizeAll(Geometry geometry) {
        boolean all = true;
        Vector3f normal = new Vector3f();
        for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
            boolean usable = geometry.vector(Attribute.NORMAL, vertex, normal)
                    .normalize()
                    .isFinite();
            (usable ? normal : normal.zero()).get(3 * vertex, geometry.get(Attribute.NORMAL));
            all &= usable && normal.lengthSquared() > 0;
        }
        return all;
    }

    /** In doubles, since the cross product of a tiny triangle's edges would vanish in floats. */
    private void measureFaces() {
        FloatBuffer positions = geometry.get(Attribute.POSITION);
        Vector3f position = new Vector3f();
        Vector3d[] points = {new Vector3d(), new Vector3d(), new Vector3d()};
        Vector3d first = new Vector3d();
        Vector3d second = new Vector3d();
        for (int face = 0; face < faceNormals.length; face += 3) {
            for (int i = 0; i < 3; i++) {
                points[i].set(position.set(3 * geometry.indices.get(face + i), positions));
            }
            Vector3d normal = points[1].sub(points[0], first).cross(points[2].sub(points[0], second));
            if (!normal.normalize().isFinite()) {
                continue;
            }
            for (int i = 0; i < 3; i++) {
                faceNormals[face + i] = (float) normal.get(i);
            }
            for (int i = 0; i < 3; i++) {
                points[(i + 1) % 3].sub(points[i], first);
                cornerAngles[face + i] = (float) first.angle(points[(i + 2) % 3].sub(points[i], second));
            }
        }
    }

    private FloatBuffer byCorner(boolean flat) {
        IntBuffer indices = geometry.indices;
        // Vertices that differ only in their texture coordinates are one place, or every seam would show.
        IntBuffer places = BufferUtils.createIntBuffer(geometry.vertexCount());
        int placeCount = (int) MeshOptimizer.meshopt_generateVertexRemap(
                places,
                indices,
                indices.limit(),
                MemoryUtil.memByteBuffer(geometry.get(Attribute.POSITION)),
                geometry.vertexCount(),
                3L * Float.BYTES);
        // Each place has a linked list of its corners.
        int[] neighbors = new int[placeCount];
        int[] lastCorner = new int[placeCount];
        int[] previousCorner = new int[indices.limit()];
        for (int corner = 0; corner < indices.limit(); corner++) {
            int place = places.get(indices.get(corner));
            previousCorner[corner] = neighbors[place]++ == 0 ? NONE : lastCorner[place];
            lastCorner[place] = corner;
        }
        FloatBuffer result = BufferUtils.createFloatBuffer(3 * indices.limit());
        Vector3f own = new Vector3f();
        Vector3f other = new Vector3f();
        Vector3f sum = new Vector3f();
        boolean someGiven = geometry.has(Attribute.NORMAL);
        for (int corner = 0; corner < indices.limit(); corner++) {
            int vertex = indices.get(corner);
            if (someGiven && geometry.vector(Attribute.NORMAL, vertex, sum).lengthSquared() > 0) {
                sum.get(3 * corner, result);
                continue;
            }
            faceNormal(corner, own);
            sum.zero();
            int place = places.get(vertex);
            int start = flat || neighbors[place] > MOST_NEIGHBORS ? NONE : lastCorner[place];
            for (int at = start; at != NONE; at = previousCorner[at]) {
                if (faceNormal(at, other).dot(own) >= CREASE_COSINE) {
                    sum.fma(cornerAngles[at], other);
                }
            }
            if (!sum.normalize().isFinite()) {
                sum.set(own.lengthSquared() > 0 ? own : own.set(0, 1, 0));
            }
            // Adding zero turns -0 into 0, so that equal normals have equal bits.
            sum.add(0, 0, 0).get(3 * corner, result);
        }
        return result;
    }

    private Vector3f faceNormal(int corner, Vector3f result) {
        int face = corner - corner % 3;
        return result.set(faceNormals[face], faceNormals[face + 1], faceNormals[face + 2]);
    }
}
