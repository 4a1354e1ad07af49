package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** A buffer. */
public final class BufferState extends GlObject {
    public int size;
    /** A copy of the contents if this is an index buffer, so that draws can be held to their vertices. */
    public @Nullable IndexCopy indices;

    public BufferState() {
        super(Gl.BUFFER);
    }
}
