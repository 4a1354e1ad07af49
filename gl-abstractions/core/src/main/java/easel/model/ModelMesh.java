package easel.model;

/** One mesh of a model: indexed triangles, with an array of floats for each attribute. */
public final class ModelMesh {
    private final String name;
    private final float[][] attributes;
    private final int[] indices;

    ModelMesh(String name, float[][] attributes, int[] indices) {
        this.name = name;
        this.attributes = attributes;
        this.indices = indices;
    }

    /** Its name in the file. */
    public String name() {
        return name;
    }

    /** The attribute at a location; empty if the mesh lacks it. Not a copy. */
    public float[] attribute(int location) {
        return attributes[location];
    }

    /** Three for each triangle. Not a copy. */
    public int[] indices() {
        return indices;
    }
}
