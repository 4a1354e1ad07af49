package easel.reload;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loop that a scene is stuck in, by listening to all its loops for a moment. The loops around that one do not
 * turn, and those inside it are entered again and again. So it is the one that turns without being entered.
 */
public final class LoopSurvey {
    /** How long a frame or a constructor may take before a window or a page speaks up. */
    public static final int PATIENCE_SECONDS = 5;

    private final Set<String> entered = new HashSet<>();
    private volatile @Nullable String stuck;
    private volatile @Nullable String latest;

    /** The scene enters the loop at a place, or goes around it once more. A recursive call counts as entering. */
    public void pass(String place, boolean entering) {
        latest = place;
        if (entering) {
            entered.add(place);
        } else if (!entered.contains(place)) {
            stuck = place;
        }
    }

    /** The loop's place, as a stack trace gives it, or null if none has moved. Any thread may ask. */
    public @Nullable String place() {
        return stuck != null ? stuck : latest;
    }
}
