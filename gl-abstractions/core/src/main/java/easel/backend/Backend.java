package easel.backend;

import easel.assets.AssetSource;
import easel.gl.Gl;
import easel.gl.Host;
import easel.gl.checked.CheckedGl;

/** A platform that scenes run on. It owns the surface and the frame loop, and drives an {@code easel.SceneRunner}. */
public interface Backend extends Host {
    /** The platform's GL, in its initial state. It adapts calls and never judges them; its framebuffer 0 is shown. */
    Gl driver();

    /** The files in the scene's manifest. */
    AssetSource assets();

    /** Asks to hide the pointer and hold it in the view, or to free it. The outcome arrives as an input event. */
    void lockPointer(boolean locked);

    /** Frees what a scene made before its constructor threw. A backend that discards the whole context need not. */
    default void setupFailed(CheckedGl gl) {
        gl.close();
    }
}
