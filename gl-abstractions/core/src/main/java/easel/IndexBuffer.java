package easel;

import easel.gl.Gl;
import easel.gl.Rule;

/** The order in which to join vertices, in an {@code ELEMENT_ARRAY_BUFFER}. It stores 16 bits each where they fit. */
public final class IndexBuffer extends Buffer {
    /** In place of an index, ends one strip, fan or loop and starts the next. */
    public static final int RESTART = -1;

    /** As a 16-bit index, this value would mean {@link #RESTART}. */
    private static final int SHORT_RESTART = 0xFFFF;

    private boolean wide;
    private int count;
    private short[] narrowed = new short[0];

    private IndexBuffer(Gpu gpu) {
        super(gpu, Gl.ELEMENT_ARRAY_BUFFER);
    }

    /** A buffer that holds these indices: {@code glGenBuffers}, {@code glBufferData}. */
    public static IndexBuffer of(Gpu gpu, int... indices) {
        IndexBuffer buffer = new IndexBuffer(gpu);
        buffer.upload(indices);
        buffer.narrowed = new short[0];
        return buffer;
    }

    @Override
    public IndexBuffer label(String label) {
        super.label(label);
        return this;
    }

    /** How many indices it holds. */
    public int count() {
        return count;
    }

    /** {@code UNSIGNED_SHORT} or {@code UNSIGNED_INT}, for raw draws. */
    public int type() {
        return wide ? Gl.UNSIGNED_INT : Gl.UNSIGNED_SHORT;
    }

    /** Replaces all the indices, with any number of new ones: {@code glBufferData}. */
    public void upload(int... indices) {
        wide = needsInts(indices);
        replace(wide ? indices : narrow(indices));
        count = indices.length;
    }

    /** Replaces some indices, from number {@code start} on: {@code glBufferSubData}. If they need 32 bits, the whole buffer is widened. */
    public void update(int start, int... indices) {
        if (needsInts(indices) && !wide) {
            replace(readIndices());
            wide = true;
        }
        write(start, wide ? indices : narrow(indices), 0, indices.length);
    }

    /** The indices, read back from the GPU: {@code glGetBufferSubData}. */
    public int[] readIndices() {
        if (wide) {
            return read(new int[count]);
        }
        short[] shorts = read(new short[count]);
        int[] indices = new int[count];
        for (int i = 0; i < count; i++) {
            indices[i] = shorts[i] == RESTART ? RESTART : shorts[i] & 0xFFFF;
        }
        return indices;
    }

    /** Where an index lies. One outside the buffer gets an offset that the draw refuses, and that cannot overflow. */
    int byteOffset(int index) {
        return index < 0 ? -1 : index > count ? size() + 4 : wide ? 4 * index : 2 * index;
    }

    private boolean needsInts(int[] indices) {
        int largest = 0;
        for (int index : indices) {
            if (index < RESTART) {
                throw Rule.BAD_VALUE.broken(this + " was given the index " + index
                        + ". One that passed through a short turns negative above 32767.");
            }
            largest = Math.max(largest, index);
        }
        return largest >= SHORT_RESTART;
    }

    private short[] narrow(int[] indices) {
        if (narrowed.length != indices.length) {
            narrowed = new short[indices.length];
        }
        for (int i = 0; i < indices.length; i++) {
            narrowed[i] = (short) indices[i];
        }
        return narrowed;
    }
}
