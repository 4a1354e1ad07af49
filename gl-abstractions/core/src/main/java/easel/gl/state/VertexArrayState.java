package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A vertex array object. */
public final class VertexArrayState extends GlObject {
    public final AttributeState[] attributes = new AttributeState[Limits.ATTRIBUTES];
    /** One past the highest location that was ever enabled. */
    public int locationsUsed;

    public @Nullable BufferState indexBuffer;

    public VertexArrayState() {
        super(Gl.VERTEX_ARRAY);
        for (int i = 0; i < attributes.length; i++) {
            attributes[i] = new AttributeState();
        }
    }
}
