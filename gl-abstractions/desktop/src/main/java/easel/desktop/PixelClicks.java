package easel.desktop;

import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Tells the clicks that choose a pixel for the shader debugger from those that belong to the scene. */
public final class PixelClicks {
    private boolean listening;
    private boolean awaited;
    private int @Nullable [] clicked;

    PixelClicks() {}

    /** Whether the window has a tool for them. */
    public boolean isListening() {
        return listening;
    }

    /** Whether the next click chooses a pixel, with no key held. */
    public boolean isAwaited() {
        return awaited;
    }

    /** Has the next click choose a pixel, or takes that back. */
    public void setAwaited(boolean await) {
        awaited = await;
    }

    void listen() {
        listening = true;
    }

    /** Takes a press of the left button if it is such a click. Desktops take Alt, and scenes use one key alone. */
    boolean takes(int modifiers, int[] place) {
        boolean held = (modifiers & GLFW.GLFW_MOD_SHIFT) != 0
                && (modifiers & (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_SUPER)) != 0;
        if (!listening || !(held || awaited) || place[0] < 0 || place[1] < 0) {
            return false;
        }
        awaited = false;
        clicked = place;
        return true;
    }

    /** The pixel that was clicked since the last call, or null. */
    int @Nullable [] take() {
        int[] pixel = clicked;
        clicked = null;
        return pixel;
    }
}
