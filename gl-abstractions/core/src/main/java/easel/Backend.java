package easel;

import easel.assets.AssetSource;
import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.checked.Lifecycle;

/**
 * A platform that scenes run on. It owns the surface and the frame loop, and drives a {@link SceneRunner}.
 *
 * @hidden
 */
public interface Backend extends Host {
    /** The platform's GL, in its initial state. It adapts calls and validates nothing; its framebuffer 0 is shown. */
    Gl driver();

    /** The files in the scene's manifest. */
    AssetSource assets();

    /** Asks to hide the pointer and hold it in the view, or to free it. The outcome arrives as an input event. */
    void lockPointer(boolean locked);

    /** Comes before the scene's constructor. A page whose shaders have no properties leaves them out here. */
    default void setupStarts(SceneRunner runner) {
        runner.useShaderProperties();
    }

    /** Comes after the scene's constructor. This is where a backend attaches the inspector. */
    default void setupEnded(SceneRunner runner) {}

    /** Frees what a scene made before its constructor threw. A backend that discards the whole context need not. */
    default void setupFailed(Gl gl) {
        Lifecycle.of(gl).close();
    }
}
