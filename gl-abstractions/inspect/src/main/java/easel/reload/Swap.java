package easel.reload;

import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.GlObject;
import java.util.ArrayList;
import java.util.List;

/**
 * A swap in the making. Each changed object gets a replacement, made from the new files. Once all are made, each pair exchanges
 * the driver's objects behind them. So the scene's handles stay good, and deleting a replacement frees the old object.
 */
final class Swap {
    private final Gl gl;
    private final List<GlObject> replacements = new ArrayList<>();
    private final List<Runnable> steps = new ArrayList<>();

    Swap(Gl gl) {
        this.gl = gl;
    }

    /** Takes on a new object, which lasts only as long as the swap. */
    GlObject replacement(int handle) {
        GlObject replacement = GlTools.of(gl).object(handle);
        replacements.add(replacement);
        return replacement;
    }

    /** Adds a step, which must not fail. */
    void onCommit(Runnable step) {
        steps.add(step);
    }

    void exchangeOnCommit(GlObject object, GlObject replacement) {
        onCommit(() -> {
            int old = object.driverHandle;
            object.driverHandle = replacement.driverHandle;
            replacement.driverHandle = old;
            gl.objectLabel(object.kind, object.handle, object.name());
        });
    }

    void commit() {
        for (Runnable step : steps) {
            step.run();
        }
    }

    /** Deletes the replacements, whether or not it came to a commit. */
    void end() {
        for (GlObject replacement : replacements) {
            GlTools.of(gl).delete(replacement);
        }
        if (!replacements.isEmpty()) {
            // The mirror has every uniform, parameter and binding that the driver's new objects lack.
            Reloader.resend(gl);
        }
    }
}
