package easel.input;

/**
 * Where a backend reports input, between frames. Positions are in backbuffer pixels from the top left.
 *
 * @hidden
 */
public interface InputEvents {
    /** A key went down or up. Repeats are harmless. */
    default void key(Key key, boolean down) {
        keyNamed(key.name(), down);
    }

    /** As {@link #key}, by the name of a {@link Key}. Any other name has no effect. */
    void keyNamed(String name, boolean down);

    /** A mouse button went down or up. */
    void button(MouseButton button, boolean down);

    /** The pointer is now here, having moved this far. While it is locked, only the movement means anything. */
    void pointer(float x, float y, float deltaX, float deltaY);

    /** The wheel turned by this many notches; away from the user is positive. */
    void wheel(float notches);

    /** A finger came down or moved. */
    void touch(int id, float x, float y);

    /** A finger lifted. */
    void touchEnded(int id);

    /** Whether the scene has called {@link Input#holdTouches} for the fingers that are down. */
    default boolean holdsTouches() {
        return false;
    }

    /** The pointer was locked or freed, whether the scene asked for that or the user pressed Escape. */
    void pointerLockChanged(boolean locked);

    /** The view lost the focus, so the releases of whatever is held will never arrive. */
    void focusLost();
}
