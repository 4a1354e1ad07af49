package easel.debug.story;

import easel.shaders.run.TextureRead;
import easel.shaders.run.Value;
import java.util.List;
import java.util.Objects;

/** Chooses among the reads of one sampler. */
public final class Reads {
    private Reads() {}

    static TextureRead of(Value texel) {
        return Objects.requireNonNull(texel.read());
    }

    /** The first that gave NaN or infinity. Otherwise the one in the middle, which for a blur is its center. */
    public static Value mostTelling(List<Value> reads) {
        double x = 0;
        double y = 0;
        for (Value read : reads) {
            if (!read.isFinite()) {
                return read;
            }
            x += (double) of(read).x() / reads.size();
            y += (double) of(read).y() / reads.size();
        }
        Value nearest = reads.get(0);
        for (Value read : reads) {
            nearest = distance(read, x, y) < distance(nearest, x, y) - 1e-6 ? read : nearest;
        }
        return nearest;
    }

    private static double distance(Value read, double x, double y) {
        return Math.hypot(of(read).x() - x, of(read).y() - y);
    }
}
