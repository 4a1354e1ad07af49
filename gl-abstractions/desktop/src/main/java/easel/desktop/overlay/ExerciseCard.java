package easel.desktop.overlay;

import easel.assets.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the overlay shows of an exercise.
 *
 * @param heading how far the student has got
 * @param good whether that is good news
 * @param details the task, what differs, and hints
 * @param pictures null until an answer has been judged
 */
public record ExerciseCard(
        String heading,
        boolean good,
        List<String> details,
        @Nullable Pictures pictures) {
    /**
     * The target, and the answer beside it in the view that shows the difference best. All have the shape 16:9.
     *
     * @param poster the target, large
     */
    public record Pictures(Image poster, Image yours, Image target, Image difference) {}
}
