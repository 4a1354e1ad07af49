package easel.gl.checked;

import org.jspecify.annotations.Nullable;

/**
 * The lowest layer of the checked {@code Gl}, which alone decides what may be left out. There are two such things.
 *
 * <ul>
 *   <li>A call that would change nothing does not reach the driver. Each call asks {@link #skips}. Two
 *       questions that every draw asks have quicker answers: {@link #isReady} and {@link #isApplied}.
 *   <li>A draw is not validated again while nothing has changed. Each call that changes what a rule reads says so
 *       with {@link #noteChange}.
 * </ul>
 *
 * <p>A new rule for draws needs no more than that. Only a slow rule keeps its result: it stores the {@link #version} of
 * the part that it reads, and runs again when that is different.
 *
 * <p>This is a base class, and not a field, because a draw asks it a dozen times and a browser pays for each step
 * from one object to another.
 */
abstract class Changes {
    /** Another object is bound, or a setting has changed that only quick rules read. */
    static final int BINDING = 0;
    /** The layout of a vertex array, the size of a buffer, or indices. */
    static final int VERTICES = 1;
    /** The framebuffer that is drawn to, or the render state. */
    static final int TARGET = 2;
    /** An image was made or attached, or an object was deleted. This counts as a change to every part. */
    static final int STORAGE = 3;

    private final int[] versions = new int[STORAGE + 1];
    private boolean skipsRedundantCalls = true;
    private boolean drawIsValid;
    private int readyProgram;
    private @Nullable Object lastGroup;

    /** Whether a call can return at once, given whether the mirror already holds what it would set. */
    final boolean skips(boolean redundant) {
        return redundant && skipsRedundantCalls;
    }

    final void setSkipsRedundantCalls(boolean skips) {
        skipsRedundantCalls = skips;
        readyProgram = 0;
        lastGroup = null;
    }

    /** Whether a program is known to be linked and in use. Every uniform's setter asks this twice. */
    final boolean isReady(int program) {
        return program == readyProgram && program != 0;
    }

    /** Notes which program is linked and in use, or with 0, that none is. */
    final void noteReady(int program) {
        readyProgram = skipsRedundantCalls ? program : 0;
    }

    /** Whether the render state is still as a group of calls left it. */
    @SuppressWarnings("ReferenceEquality")
    final boolean isApplied(Object group) {
        return group == lastGroup;
    }

    /** Notes which group of calls has just set the render state, or with null, that a single call has changed it. */
    final void noteApplied(@Nullable Object group) {
        lastGroup = skipsRedundantCalls ? group : null;
    }

    /** Notes a change to one part of the state, so that the next draw is validated. */
    final void noteChange(int part) {
        drawIsValid = false;
        versions[part]++;
        if (part == STORAGE) {
            versions[VERTICES]++;
            versions[TARGET]++;
        }
    }

    /** A number that changes whenever that part does. */
    final int version(int part) {
        return versions[part];
    }

    /** Whether a draw has passed the rules since the last change. */
    final boolean drawIsValid() {
        return drawIsValid;
    }

    final void noteValidDraw() {
        drawIsValid = true;
    }
}
