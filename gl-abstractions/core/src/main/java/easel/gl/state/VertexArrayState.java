package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A vertex array object. */
public final class VertexArrayState extends GlObject {
    public final AttributeState[] attributes = new AttributeState[Limits.ATTRIBUTES];
    /** One past the highest location that was ever enabled. */
    public int locationsUsed;

    public @Nullable BufferState indexBuffer;

    /** The version of the vertices at which it last passed, and the inputs of the program that it fed. */
    public int validAt = -1;

    public int validInputKinds;
    public int validColumns;

    /** How many vertices and instances it can feed such a program. */
    public int vertexLimit;

    public int instanceLimit;

    /** The last indexed draw that passed since then. Any first part of its indices and instances passes too. */
    public int safeIndexType;

    public int safeOffset;
    public int safeCount = -1;
    public int safeInstances;

    public VertexArrayState() {
        super(Gl.VERTEX_ARRAY);
        for (int i = 0; i < attributes.length; i++) {
            attributes[i] = new AttributeState();
        }
    }
}
