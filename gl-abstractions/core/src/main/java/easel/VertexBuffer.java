package easel;

import easel.gl.Gl;

/** Data for vertices or instances, in an {@code ARRAY_BUFFER}. A {@link VertexInput} says how it is laid out. */
public final class VertexBuffer extends Buffer {
    private VertexBuffer(Gpu gpu) {
        super(gpu, Gl.ARRAY_BUFFER);
    }

    /** A buffer of zeros with room for this many floats, to fill later or to capture into: {@code glBufferData}. */
    public static VertexBuffer ofFloats(Gpu gpu, int count) {
        VertexBuffer buffer = new VertexBuffer(gpu);
        buffer.allocate((int) (4.0 * count));
        return buffer;
    }

    /** A buffer that holds these floats: {@code glBufferData}. */
    public static VertexBuffer of(Gpu gpu, float[] data) {
        return new VertexBuffer(gpu).filled(data);
    }

    /** A buffer that holds these ints: {@code glBufferData}. */
    public static VertexBuffer of(Gpu gpu, int[] data) {
        return new VertexBuffer(gpu).filled(data);
    }

    /** A buffer that holds these shorts: {@code glBufferData}. */
    public static VertexBuffer of(Gpu gpu, short[] data) {
        return new VertexBuffer(gpu).filled(data);
    }

    /** A buffer that holds these bytes: {@code glBufferData}. */
    public static VertexBuffer of(Gpu gpu, byte[] data) {
        return new VertexBuffer(gpu).filled(data);
    }

    @Override
    public VertexBuffer label(String label) {
        super.label(label);
        return this;
    }

    /** Replaces all the contents, with any number of floats: {@code glBufferData}. */
    public void upload(float[] data) {
        replace(data);
    }

    /** Replaces all the contents, with any number of ints: {@code glBufferData}. */
    public void upload(int[] data) {
        replace(data);
    }

    /** Replaces all the contents, with any number of shorts: {@code glBufferData}. */
    public void upload(short[] data) {
        replace(data);
    }

    /** Replaces all the contents, with any number of bytes: {@code glBufferData}. */
    public void upload(byte[] data) {
        replace(data);
    }

    /** Writes the array's first {@code count} values, from float number {@code start} on: {@code glBufferSubData}. */
    public void update(int start, float[] data, int count) {
        write(start, data, 0, count);
    }

    /** Writes the array's first {@code count} values, from int number {@code start} on: {@code glBufferSubData}. */
    public void update(int start, int[] data, int count) {
        write(start, data, 0, count);
    }

    /** Writes the array's first {@code count} values, from short number {@code start} on: {@code glBufferSubData}. */
    public void update(int start, short[] data, int count) {
        write(start, data, 0, count);
    }

    /** Writes the array's first {@code count} values, from byte number {@code start} on: {@code glBufferSubData}. */
    public void update(int start, byte[] data, int count) {
        write(start, data, 0, count);
    }

    /** The contents as floats, read back from the GPU: {@code glGetBufferSubData}. */
    public float[] readFloats() {
        return read(new float[size() / 4]);
    }

    /** The contents as ints, read back from the GPU: {@code glGetBufferSubData}. */
    public int[] readInts() {
        return read(new int[size() / 4]);
    }

    private VertexBuffer filled(Object data) {
        replace(data);
        return this;
    }
}
