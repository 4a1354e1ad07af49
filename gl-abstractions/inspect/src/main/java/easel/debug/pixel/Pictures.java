package easel.debug.pixel;

import easel.debug.Area;
import easel.debug.FloatImage;
import easel.debug.ImageRef;
import easel.debug.Replay;
import easel.debug.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the GPU itself held in an image just before or after a step. Each question may cost a replay. */
final class Pictures {
    private static final int MOST_KEPT = 12;

    private final Replay replay;
    private final Map<List<Object>, FloatImage> kept = new HashMap<>();

    Pictures(Replay replay) {
        this.replay = replay;
    }

    /** One pixel. Ask in the order of the steps. */
    double[] pixel(ImageRef image, int x, int y, Step step, boolean after) {
        goTo(step, after);
        return pixel(image, replay.handle(image.object()), x, y);
    }

    /** One pixel of the driver's object {@code handle}, as it is now. */
    double[] pixel(ImageRef image, int handle, int x, int y) {
        FloatImage pixel = replay.reader().read(image, handle, new Area(x, y, 1, 1), 1);
        replay.repair();
        return numbers(pixel, 0, 0);
    }

    /** A whole image, which is kept for the next pixel. */
    FloatImage whole(ImageRef image, boolean stencil, Step step, boolean after) {
        if (kept.size() >= MOST_KEPT) {
            kept.clear();
        }
        return kept.computeIfAbsent(List.of(image, stencil, step.index(), after), unused -> {
            goTo(step, after);
            return stencil ? replay.readStencil(image, 1) : replay.read(image);
        });
    }

    static double[] numbers(FloatImage image, int x, int y) {
        return new double[] {image.get(x, y, 0), image.get(x, y, 1), image.get(x, y, 2), image.get(x, y, 3)};
    }

    private void goTo(Step step, boolean after) {
        if (after) {
            replay.runThrough(step);
        } else {
            replay.runUpTo(step);
        }
    }
}
