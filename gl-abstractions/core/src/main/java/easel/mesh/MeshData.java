package easel.mesh;

import easel.Primitive;
import easel.gl.Rule;

/** Triangles, lines or points in Java's memory, before they are uploaded. The arrays are shared, not copied. */
public final class MeshData {
    private static final float[] NONE = new float[0];

    private final Primitive primitive;
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final float[] tangents;
    private final int[] indices;
    private float[] colors = NONE;
    private float[] secondUvs = NONE;
    private float[] joints = NONE;
    private float[] weights = NONE;
    private MorphTarget[] morphTargets = new MorphTarget[0];
    private String name = "";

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
        this(Primitive.TRIANGLES, positions, normals, uvs, tangents, indices);
    }

    /** The same for any primitive, such as {@code LINES} with two indices each, or {@code POINTS} with one. */
    public MeshData(
            Primitive primitive, float[] positions, float[] normals, float[] uvs, float[] tangents, int[] indices) {
        this.primitive = primitive;
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        this.tangents = tangents;
        this.indices = indices;
        requireLength("positions", positions, 3);
        requireLength("normals", normals, 3);
        requireLength("uvs", uvs, 2);
        requireLength("tangents", tangents, 4);
        if (primitive == Primitive.TRIANGLES && indices.length % 3 != 0) {
            throw Rule.VERTEX_LAYOUT.broken("a mesh has " + indices.length + " indices, and each triangle takes 3.");
        }
    }

    /** The same, with a linear red, green, blue and alpha for each vertex. */
    public MeshData withColors(float[] newColors) {
        requireLength("colors", newColors, 4);
        MeshData copy = copy();
        copy.colors = newColors;
        return copy;
    }

    /** The same, with a second u and v for each vertex, as for a light map. */
    public MeshData withSecondUvs(float[] newUvs) {
        requireLength("second uvs", newUvs, 2);
        MeshData copy = copy();
        copy.secondUvs = newUvs;
        return copy;
    }

    /** The same, with four joints' numbers for each vertex, and their four weights, which sum to 1. */
    public MeshData withSkin(float[] newJoints, float[] newWeights) {
        requireLength("joints", newJoints, 4);
        requireLength("weights", newWeights, 4);
        MeshData copy = copy();
        copy.joints = newJoints;
        copy.weights = newWeights;
        return copy;
    }

    /** The same, with other shapes that it can blend toward. */
    public MeshData withMorphTargets(MorphTarget... newTargets) {
        for (MorphTarget target : newTargets) {
            requireLength("position offsets", target.positionOffsets(), 3);
            requireLength("normal offsets", target.normalOffsets(), 3);
        }
        MeshData copy = copy();
        copy.morphTargets = newTargets;
        return copy;
    }

    /** The same, under a name. */
    public MeshData withName(String newName) {
        MeshData copy = copy();
        copy.name = newName;
        return copy;
    }

    /** What its file calls it; empty if it has no name. */
    public String name() {
        return name;
    }

    /** How the indices join the vertices. A model's meshes have {@code TRIANGLES}, {@code LINES} or {@code POINTS}. */
    public Primitive primitive() {
        return primitive;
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

    /** Four floats for each vertex, or none. */
    public float[] colors() {
        return colors;
    }

    /** Two floats for each vertex, or none. */
    public float[] secondUvs() {
        return secondUvs;
    }

    /** Four whole numbers for each vertex, or none. */
    public float[] joints() {
        return joints;
    }

    /** Four floats for each vertex, or none. */
    public float[] weights() {
        return weights;
    }

    /** The other shapes that it can blend toward, or none. */
    public MorphTarget[] morphTargets() {
        return morphTargets;
    }

    /** Three for each triangle, two for each line, or one for each point. */
    public int[] indices() {
        return indices;
    }

    private MeshData copy() {
        MeshData copy = new MeshData(primitive, positions, normals, uvs, tangents, indices);
        copy.colors = colors;
        copy.secondUvs = secondUvs;
        copy.joints = joints;
        copy.weights = weights;
        copy.morphTargets = morphTargets;
        copy.name = name;
        return copy;
    }

    private void requireLength(String attribute, float[] values, int perVertex) {
        if (values.length != 0 && values.length != perVertex * vertexCount()) {
            throw Rule.VERTEX_LAYOUT.broken("a mesh of " + vertexCount() + " vertices has " + values.length
                    + " floats of " + attribute + ", and each takes " + perVertex + ".");
        }
    }
}
