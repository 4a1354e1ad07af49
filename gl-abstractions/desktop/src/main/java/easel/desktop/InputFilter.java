package easel.desktop;

import easel.input.Key;

/**
 * Sees a window's input before the scene does, and says what it takes. A release always reaches the scene as well, so
 * nothing stays held. Positions are in pixels. While the pointer is locked, the mouse is the scene's alone.
 */
public interface InputFilter {
    /** A key went down, or repeats. Command counts as Control, and Command+1 as F1. */
    default boolean takesKey(Key key, boolean control, boolean repeat) {
        return false;
    }

    /** A letter was typed, in whatever layout the keyboard has. */
    default void typed(int codePoint) {}

    /** The pointer moved. */
    default boolean takesPointer(float x, float y) {
        return false;
    }

    /** A mouse button went down or up. */
    default boolean takesButton(boolean primary, boolean down) {
        return false;
    }

    /** The wheel turned. */
    default boolean takesWheel(float notches) {
        return false;
    }
}
