package easel.desktop;

import easel.input.InputEvents;
import easel.input.InputRouter;
import easel.input.Key;
import easel.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Platform;

/** Passes a window's events on as a browser would send them. */
final class WindowInput {
    final PixelClicks pixelClicks = new PixelClicks();

    private final long window;
    /** Until there is a scene, events go to a router that nobody reads. */
    private InputEvents events = new InputRouter(lock -> {});

    private InputFilter filter = new InputFilter() {};

    /** A bit for each button that the scene has seen go down. Its drag goes on wherever the pointer goes. */
    private int sceneButtons;

    private @Nullable Runnable screenshot;
    private boolean locked;
    private boolean captureRequested;

    /** Pixels to a unit of position. On macOS and Wayland, a HiDPI window's units are larger than its pixels. */
    private double scale;

    /** Where the pointer last was, or NaN if it has jumped since, so that no movement comes of the jump. */
    private double lastX = Double.NaN;

    private double lastY;

    WindowInput(long window) {
        this.window = window;
        measureScale();
        GLFW.glfwSetKeyCallback(window, (source, code, scancode, action, modifiers) -> key(code, action, modifiers));
        GLFW.glfwSetCharCallback(window, (source, codePoint) -> filter.typed(codePoint));
        GLFW.glfwSetMouseButtonCallback(window, (source, code, action, modifiers) -> button(code, action, modifiers));
        GLFW.glfwSetCursorPosCallback(window, (source, x, y) -> pointer(x, y));
        GLFW.glfwSetCursorEnterCallback(window, (source, entered) -> lastX = Double.NaN);
        GLFW.glfwSetScrollCallback(window, (source, sideways, offset) -> wheel(offset));
        GLFW.glfwSetFramebufferSizeCallback(window, (source, width, height) -> measureScale());
        GLFW.glfwSetWindowFocusCallback(window, (source, focused) -> {
            if (!focused) {
                lockPointer(false);
                events.focusLost();
            }
        });
    }

    /** Sends the events to another scene from now on, which has not asked for the pointer. */
    void sendTo(InputEvents scene) {
        lockPointer(false);
        events = scene;
        if (!Double.isNaN(lastX)) {
            // Otherwise the new scene would take the pointer to be in the corner until it moves.
            events.pointer((float) (lastX * scale), (float) (lastY * scale), 0, 0);
        }
    }

    void onScreenshotKey(Runnable action) {
        screenshot = action;
    }

    void filterWith(InputFilter first) {
        filter = first;
    }

    /** Takes the waiting events in the middle of a frame, where the filter's tools must not run. */
    void pollPastFilter() {
        InputFilter usual = filter;
        filter = new InputFilter() {};
        GLFW.glfwPollEvents();
        filter = usual;
    }

    private void measureScale() {
        int[] pixels = new int[1];
        int[] units = new int[1];
        GLFW.glfwGetFramebufferSize(window, pixels, null);
        GLFW.glfwGetWindowSize(window, units, null);
        scale = (double) pixels[0] / Math.max(1, units[0]);
    }

    void lockPointer(boolean lock) {
        if (lock == locked || (lock && GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_FOCUSED) == 0)) {
            return;
        }
        locked = lock;
        GLFW.glfwSetInputMode(window, GLFW.GLFW_CURSOR, lock ? GLFW.GLFW_CURSOR_DISABLED : GLFW.GLFW_CURSOR_NORMAL);
        double[] x = new double[1];
        double[] y = new double[1];
        GLFW.glfwGetCursorPos(window, x, y);
        lastX = x[0];
        lastY = y[0];
        events.pointerLockChanged(lock);
    }

    /** Whether F9, or Command+9, was pressed since the last call. */
    boolean takeCaptureRequest() {
        boolean requested = captureRequested;
        captureRequested = false;
        return requested;
    }

    private void key(int code, int action, int modifiers) {
        Key key = GlfwKeys.of(code);
        Key meant = GlfwKeys.forTools(code, modifiers);
        captureRequested |= meant == Key.F9 && action == GLFW.GLFW_PRESS;
        if (key == Key.ESCAPE && locked && action == GLFW.GLFW_PRESS) {
            lockPointer(false); // A browser keeps this press to itself too.
            return;
        }
        // Windows reports AltGr, which types brackets on many keyboards, as Control with Alt.
        boolean control = (modifiers & (GLFW.GLFW_MOD_CONTROL | GLFW.GLFW_MOD_SUPER)) != 0
                && (modifiers & GLFW.GLFW_MOD_ALT) == 0;
        // Not an F key, for which a laptop may need Fn, and not S, which a game has beside Control.
        if (screenshot != null && control && key == Key.P && action == GLFW.GLFW_PRESS) {
            screenshot.run();
            return;
        }
        boolean repeat = action == GLFW.GLFW_REPEAT;
        boolean taken = meant != null
                && action != GLFW.GLFW_RELEASE
                && (filter.takesKey(meant, control, repeat) || (meant == Key.F9 && key != Key.F9));
        if (key != null && !taken && !repeat) {
            events.key(key, action == GLFW.GLFW_PRESS);
        }
    }

    private void wheel(double offset) {
        float notches = (float) (Platform.get() == Platform.MACOSX ? MacScrolling.notches(offset) : offset);
        if (locked || !filter.takesWheel(notches)) {
            events.wheel(notches);
        }
    }

    /** The pixel under the pointer, or the one in the middle while it is locked. Both are -1 if it is elsewhere. */
    int[] pointerPlace() {
        double[] x = new double[1];
        double[] y = new double[1];
        if (locked) {
            int[] width = new int[1];
            int[] height = new int[1];
            GLFW.glfwGetFramebufferSize(window, width, height);
            return new int[] {width[0] / 2, height[0] / 2};
        } else if (GLFW.glfwGetWindowAttrib(window, GLFW.GLFW_HOVERED) == 0) {
            return new int[] {-1, -1};
        }
        GLFW.glfwGetCursorPos(window, x, y);
        return new int[] {(int) (x[0] * scale), (int) (y[0] * scale)};
    }

    private void button(int code, int action, int modifiers) {
        boolean down = action == GLFW.GLFW_PRESS;
        boolean offered = !down || (!locked && sceneButtons == 0);
        if (offered && filter.takesButton(code == GLFW.GLFW_MOUSE_BUTTON_LEFT, down) && down) {
            return;
        }
        if (down && code == GLFW.GLFW_MOUSE_BUTTON_LEFT && pixelClicks.takes(modifiers, pointerPlace())) {
            return;
        }
        sceneButtons = down ? sceneButtons | (1 << code) : sceneButtons & ~(1 << code);
        switch (code) {
            case GLFW.GLFW_MOUSE_BUTTON_LEFT -> events.button(MouseButton.LEFT, down);
            case GLFW.GLFW_MOUSE_BUTTON_MIDDLE -> events.button(MouseButton.MIDDLE, down);
            case GLFW.GLFW_MOUSE_BUTTON_RIGHT -> events.button(MouseButton.RIGHT, down);
            default -> {}
        }
    }

    private void pointer(double x, double y) {
        if (!locked && sceneButtons == 0 && filter.takesPointer((float) (x * scale), (float) (y * scale))) {
            lastX = Double.NaN;
            return;
        }
        boolean jumped = Double.isNaN(lastX);
        events.pointer(
                (float) (x * scale),
                (float) (y * scale),
                jumped ? 0 : (float) ((x - lastX) * scale),
                jumped ? 0 : (float) ((y - lastY) * scale));
        lastX = x;
        lastY = y;
    }
}
