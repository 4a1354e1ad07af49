package easel.web.jdk.util;

import java.util.random.RandomGenerator;

/** The algorithms that {@link Random} specifies for itself, in place of those of any generator. */
abstract class RandomPatch implements RandomGenerator {
    private boolean haveStoredGaussian;
    private double storedGaussian;

    protected abstract int next(int bits);

    public void setSeed(long seed) {
        originalSetSeed(seed);
        haveStoredGaussian = false;
    }

    abstract void originalSetSeed(long seed);

    @Override
    public boolean nextBoolean() {
        return next(1) != 0;
    }

    /** A power of two takes the high bits, which are the better ones. */
    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        if ((bound & (bound - 1)) == 0) {
            return next(31) >> (31 - Integer.numberOfTrailingZeros(bound));
        }
        while (true) {
            int bits = next(31);
            if (bits - bits % bound <= Integer.MAX_VALUE - (bound - 1)) {
                return bits % bound;
            }
        }
    }

    @Override
    public void nextBytes(byte[] bytes) {
        int bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % Integer.BYTES == 0 ? nextInt() : bits >> Byte.SIZE;
            bytes[i] = (byte) bits;
        }
    }

    /** The polar method, which gives two values at a time. */
    @Override
    public double nextGaussian() {
        haveStoredGaussian = !haveStoredGaussian;
        if (!haveStoredGaussian) {
            return storedGaussian;
        }
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square < 1 && square != 0) {
                double scale = Math.sqrt(-2 * StrictLog.of(square) / square);
                storedGaussian = y * scale;
                return x * scale;
            }
        }
    }
}
