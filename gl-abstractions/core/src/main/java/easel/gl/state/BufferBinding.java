package easel.gl.state;

import org.jspecify.annotations.Nullable;

/** One numbered binding point for uniform blocks or transform feedback. */
public final class BufferBinding {
    /** The size of a binding that covers its whole buffer, however that grows. */
    public static final int WHOLE = -1;

    public @Nullable BufferState buffer;
    public int offset;
    public int size = WHOLE;

    /** How many bytes can be reached through it; 0 if its range is no longer inside the buffer. */
    public int reach() {
        if (buffer == null) {
            return 0;
        }
        return size == WHOLE ? buffer.size : size <= buffer.size - offset ? size : 0;
    }
}
