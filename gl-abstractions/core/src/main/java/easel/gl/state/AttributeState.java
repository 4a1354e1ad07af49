package easel.gl.state;

import easel.gl.Gl;
import easel.gl.Scalar;
import org.jspecify.annotations.Nullable;

/** How one attribute location of a vertex array reads its buffer. */
public final class AttributeState {
    public boolean enabled;
    public @Nullable BufferState buffer;
    public int size = 4;
    public int type = Gl.FLOAT;
    public boolean normalized;
    /** What the shader receives: floats, unless it was set with {@code vertexAttribIPointer}. */
    public Scalar scalar = Scalar.FLOAT;
    /** The distance between values, with GL's 0 for "tightly packed" already worked out. */
    public int stride = 16;

    public int offset;
    public int divisor;
    /** The bytes in one value. */
    public int bytes = 16;

    /** How many values the buffer holds for it. */
    public int capacity() {
        int room = buffer == null || offset > buffer.size ? -1 : buffer.size - offset - bytes;
        return room < 0 ? 0 : room / stride + 1;
    }
}
