package easel.input;

import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * What the user is doing, and has done since the last draw or step. Positions are in backbuffer pixels from the top
 * left, whatever the screen's pixel ratio.
 */
public final class Input {
    private static final int MOST_TOUCHES = 10;

    final Switches keys = new Switches();
    final Switches buttons = new Switches();
    final Point mouse = new Point();
    float wheel;
    boolean pointerLocked;
    boolean touchesHeld;

    private final Point[] touches = new Point[MOST_TOUCHES];
    private int touchCount;
    private boolean fingerLanded;
    private final Consumer<Boolean> lockRequest;

    Input(Consumer<Boolean> lockRequest) {
        this.lockRequest = lockRequest;
        for (int i = 0; i < touches.length; i++) {
            touches[i] = new Point();
        }
    }

    /** Whether a key is held. */
    public boolean isDown(Key key) {
        return keys.get(key.name()).down;
    }

    /** Whether a key has just gone down. Even a tap that is over already counts. */
    public boolean wasPressed(Key key) {
        return keys.get(key.name()).pressed;
    }

    /** Whether a key has just come up. */
    public boolean wasReleased(Key key) {
        return keys.get(key.name()).released;
    }

    /** 1 while only the first key is held, -1 while only the second is, and otherwise 0. */
    public int axis(Key positive, Key negative) {
        return (isDown(positive) ? 1 : 0) - (isDown(negative) ? 1 : 0);
    }

    /** Whether a mouse button is held. */
    public boolean isDown(MouseButton button) {
        return buttons.get(button.name()).down;
    }

    /** Whether a mouse button has just gone down. */
    public boolean wasPressed(MouseButton button) {
        return buttons.get(button.name()).pressed;
    }

    /** Whether a mouse button has just come up. */
    public boolean wasReleased(MouseButton button) {
        return buttons.get(button.name()).released;
    }

    /** Whether the left button or a finger has just come down, however briefly. */
    public boolean wasTapped() {
        return fingerLanded || wasPressed(MouseButton.LEFT);
    }

    /** Where the mouse is. */
    public Vector2fc mouse() {
        return mouse.position;
    }

    /** How far the mouse has just moved. */
    public Vector2fc mouseMovement() {
        return mouse.movement;
    }

    /** The part of that movement during which the left button was held, however briefly. */
    public Vector2fc mouseDrag() {
        return mouse.drag;
    }

    /** How many notches the wheel has just turned; away from the user is positive. */
    public float wheel() {
        return wheel;
    }

    /** How many fingers are down. */
    public int touchCount() {
        return touchCount;
    }

    /** Where a finger is. Fingers are numbered from 0, in the order they came down. */
    public Vector2fc touch(int finger) {
        return touches[Objects.checkIndex(finger, touchCount)].position;
    }

    /** How far a finger has just moved. */
    public Vector2fc touchMovement(int finger) {
        return touches[Objects.checkIndex(finger, touchCount)].movement;
    }

    /**
     * Keeps the fingers that are down for the scene, until all have lifted. Call it when a finger takes hold of something.
     * Without it, dragging up or down in an embedded scene scrolls the page around it.
     */
    public void holdTouches() {
        touchesHeld = true;
    }

    /** Whether the pointer is hidden and held in the view, so that only its movement means anything. */
    public boolean isPointerLocked() {
        return pointerLocked;
    }

    /** Asks to lock or free the pointer. A browser locks it only just after a click, and Escape always frees it. */
    public void lockPointer(boolean locked) {
        lockRequest.accept(locked);
    }

    void moveTouch(int id, float x, float y) {
        int finger = fingerWith(id);
        if (finger < touchCount) {
            Point touch = touches[finger];
            touch.movement.add(x - touch.position.x, y - touch.position.y);
            touch.position.set(x, y);
        } else if (touchCount < MOST_TOUCHES) {
            touchesHeld &= touchCount > 0;
            Point touch = touches[touchCount++];
            fingerLanded = true;
            touch.id = id;
            touch.movement.zero();
            touch.position.set(x, y);
        }
    }

    void endTouch(int id) {
        int finger = fingerWith(id);
        if (finger < touchCount) {
            Point ended = touches[finger];
            System.arraycopy(touches, finger + 1, touches, finger, --touchCount - finger);
            touches[touchCount] = ended;
        }
    }

    void releaseAll() {
        keys.releaseAll();
        buttons.releaseAll();
        touchCount = 0;
    }

    /** Forgets what has just happened, now that the scene has seen it. */
    void settle() {
        keys.settle();
        buttons.settle();
        mouse.movement.zero();
        mouse.drag.zero();
        wheel = 0;
        fingerLanded = false;
        for (int i = 0; i < touchCount; i++) {
            touches[i].movement.zero();
        }
    }

    private int fingerWith(int id) {
        int finger = 0;
        while (finger < touchCount && touches[finger].id != id) {
            finger++;
        }
        return finger;
    }

    /** The mouse, or a finger. */
    static final class Point {
        final Vector2f position = new Vector2f();
        final Vector2f movement = new Vector2f();
        final Vector2f drag = new Vector2f();
        int id;
    }
}
