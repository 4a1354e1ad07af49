package easel.desktop.gl;

import easel.gl.DataTypes;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.system.MemoryUtil;

/** Buffers and vertex arrays. */
abstract class LwjglBuffers extends LwjglRenderState {
    /** What stands in for vertex array 0, which a core context does not have. */
    private final int defaultVertexArray;

    private int boundVertexArray;

    LwjglBuffers(Driver driver) {
        super(driver);
        defaultVertexArray = driver.isCore() ? GLES30.glGenVertexArrays() : 0;
        GLES30.glBindVertexArray(defaultVertexArray);
    }

    @Override
    public final int createBuffer() {
        return GLES30.glGenBuffers();
    }

    @Override
    public final void deleteBuffer(int buffer) {
        labels.forget(BUFFER, buffer);
        GLES30.glDeleteBuffers(buffer);
    }

    @Override
    public final void bindBuffer(int target, int buffer) {
        GLES30.glBindBuffer(target, buffer);
    }

    @Override
    public final void bindBufferBase(int target, int index, int buffer) {
        GLES30.glBindBufferBase(target, index, buffer);
    }

    @Override
    public final void bindBufferRange(int target, int index, int buffer, int offset, int size) {
        GLES30.glBindBufferRange(target, index, buffer, offset, size);
    }

    @Override
    public final void bufferData(int target, int size, int usage) {
        long zeros = MemoryUtil.nmemCallocChecked(1, size);
        GLES30.nglBufferData(target, size, zeros, usage);
        MemoryUtil.nmemFree(zeros);
    }

    @Override
    public final void bufferData(int target, Object array, int usage) {
        int length = DataTypes.length(array);
        GLES30.nglBufferData(target, Scratch.bytes(array, length), transfer.holding(array, 0, length), usage);
    }

    @Override
    public final void bufferSubData(int target, int offset, Object array, int from, int length) {
        GLES30.nglBufferSubData(target, offset, Scratch.bytes(array, length), transfer.holding(array, from, length));
    }

    @Override
    public final void getBufferSubData(int target, int offset, Object array) {
        int length = DataTypes.length(array);
        if (length == 0) {
            return; // GL refuses to map nothing.
        }
        long mapped = GLES30.nglMapBufferRange(target, offset, Scratch.bytes(array, length), GLES30.GL_MAP_READ_BIT);
        if (mapped != MemoryUtil.NULL) {
            Scratch.copy(mapped, array, length);
            GLES30.glUnmapBuffer(target);
        }
    }

    @Override
    public final void copyBufferSubData(int readTarget, int writeTarget, int readOffset, int writeOffset, int size) {
        GLES30.glCopyBufferSubData(readTarget, writeTarget, readOffset, writeOffset, size);
    }

    @Override
    public final int createVertexArray() {
        return GLES30.glGenVertexArrays();
    }

    @Override
    public final void deleteVertexArray(int vertexArray) {
        if (vertexArray == boundVertexArray) {
            bindVertexArray(0);
        }
        labels.forget(VERTEX_ARRAY, vertexArray);
        GLES30.glDeleteVertexArrays(vertexArray);
    }

    @Override
    public final void bindVertexArray(int vertexArray) {
        boundVertexArray = vertexArray;
        GLES30.glBindVertexArray(vertexArray == 0 ? defaultVertexArray : vertexArray);
    }

    @Override
    public final void enableVertexAttribArray(int location) {
        GLES30.glEnableVertexAttribArray(location);
    }

    @Override
    public final void disableVertexAttribArray(int location) {
        GLES30.glDisableVertexAttribArray(location);
    }

    @Override
    public final void vertexAttribPointer(
            int location, int size, int type, boolean normalized, int stride, int offset) {
        GLES30.nglVertexAttribPointer(location, size, type, normalized, stride, offset);
    }

    @Override
    public final void vertexAttribIPointer(int location, int size, int type, int stride, int offset) {
        GLES30.nglVertexAttribIPointer(location, size, type, stride, offset);
    }

    @Override
    public final void vertexAttribDivisor(int location, int divisor) {
        GLES30.glVertexAttribDivisor(location, divisor);
    }
}
