package easel.web.jdk.util;

import java.util.Random;
import java.util.random.RandomGenerator;

/** SplitMix, by Steele, Lea and Flood: a counter with an odd step, whose values are scrambled. TeaVM lacks it. */
final class JvmSplittableRandom implements RandomGenerator {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private final long step;
    private long counter;

    JvmSplittableRandom() {
        this(new Random().nextLong());
    }

    JvmSplittableRandom(long seed) {
        this(seed, GOLDEN_RATIO);
    }

    private JvmSplittableRandom(long seed, long step) {
        counter = seed;
        this.step = step;
    }

    private static long fold(long bits, int shift) {
        return bits ^ (bits >>> shift);
    }

    private long advance() {
        counter += step;
        return counter;
    }

    @Override
    public long nextLong() {
        return fold(fold(fold(advance(), 30) * 0xbf58476d1ce4e5b9L, 27) * 0x94d049bb133111ebL, 31);
    }

    @Override
    public int nextInt() {
        return (int) ((fold(fold(advance(), 33) * 0x62a9d9ed799705f5L, 28) * 0xcb24d0a5c88c35b3L) >>> 32);
    }

    public JvmSplittableRandom split() {
        long seed = nextLong();
        long odd = fold(fold(fold(advance(), 33) * 0xff51afd7ed558ccdL, 33) * 0xc4ceb9fe1a85ec53L, 33) | 1;
        // A step whose bits seldom alternate would scramble badly.
        return new JvmSplittableRandom(seed, Long.bitCount(fold(odd, 1)) < 24 ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
    }
}
