package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A vertex array object. */
public final class VertexArrayState extends GlObject {
    public final AttributeState[] attributes = new AttributeState[Limits.ATTRIBUTES];
    /** One past the highest location that was ever enabled. */
    public int locationsUsed;

    public @Nullable BufferState indexBuffer;

    /** When it last passed for a program, and that program's {@code inputKinds} and {@code furtherColumns}. */
    public int judgedAt = -1;

    public int judgedInputs;
    public int judgedColumns;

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
