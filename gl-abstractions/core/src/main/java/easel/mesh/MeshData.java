package easel.mesh;

import easel.gl.Rule;

/** Triangles in Java's memory, before they are uploaded. The arrays are shared, not copied. */
public final class MeshData {
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final float[] tangents;
    private final int[] indices;

    /**
     * Checks that the arrays describe the same vertices. Any but positions and indices may be empty.
     *
     * @param positions x, y and z for each vertex
     * @param normals x, y and z for each vertex
     * @param uvs u and v for each vertex, from the texture's bottom left
     * @param tangents the direction in which u grows, and w: the bitangent is {@code w * cross(normal, tangent)}
     * @param indices three for each triangle, counterclockwise as seen from the front
     */
    public MeshData(float[] positions, float[] normals, float[] uvs, float[] tangents, int[] indices) {
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.tangents = tangents;
        this.indices = indices;
        requireLength("positions", positions, 3);
        requireLength("normals", normals, 3);
        requireLength("uvs", uvs, 2);
        requireLength("tangents", tangents, 4);
        if (indices.length % 3 != 0) {
            throw Rule.VERTEX_LAYOUT.broken("a mesh has " + indices.length + " indices, and each triangle takes 3.");
        }
    }

    /** How many vertices there are. */
    public int vertexCount() {
        return positions.length / 3;
    }

    /** Three floats for each vertex. */
    public float[] positions() {
        return positions;
    }

    /** Three floats for each vertex, or none. */
    public float[] normals() {
        return normals;
    }

    /** Two floats for each vertex, or none. */
    public float[] uvs() {
        return uvs;
    }

    /** Four floats for each vertex, or none. */
    public float[] tangents() {
        return tangents;
    }

    /** Three for each triangle. */
    public int[] indices() {
        return indices;
    }

    private void requireLength(String name, float[] values, int perVertex) {
        if (values.length != 0 && values.length != perVertex * vertexCount()) {
            throw Rule.VERTEX_LAYOUT.broken("a mesh of " + vertexCount() + " vertices has " + values.length
                    + " floats of " + name + ", and each takes " + perVertex + ".");
        }
    }
}
