package easel.build.check;

import easel.SceneRunner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One picture in which a scene is compared with the solution.
 *
 * @param title what sets it apart, as the end of a sentence
 * @param step when it is taken, in fixed steps of the clock; 0 for straight after the last view
 * @param move what the mouse does first, if anything
 * @param setting what is tweaked first, if anything
 */
record View(
        String title,
        int step,
        @Nullable Move move,
        @Nullable Setting setting) {
    /** Those that every scene has. The times are uneven, so that no simple rhythm looks the same in all. */
    static final List<View> OF_TIME = List.of(at(6), at(66), at(162), at(RunOn.LAST_STEP));

    /** Those of a scene that has a camera. */
    static final List<View> OF_CAMERA = List.of(
            new View("with the camera turned", 0, new Move(100, 0, 0), null),
            new View("with the camera turned the other way, and closer", 0, new Move(-70, 30, 4), null));

    /** A drag, in pixels, and a turn of the wheel. */
    record Move(float right, float down, float notches) {
        Move back() {
            return new Move(-right, -down, -notches);
        }
    }

    /** A control's name, and the text of a value for it. */
    record Setting(String name, String value) {}

    static View of(Setting setting) {
        return new View("with " + setting.name + " = " + setting.value, 0, null, setting);
    }

    private static View at(int step) {
        return new View("at " + RunOn.seconds(step * SceneRunner.STEP), step, null, null);
    }
}
