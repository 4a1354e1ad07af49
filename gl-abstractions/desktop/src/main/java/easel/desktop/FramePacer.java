package easel.desktop;

import easel.SceneRunner;

/** Rests between a window's frames, where the screen does not set their pace. */
final class FramePacer {
    private static final long NANOS_A_MILLISECOND = 1_000_000;

    private long nextStep = System.nanoTime();

    /** Virtual machines and covered windows often ignore the swap interval, and the loop would take a whole core. */
    void restIfUnpaced(long frameNanos, long refreshNanos) {
        if (frameNanos < refreshNanos / 2) {
            rest(refreshNanos * 9 / 10 - frameNanos);
        }
    }

    /** Holds a faster screen to 60 frames a second. Time that a slow frame has lost is not caught up on. */
    void restUntilNextStep() {
        long wait = nextStep - System.nanoTime();
        rest(wait);
        nextStep += (long) (SceneRunner.STEP * 1e9) + Math.max(0, -wait);
    }

    private static void rest(long nanos) {
        try {
            Thread.sleep(sleepFor(nanos));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * The milliseconds to sleep for a rest. Windows wakes a thread only every 15.6 ms. The JVM asks it for a finer timer
     * in {@code Thread.sleep}, unless the time is a multiple of 10 ms, and never in {@code LockSupport.parkNanos}.
     */
    static long sleepFor(long nanos) {
        long milliseconds = Math.max(0, Math.round((double) nanos / NANOS_A_MILLISECOND));
        return milliseconds > 0 && milliseconds % 10 == 0 ? milliseconds - 1 : milliseconds;
    }
}
