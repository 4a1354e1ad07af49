package easel.mesh;

/** Another shape of a mesh, such as a smile, stored as how far each vertex moves. The arrays are shared, not copied. */
public final class MorphTarget {
    private final float[] positions;
    private final float[] normals;

    /** Both arrays have x, y and z for each vertex. */
    public MorphTarget(float[] positionOffsets, float[] normalOffsets) {
        positions = positionOffsets;
        normals = normalOffsets;
    }

    /** What a weight of 1 adds to each vertex's position. */
    public float[] positionOffsets() {
        return positions;
    }

    /** What a weight of 1 adds to each vertex's normal. */
    public float[] normalOffsets() {
        return normals;
    }
}
