package easel.mesh;

import easel.gl.Rule;
import java.util.Arrays;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Builds a mesh from patches: grids of vertices over the texture coordinates 0 to 1. */
final class SurfaceBuilder {
    /** Places the vertex at (u, v). The tangent is the way that u grows, and v grows along normal x tangent. */
    interface Patch {
        void place(float u, float v, Vertex vertex);
    }

    /** What a patch fills in. The texture coordinates start out as (u, v). */
    static final class Vertex {
        final Vector3f position = new Vector3f();
        final Vector3f normal = new Vector3f();
        final Vector3f tangent = new Vector3f();
        final Vector2f uv = new Vector2f();
    }

    private static final int MOST_VERTICES = 1 << 24;

    private float[] positions = new float[0];
    private float[] normals = new float[0];
    private float[] uvs = new float[0];
    private float[] tangents = new float[0];
    private int[] indices = new int[0];

    SurfaceBuilder add(int columns, int rows, Patch patch) {
        if (columns < 1 || rows < 1 || (columns + 1.0) * (rows + 1.0) > MOST_VERTICES) {
            throw Rule.BAD_VALUE.broken("a shape was asked for " + columns + " by " + rows
                    + " segments. Each must be at least 1, and a shape has at most " + MOST_VERTICES + " vertices.");
        }
        int first = positions.length / 3;
        int end = first + (columns + 1) * (rows + 1);
        positions = Arrays.copyOf(positions, 3 * end);
        normals = Arrays.copyOf(normals, 3 * end);
        uvs = Arrays.copyOf(uvs, 2 * end);
        tangents = Arrays.copyOf(tangents, 4 * end);
        Vertex vertex = new Vertex();
        for (int i = first; i < end; i++) {
            int row = (i - first) / (columns + 1);
            vertex.uv.set((float) ((i - first) % (columns + 1)) / columns, (float) row / rows);
            patch.place(vertex.uv.x, vertex.uv.y, vertex);
            store(vertex.position, positions, 3 * i);
            store(vertex.normal, normals, 3 * i);
            store(vertex.tangent, tangents, 4 * i);
            tangents[4 * i + 3] = 1;
            uvs[2 * i] = vertex.uv.x;
            uvs[2 * i + 1] = vertex.uv.y;
        }
        join(first, columns, rows);
        return this;
    }

    MeshData build() {
        return new MeshData(positions, normals, uvs, tangents, indices);
    }

    private void join(int first, int columns, int rows) {
        int count = indices.length;
        indices = Arrays.copyOf(indices, count + 6 * columns * rows);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int lower = first + row * (columns + 1) + column;
                int upper = lower + columns + 1;
                count = triangle(count, lower, lower + 1, upper + 1);
                count = triangle(count, upper + 1, upper, lower);
            }
        }
        indices = Arrays.copyOf(indices, count);
    }

    /** Adds a triangle, unless its first edge has shrunk to a point, as at a pole. Returns the new index count. */
    private int triangle(int count, int a, int b, int c) {
        if (positions[3 * a] == positions[3 * b]
                && positions[3 * a + 1] == positions[3 * b + 1]
                && positions[3 * a + 2] == positions[3 * b + 2]) {
            return count;
        }
        indices[count] = a;
        indices[count + 1] = b;
        indices[count + 2] = c;
        return count + 3;
    }

    private static void store(Vector3f vector, float[] array, int at) {
        array[at] = vector.x;
        array[at + 1] = vector.y;
        array[at + 2] = vector.z;
    }
}
