package easel.gl;

/** The part of {@link Gl} for buffers and vertex arrays. Sizes, strides and offsets on the GPU are in bytes. */
public interface GlBuffers {
    /** {@code glGenBuffers}, for one buffer. */
    int createBuffer();

    /** Frees a buffer. */
    void deleteBuffer(int buffer);

    /** Makes a buffer the one that calls on {@code target} act on. */
    void bindBuffer(int target, int buffer);

    /** Binds a whole buffer to a numbered uniform-block or transform-feedback binding point, and to the target. */
    void bindBufferBase(int target, int index, int buffer);

    /** As {@link #bindBufferBase}, for part of a buffer. */
    void bindBufferRange(int target, int index, int buffer, int offset, int size);

    /** Gives the bound buffer {@code size} bytes of zeros. */
    void bufferData(int target, int size, int usage);

    /** Gives the bound buffer a copy of a whole array. */
    void bufferData(int target, Object array, int usage);

    /** Copies {@code length} elements of an array, from element {@code from}, into the bound buffer. */
    void bufferSubData(int target, int offset, Object array, int from, int length);

    /** Fills a whole array from the bound buffer. It waits for the GPU. */
    void getBufferSubData(int target, int offset, Object array);

    /** Copies between two bound buffers. */
    void copyBufferSubData(int readTarget, int writeTarget, int readOffset, int writeOffset, int size);

    /** {@code glGenVertexArrays}, for one vertex array. */
    int createVertexArray();

    /** Frees a vertex array, but not its buffers. */
    void deleteVertexArray(int vertexArray);

    /** Chooses the vertex array that draws read, and that attribute calls and the index-buffer binding change. */
    void bindVertexArray(int vertexArray);

    /** Makes an attribute location read from its buffer. */
    void enableVertexAttribArray(int location);

    /** Stops an attribute location from reading its buffer. */
    void disableVertexAttribArray(int location);

    /** Feeds a float input from the buffer now bound to {@code ARRAY_BUFFER}. */
    void vertexAttribPointer(int location, int size, int type, boolean normalized, int stride, int offset);

    /** Feeds an integer input from the buffer now bound to {@code ARRAY_BUFFER}. */
    void vertexAttribIPointer(int location, int size, int type, int stride, int offset);

    /** Advances an attribute once per {@code divisor} instances, or once per vertex if it is 0. */
    void vertexAttribDivisor(int location, int divisor);
}
