package easel.desktop.gl;

import easel.gl.DataTypes;
import org.lwjgl.system.MemoryUtil;

/** A block of native memory that carries one array at a time to the driver, so that a call allocates nothing. */
final class Scratch implements AutoCloseable {
    private static final long LEAST_BYTES = 1 << 16;
    private static final long MOST_BYTES_KEPT = 1 << 26;

    private long capacity = LEAST_BYTES;
    private long address = MemoryUtil.nmemAllocChecked(capacity);

    /** The address of a copy of part of an array. It is good until the next call. */
    long holding(Object array, int from, int length) {
        long bytes = bytes(array, length);
        // One huge upload should not hold on to its memory for the rest of the run.
        if (bytes > capacity || capacity > MOST_BYTES_KEPT) {
            resize(bytes);
        }
        if (array instanceof float[] floats) {
            MemoryUtil.memCopy(floats, address, from, length);
        } else if (array instanceof int[] ints) {
            MemoryUtil.memCopy(ints, address, from, length);
        } else if (array instanceof short[] shorts) {
            MemoryUtil.memCopy(shorts, address, from, length);
        } else {
            MemoryUtil.memCopy((byte[]) array, address, from, length);
        }
        return address;
    }

    /** The same for the start of an array of floats, with nothing to find out about it. */
    long holding(float[] floats, int length) {
        if (4L * length > capacity) {
            resize(4L * length);
        }
        MemoryUtil.memCopy(floats, address, 0, length);
        return address;
    }

    /** Fills the start of an array from native memory. */
    static void copy(long source, Object array, int length) {
        if (array instanceof float[] floats) {
            MemoryUtil.memCopy(source, floats, 0, length);
        } else if (array instanceof int[] ints) {
            MemoryUtil.memCopy(source, ints, 0, length);
        } else if (array instanceof short[] shorts) {
            MemoryUtil.memCopy(source, shorts, 0, length);
        } else {
            MemoryUtil.memCopy(source, (byte[]) array, 0, length);
        }
    }

    static long bytes(Object array, int length) {
        return (long) length * DataTypes.elementBytes(array);
    }

    private void resize(long bytes) {
        long wanted = Math.max(LEAST_BYTES, bytes);
        long block = MemoryUtil.nmemAllocChecked(wanted);
        MemoryUtil.nmemFree(address);
        address = block;
        capacity = wanted;
    }

    @Override
    public void close() {
        MemoryUtil.nmemFree(address);
        address = MemoryUtil.NULL;
        capacity = -1;
    }
}
