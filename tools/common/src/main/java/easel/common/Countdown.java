package easel.common;

import java.lang.management.ManagementFactory;
import java.lang.management.OperatingSystemMXBean;

/** A time limit that runs slower while the computer is overloaded, so that no scene is failed for what else runs. */
public final class Countdown {
    /** A scene can raise the load itself, and must still come to an end. */
    private static final double MOST_STRETCH = 8;

    private static final OperatingSystemMXBean SYSTEM = ManagementFactory.getOperatingSystemMXBean();

    private double secondsLeft;
    private long lastLook = System.nanoTime();

    /** Starts at once. */
    public Countdown(long seconds) {
        secondsLeft = seconds;
    }

    /** Ask often: the load is sampled here. */
    public boolean isOver() {
        long now = System.nanoTime();
        // Windows has no load average, and gives -1.
        double load = SYSTEM.getSystemLoadAverage() / SYSTEM.getAvailableProcessors();
        secondsLeft -= (now - lastLook) / 1e9 / Math.min(Math.max(1, load), MOST_STRETCH);
        lastLook = now;
        return secondsLeft <= 0;
    }
}
