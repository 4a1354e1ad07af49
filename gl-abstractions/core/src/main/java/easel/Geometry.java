package easel;

/** Something that a {@link Pipeline} can draw, such as a mesh. Your own classes can be one too. */
public interface Geometry {
    /** Its vertices. */
    VertexInput vertexInput();
}
