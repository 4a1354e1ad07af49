package easel.reload;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.AssetSource;
import easel.assets.Assets;
import easel.debug.MirrorCalls;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.checked.Lifecycle;
import easel.gl.state.Mirror;
import easel.gl.state.QueryState;
import easel.tweak.Inspector;
import easel.tweak.SceneState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes a scene from one build to the next. Shaders and textures are swapped in where that gives the picture that a
 * restart would. Otherwise a new scene is constructed beside the old one, which goes on if that fails.
 */
public final class Reloader {
    /** A backend's way to start a scene, through {@link #watching}. */
    public interface Construction {
        /** Sets the scene up at a size in pixels. */
        SceneRunner at(int width, int height);
    }

    private @Nullable Loads running;
    private @Nullable Loads underConstruction;
    private boolean stopped;

    /** A scene's setup, made to note what the scene loads. Every scene that is to be reloaded is set up through this. */
    public Function<Gpu, Scene> watching(Function<Gpu, Scene> setup) {
        return gpu -> {
            Loads loads = new Loads(gpu);
            underConstruction = loads;
            Scene scene = setup.apply(gpu);
            loads.setupEnded();
            if (running == null) {
                running = loads;
            }
            return scene;
        };
    }

    /** Ends what a scene left open when it threw. It is not to be trusted again, so the next update replaces it. */
    public void sceneThrew(SceneRunner runner) {
        stopped = true;
        Gl gl = runner.gpu().gl();
        Lifecycle.of(gl).endFrame();
        if (GlTools.of(gl).mirror().captureMode != Mirror.NOT_CAPTURING) {
            gl.endTransformFeedback();
        }
        for (QueryState query : GlTools.of(gl).mirror().queries) {
            if (query != null) {
                gl.endQuery(query.target);
            }
        }
    }

    /**
     * Swaps saved files into the running scene, between two frames. If this throws, nothing has changed.
     *
     * @param files the whole of the new manifest
     * @param changed the names in it that are new or changed, and those that are gone
     * @return false, with nothing changed, if it needs a restart
     */
    public boolean swap(SceneRunner runner, AssetSource files, Collection<String> changed) {
        List<String> others = new ArrayList<>(changed);
        Inspector inspector = Inspector.of(runner);
        String saved = inspector.fileName();
        // The inspector's own save is no news to the scene. An edit by hand is.
        if (others.remove(saved)
                && !inspector.knowsFile(files.names().contains(saved) ? new Assets(files).text(saved) : "")) {
            return false;
        }
        return !stopped && running != null && running.swap(files, others);
    }

    /**
     * Constructs a new scene on the old one's context, hands it the clock, the cameras and the tweaks, and closes the
     * old one. If this throws, the old one is as it was.
     */
    public SceneRunner replace(SceneRunner old, Construction construct) {
        Gl oldGl = old.gpu().gl();
        String state = SceneState.capture(old);
        // Each scene has a mirror of its own, so the driver is brought into line with whichever is about to use it.
        MirrorCalls.sendAll(new Mirror(), GlTools.of(oldGl).driver());
        underConstruction = null;
        SceneRunner fresh = null;
        try {
            SceneRunner made = construct.at(
                    old.gpu().backbuffer().width(), old.gpu().backbuffer().height());
            SceneState.restore(made, state);
            fresh = made;
        } finally {
            if (fresh == null && underConstruction != null) {
                underConstruction.free();
                underConstruction = null;
            }
            resend(oldGl);
        }
        close(old);
        resend(fresh.gpu().gl());
        running = underConstruction;
        stopped = false;
        return fresh;
    }

    /** A fault in the old version's {@code close} must not keep out the version that fixes it. */
    private static void close(SceneRunner old) {
        try {
            old.close();
        } catch (RuntimeException | Error thrown) {
            GlTools.of(old.gpu().gl()).host().hint("The scene that was replaced threw while closing: " + thrown);
        }
    }

    static void resend(Gl gl) {
        MirrorCalls.sendAll(GlTools.of(gl).mirror(), GlTools.of(gl).driver());
    }
}
