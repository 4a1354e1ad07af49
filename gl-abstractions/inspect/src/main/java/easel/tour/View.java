package easel.tour;

import easel.input.Key;
import easel.tweak.Control;
import easel.tweak.Inspector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One picture in which a scene is compared with the solution.
 *
 * @param title what sets it apart, as the end of a sentence
 * @param step when it is taken, in fixed steps of the clock; 0 for straight after the last view
 * @param move what the mouse does first, if anything
 * @param setting what is tweaked first, if anything
 * @param keys what is held down for a while first
 */
public record View(
        String title,
        int step,
        @Nullable Move move,
        @Nullable Setting setting,
        List<Key> keys) {
    /** Those that every scene has. The times are uneven, so that no simple rhythm looks the same in all. */
    public static final List<View> OF_TIME = List.of(at("0.1", 6), at("1.1", 66), at("2.7", 162), at("5", 300));

    /** Those of a scene that has a camera. The second move starts where the first ended. */
    public static final List<View> OF_CAMERA = List.of(
            new View("with the camera turned", 0, new Move(100, 0, 0), null, List.of()),
            new View("with the camera turned the other way, and closer", 0, new Move(-170, 30, 4), null, List.of()));

    /** That of a scene in which the keys move something. It comes last, since nothing undoes it. */
    public static final View OF_KEYS = new View("after holding W and D", 0, null, null, List.of(Key.W, Key.D));

    private static final int MOST_SETTINGS = 8;

    /** A drag, in pixels of a picture that is {@link #WIDTH} wide, and a turn of the wheel. */
    public record Move(float right, float down, float notches) {
        static final float WIDTH = 640;
        static final Move NONE = new Move(0, 0, 0);

        /** What undoes this move, and then does another. */
        Move undoneBefore(Move next) {
            return new Move(next.right - right, next.down - down, next.notches - notches);
        }
    }

    /** A control's name, and the text of a value for it. */
    public record Setting(String name, String value) {}

    /** A view with another value for each of a scene's first sliders, switches and choices. */
    public static List<View> ofTweaks(Inspector inspector) {
        inspector.refresh();
        List<View> views = new ArrayList<>();
        for (Control control : inspector.controls()) {
            if (views.size() < MOST_SETTINGS && control.size() == 1 && control.hasRange()) {
                String before = control.text();
                control.set(0, otherValue(control));
                if (!control.text().equals(before)) {
                    Setting setting = new Setting(control.name(), control.text());
                    views.add(new View("with " + setting.name + " = " + setting.value, 0, null, setting, List.of()));
                }
                control.setText(before);
            }
        }
        return views;
    }

    /** Far from the present one, but not at an end of the range, where a scene often shows nothing. */
    private static double otherValue(Control control) {
        double range = control.max() - control.min();
        return control.min() + range * (control.get(0) - control.min() < range / 2 ? 0.75 : 0.25);
    }

    private static View at(String seconds, int step) {
        return new View("at " + seconds + " s", step, null, null, List.of());
    }
}
