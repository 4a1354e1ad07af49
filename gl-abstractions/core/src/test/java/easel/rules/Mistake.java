package easel.rules;

import easel.Backend;
import easel.Gpu;
import easel.gl.Rule;
import java.util.function.Consumer;

/**
 * A broken scene. The line of its drawing code that is to blame ends in {@link #MARK}.
 *
 * @param names what its message must mention, with {@code |} between the parts
 * @param draw what it does in each frame
 */
public record Mistake(Rule rule, String title, String names, Consumer<Kit> draw) {
    static final String MARK = "// <-";

    /** Starts {@code names} where a compiler, a decoder or a GPU words part of the message, so that backends differ. */
    public static final String VARIES = "~";

    /** Starts {@code names} where both backends give the same message, but only a real one can run the scene. */
    static final String REAL = "!";

    /** Whether it needs a shader compiler, built shader files, a decoder, a driver's own result or pixels. */
    public boolean needsRealBackend() {
        return names.startsWith(VARIES) || names.startsWith(REAL);
    }

    /** Runs it on any backend for long enough that a hint could be given twice. */
    public void run(Backend backend, boolean silenced, Kit.Frames frames) {
        Consumer<Gpu> setup = gpu -> {
            if (silenced) {
                gpu.silence(rule);
            }
            if (rule != Rule.BLANK_FRAME) {
                gpu.silence(Rule.BLANK_FRAME);
            }
        };
        Kit.run(
                backend,
                setup,
                draw,
                rule == Rule.OBJECT_GROWTH ? 200 : rule == Rule.BLANK_FRAME || rule == Rule.WRONG_PICTURE ? 30 : 2,
                frames);
    }

    @Override
    public String toString() {
        return rule.id() + ": " + title;
    }
}
