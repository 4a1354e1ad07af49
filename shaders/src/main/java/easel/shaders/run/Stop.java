package easel.shaders.run;

import org.jspecify.annotations.Nullable;

/** Ends a run early: for a {@code discard}, which has no reason, or because it cannot go on. */
final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stop(@Nullable String reason) {
        super(reason, null, false, false);
    }
}
