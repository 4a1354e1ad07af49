package easel.build.repeat;

import easel.Frame;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Repeatable} scene calls in place of the JDK's random numbers and clocks. It is copied among the scene's own
 * classes, so it starts afresh with each run, and must be portable.
 */
public final class FixedSources {
    /** The start of the year 2000. */
    private static final long START_MILLISECONDS = 946_684_800_000L;

    private static final Random CHANCE = new Random(1);

    /** Each look at the clock takes this long, so that a loop that waits for it ends, and no duration is zero. */
    private static final long NANOSECONDS_A_LOOK = 1000;

    private static final long[] NANOSECONDS = new long[1];

    private FixedSources() {}

    /** Called as each {@code update} and {@code draw} starts. */
    public static void moveClockTo(@Nullable Frame frame) {
        if (frame != null) {
            NANOSECONDS[0] = Math.max(NANOSECONDS[0], (long) (frame.time() * 1e9));
        }
    }

    /** For {@code System.nanoTime}. */
    public static long nanoTime() {
        NANOSECONDS[0] += NANOSECONDS_A_LOOK;
        return NANOSECONDS[0];
    }

    /** For {@code System.currentTimeMillis}. */
    public static long currentTimeMillis() {
        return START_MILLISECONDS + nanoTime() / 1_000_000;
    }

    /** For {@code Math.random}. */
    public static double random() {
        return CHANCE.nextDouble();
    }

    /** For {@code Collections.shuffle}. */
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, CHANCE);
    }

    /** For a generator that is made with no seed. */
    public static long newSeed() {
        return CHANCE.nextLong();
    }

    /** For {@code ThreadLocalRandom.current}. */
    public static Random current() {
        return CHANCE;
    }
}
