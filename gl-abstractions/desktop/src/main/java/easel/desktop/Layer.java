package easel.desktop;

import easel.SceneRunner;

/** A tool that lives in a {@link Window} beside the scene. Every call comes on the window's thread, where GL works. */
public interface Layer {
    /** A scene has been set up and has drawn nothing yet: the first, or one that takes the place of the last. */
    default void sceneStarted(SceneRunner runner) {}

    /** The window's events have arrived, and a frame is about to begin. The first frame does not wait for this. */
    default void betweenFrames() {}

    /** The scene's picture is in the driver's framebuffer 0, about to be shown. GL's state must be left as it was. */
    default void drawOver(int width, int height) {}

    /** The scene is stuck in the middle of a frame, and the window has no picture. Nothing of the scene may be used. */
    default void drawWhileStuck(int width, int height) {}

    /** The window's last frame has been shown. */
    default void close() {}
}
