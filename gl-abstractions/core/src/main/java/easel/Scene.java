package easel;

/**
 * A program that draws. Its setup is its constructor, which is public and takes a {@link Gpu}. The GL objects that it
 * makes are freed when it ends.
 */
public interface Scene {
    /** Advances the simulation by one fixed step of 1/60 s. It runs as often before each frame as the clock asks. */
    default void update(Frame frame) {}

    /** Draws one frame. */
    void draw(Frame frame);

    /** Learns the backbuffer's size in pixels: before the first frame, and after each change. It is never zero. */
    default void resize(int width, int height) {}

    /** Runs last, while GL still works. */
    default void close() {}
}
