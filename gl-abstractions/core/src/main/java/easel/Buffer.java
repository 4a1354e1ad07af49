package easel;

import easel.gl.DataTypes;
import easel.gl.Gl;

/**
 * Memory on the GPU: {@code glGenBuffers}, {@code glBufferData}, {@code glBufferSubData}. Its three kinds differ in
 * what they hold.
 */
public abstract class Buffer extends GpuObject {
    private final int target;
    private int size;

    Buffer(Gpu gpu, int target) {
        super(gpu, gpu.gl().createBuffer());
        this.target = target;
    }

    /** Its size in bytes. */
    public final int size() {
        return size;
    }

    /** Its contents, read back from the GPU: {@code glGetBufferSubData}. This waits for the GPU to finish. */
    public byte[] readBytes() {
        return read(new byte[size]);
    }

    final void allocate(int bytes) {
        gl.bufferData(bind(), bytes, Gl.DYNAMIC_DRAW);
        size = bytes;
    }

    /** A buffer that is filled a second time is taken to be one that changes often. */
    final void replace(Object array) {
        gl.bufferData(bind(), array, size == 0 ? Gl.STATIC_DRAW : Gl.DYNAMIC_DRAW);
        size = DataTypes.length(array) * DataTypes.elementBytes(array);
    }

    /** Writes part of an array at a place that is counted in that array's elements. */
    final void write(int start, Object array, int from, int length) {
        gl.bufferSubData(bind(), (int) ((double) start * DataTypes.elementBytes(array)), array, from, length);
    }

    final <T> T read(T array) {
        gl.getBufferSubData(bind(), 0, array);
        return array;
    }

    @Override
    final void delete(int handle) {
        gl.deleteBuffer(handle);
    }

    private int bind() {
        if (target == Gl.ELEMENT_ARRAY_BUFFER) {
            // This binding belongs to the vertex array, so step out of whichever one is bound.
            gl.bindVertexArray(0);
        }
        gl.bindBuffer(target, handle());
        return target;
    }
}
