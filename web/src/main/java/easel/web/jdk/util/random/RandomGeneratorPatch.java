package easel.web.jdk.util.random;

import easel.web.jdk.Refused;

/** Brings numbers into a range as the JVM does: by their low bits, or by a remainder that is tried again if it is biased. */
interface RandomGeneratorPatch {
    int nextInt();

    long nextLong();

    default int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return nextInt(0, bound);
    }

    default int nextInt(int origin, int bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        int range = bound - origin;
        if ((range & (range - 1)) == 0) {
            return origin + (nextInt() & (range - 1));
        }
        while (true) {
            int bits = nextInt();
            if (range < 0 && bits >= origin && bits < bound) {
                return bits;
            }
            bits >>>= 1;
            if (range > 0 && bits - bits % range <= Integer.MAX_VALUE - (range - 1)) {
                return origin + bits % range;
            }
        }
    }

    default long nextLong(long bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        return nextLong(0, bound);
    }

    default long nextLong(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        long range = bound - origin;
        if ((range & (range - 1)) == 0) {
            return origin + (nextLong() & (range - 1));
        }
        while (true) {
            long bits = nextLong();
            if (range < 0 && bits >= origin && bits < bound) {
                return bits;
            }
            bits >>>= 1;
            if (range > 0 && bits - bits % range <= Long.MAX_VALUE - (range - 1)) {
                return origin + bits % range;
            }
        }
    }

    default void nextBytes(byte[] bytes) {
        long bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % Long.BYTES == 0 ? nextLong() : bits >> Byte.SIZE;
            bytes[i] = (byte) bits;
        }
    }

    // The JVM takes these from tables that are not specified. Random has a nextGaussian() of its own.

    @Refused
    double nextGaussian();

    @Refused
    double nextGaussian(double mean, double deviation);
}
