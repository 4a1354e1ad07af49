package easel.build.check;

/**
 * What a scene may take on one backend.
 *
 * @param seconds the time from its constructor's start to its first picture, and again for the frames after that
 * @param megabytes the memory of any one process; half of it is the Java heap
 */
public record Limits(int seconds, int megabytes) {
    /** Below this, neither a JVM with a driver nor Chromium has room for a triangle. */
    public static final int FEWEST_MEGABYTES = 512;

    private static final int FEWEST_BUILD_SECONDS = 120;
    private static final int MOST_RUN_ON_SECONDS = 10;

    /** Building has its own allowance, so that a short limit is about the scene and not about compilers. */
    int buildSeconds() {
        return Math.max(seconds, FEWEST_BUILD_SECONDS);
    }

    /** After this long, a scene that is only slow need not run on any further. */
    int runOnSeconds() {
        return Math.min(MOST_RUN_ON_SECONDS, seconds / 2);
    }

    boolean isWithin(Limits other) {
        return seconds <= other.seconds && megabytes <= other.megabytes;
    }

    int heapMegabytes() {
        return megabytes / 2;
    }
}
