package easel.web.jdk.util;

import easel.web.jdk.Refused;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Corrects what TeaVM's gets wrong at the edges of its words. */
abstract class BitSetPatch {
    public abstract int length();

    public abstract boolean get(int index);

    public abstract int nextSetBit(int from);

    /** It tells how much memory is held, which is not the JVM's amount. */
    @Refused
    public abstract int size();

    public long[] toLongArray() {
        long[] words = new long[(length() + 63) / 64];
        for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) {
            words[bit / 64] |= 1L << bit;
        }
        return words;
    }

    public int previousSetBit(int from) {
        return originalPreviousSetBit(Math.min(from, length() - 1));
    }

    abstract int originalPreviousSetBit(int from);

    public BitSet get(int from, int to) {
        if (from < 0 || from > to) {
            throw new IndexOutOfBoundsException("fromIndex: " + from + ", toIndex: " + to);
        }
        BitSet range = new BitSet();
        for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1)) {
            range.set(bit - from);
        }
        return range;
    }

    public IntStream stream() {
        return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> nextSetBit(bit + 1));
    }
}
