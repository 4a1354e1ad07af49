package easel.rules;

import easel.Backend;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A scene that must trip no rule and get no hint.
 *
 * @param expected what {@code draw} must answer on both backends
 */
public record CorrectScene(String title, String expected, Function<Kit, String> draw) {
    /** What {@link Kit#pixel} gives for the color of {@link Kit#GREEN}. */
    static final String GREEN = "0 255 0 255";

    public static List<CorrectScene> all() {
        List<CorrectScene> scenes = new ArrayList<>();
        Tutorials.addTo(scenes);
        HiddenDifferences.addTo(scenes);
        return scenes;
    }

    /** Runs it for two frames, since the second starts from the state that the first left. */
    public String run(Backend backend, Kit.Frames frames) {
        String[] answer = new String[1];
        Kit.run(backend, gpu -> {}, kit -> answer[0] = draw.apply(kit), 2, frames);
        return answer[0];
    }

    @Override
    public String toString() {
        return title;
    }
}
