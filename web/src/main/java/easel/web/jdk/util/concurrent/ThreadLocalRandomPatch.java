package easel.web.jdk.util.concurrent;

import java.util.random.RandomGenerator;

/** It has no seed, so any normal distribution will do. */
abstract class ThreadLocalRandomPatch implements RandomGenerator {
    @Override
    public double nextGaussian(double mean, double deviation) {
        if (deviation < 0) {
            throw new IllegalArgumentException("standard deviation must be non-negative");
        }
        return mean + deviation * nextGaussian();
    }

    /** TeaVM's {@code next} has no seed to start from, since {@code setSeed} does nothing here. */
    protected int next(int bits) {
        return nextInt() >>> (Integer.SIZE - bits);
    }
}
