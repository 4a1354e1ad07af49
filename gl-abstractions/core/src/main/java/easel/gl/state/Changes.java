package easel.gl.state;

/**
 * Decides all that the checked calls may leave out. There are two such things.
 *
 * <ul>
 *   <li>A call that would change nothing does not reach the driver. Each call asks {@link #skips}.
 *   <li>A draw is not validated again while nothing has changed. Each call that changes what a rule reads says so
 *       with {@link #note}.
 * </ul>
 *
 * <p>A new rule for draws needs no more than that. Only a slow rule keeps its result: it stores the {@link #version} of
 * the part that it reads, and runs again when that is different.
 */
public final class Changes {
    /** Another object is bound, or a setting has changed that only quick rules read. */
    public static final int BINDING = 0;
    /** The layout of a vertex array, the size of a buffer, or indices. */
    public static final int VERTICES = 1;
    /** The framebuffer that is drawn to, or the render state. */
    public static final int TARGET = 2;
    /** An image was made or attached, or an object was deleted. This counts as a change to every part. */
    public static final int STORAGE = 3;

    private final int[] versions = new int[STORAGE + 1];
    private boolean skipsRedundantCalls = true;
    private boolean drawIsValid;

    /** Whether a call can return at once, given whether the mirror already holds what it would set. */
    public boolean skips(boolean redundant) {
        return redundant && skipsRedundantCalls;
    }

    /** Turning this off sends every call to the driver, which must give the same picture. */
    public void setSkipsRedundantCalls(boolean skips) {
        skipsRedundantCalls = skips;
    }

    /** Notes a change to one part of the state, so that the next draw is validated. */
    public void note(int part) {
        drawIsValid = false;
        versions[part]++;
        if (part == STORAGE) {
            versions[VERTICES]++;
            versions[TARGET]++;
        }
    }

    /** A number that changes whenever that part does. */
    public int version(int part) {
        return versions[part];
    }

    /** Whether a draw has passed the rules since the last change. */
    public boolean drawIsValid() {
        return drawIsValid;
    }

    /** Notes that a draw has passed the rules. */
    public void drawPassed() {
        drawIsValid = true;
    }
}
