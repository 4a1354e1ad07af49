package easel.tweak;

import easel.SceneRunner;

/**
 * Carries the clock, the cameras and the tweaked values into a freshly constructed scene, by field name. Only what has
 * changed since the scene was set up is carried, so an edit to a starting value in the code shows.
 *
 * <p>The text has the form of the saved values.
 */
public final class SceneState {
    private static final String CLOCK = "@clock = ";
    private static final String PAUSED = "\n@paused = true";

    private SceneState() {}

    /** The state of a scene, which may have thrown or lost its context. */
    public static String capture(SceneRunner runner) {
        return CLOCK + (float) runner.time() + (runner.isPaused() ? PAUSED : "") + "\n"
                + Inspector.of(runner).capture();
    }

    /** Gives a state to a scene that has not drawn yet. What no longer fits the scene is left out. */
    public static void restore(SceneRunner runner, String state) {
        int end = state.indexOf('\n');
        double seconds = state.startsWith(CLOCK) ? Decimal.number(state, CLOCK.length(), end) : -1;
        if (seconds >= 0) {
            runner.setTime(seconds);
        }
        runner.setPaused(state.startsWith(PAUSED, end));
        Inspector.of(runner).restore(state);
    }
}
