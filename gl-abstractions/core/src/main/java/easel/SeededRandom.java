package easel;

import org.joml.Vector3f;

/**
 * Random numbers that a seed decides, the same on desktop and in a browser. It uses only 32-bit arithmetic, which a
 * browser does much faster than the 64-bit arithmetic of {@code java.util.Random}.
 */
public final class SeededRandom {
    /** 2^32 divided by the golden ratio: a step that visits every int, and spreads neighbors far apart. */
    private static final int STEP = 0x9E3779B9;

    private int counter;

    public SeededRandom(int seed) {
        counter = scramble(seed);
    }

    /** Any int. */
    public int nextInt() {
        counter += STEP;
        return scramble(counter);
    }

    /** An int from 0 up to, but not including, {@code bound}. */
    public int nextInt(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("The bound must be at least 1, but is " + bound);
        }
        return (int) ((nextInt() >>> 1) * 0x1p-31 * bound);
    }

    /** True or false. */
    public boolean nextBoolean() {
        return nextInt() < 0;
    }

    /** A float from 0 up to, but not including, 1. */
    public float nextFloat() {
        return (float) ((nextInt() >>> 8) * 0x1p-24);
    }

    /** A float from {@code min} to {@code max}. */
    public float nextFloat(float min, float max) {
        return (float) (min + nextFloat() * ((double) max - min));
    }

    /** Writes a direction of length 1 into a vector, with every direction equally likely, and returns the vector. */
    public Vector3f nextDirection(Vector3f result) {
        float y = nextFloat(-1, 1);
        double angle = 2 * Math.PI * nextFloat();
        double radius = Math.sqrt(1 - y * y);
        return result.set(radius * Math.cos(angle), y, radius * Math.sin(angle));
    }

    /** Makes every bit of the result depend on every bit of the input, with MurmurHash3's constants. */
    private static int scramble(int value) {
        int mixed = (value ^ (value >>> 16)) * 0x85EBCA6B;
        mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
        return mixed ^ (mixed >>> 16);
    }
}
