package easel.gl.checked;

/** Follows a scene's frames in order to measure them. It may run timer queries of its own on the driver. */
public interface FrameObserver {
    /** A pass, or one of the scene's outermost debug groups, has begun. It lasts until the next one. */
    void passBegan(String name);

    /** The scene is about to begin a timer query, and only one can run at a time. */
    void sceneTimerBegins();

    /** The scene's answer to {@code GPU_DISJOINT}. The driver reports that only once, to whoever asks first. */
    int takeDisjoint();

    /** The frame's last call has been made. */
    void frameEnded();

    /** The scene has ended. */
    void closing();
}
