package easel.gl.state;

import java.util.Arrays;

/** The bytes of an index buffer, kept to find the largest index that a draw uses without asking the driver. */
public final class IndexCopy {
    private byte[] bytes = new byte[0];

    private int wholeWidth;
    private int wholeLargest;

    private int rangeWidth;
    private int rangeOffset;
    private int rangeCount;
    private int rangeLargest;

    /** Starts over with zeros. */
    public void allocate(int size) {
        if (size == bytes.length) {
            Arrays.fill(bytes, (byte) 0);
        } else {
            bytes = new byte[size];
        }
        forget();
    }

    /** Mirrors {@code bufferSubData}. */
    public void write(int offset, Object array, int from, int length) {
        if (array instanceof short[] shorts) {
            for (int i = 0; i < length; i++) {
                put(offset + 2 * i, 2, shorts[from + i]);
            }
        } else if (array instanceof int[] ints) {
            for (int i = 0; i < length; i++) {
                put(offset + 4 * i, 4, ints[from + i]);
            }
        } else {
            System.arraycopy(array, from, bytes, offset, length);
        }
        forget();
    }

    /** Mirrors {@code copyBufferSubData}. */
    public void copy(IndexCopy source, int sourceOffset, int offset, int size) {
        write(offset, source.bytes, sourceOffset, size);
    }

    /** The largest index in the whole buffer, read {@code width} bytes at a time. Most draws need no more than this. */
    public int largest(int width) {
        if (wholeWidth != width) {
            wholeLargest = scan(width, 0, bytes.length / width);
            wholeWidth = width;
        }
        return wholeLargest;
    }

    /** The largest of {@code count} indices from a byte offset. */
    public int largest(int width, int offset, int count) {
        if (rangeWidth != width || rangeOffset != offset || rangeCount != count) {
            rangeLargest = scan(width, offset, count);
            rangeWidth = width;
            rangeOffset = offset;
            rangeCount = count;
        }
        return rangeLargest;
    }

    private int scan(int width, int offset, int count) {
        int restart = -1 >>> (32 - 8 * width);
        int largest = -1;
        for (int at = offset; at < offset + count * width; at += width) {
            int index = 0;
            for (int i = 0; i < width; i++) {
                index |= (bytes[at + i] & 0xFF) << (8 * i);
            }
            if (index != restart) {
                largest = Math.max(largest, index < 0 ? Integer.MAX_VALUE : index);
            }
        }
        return largest;
    }

    private void put(int at, int width, int index) {
        for (int i = 0; i < width; i++) {
            bytes[at + i] = (byte) (index >> (8 * i));
        }
    }

    private void forget() {
        wholeWidth = 0;
        rangeWidth = 0;
    }
}
