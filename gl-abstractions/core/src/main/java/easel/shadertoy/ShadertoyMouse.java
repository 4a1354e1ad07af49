package easel.shadertoy;

import easel.input.Input;
import easel.input.MouseButton;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * Works out {@code iMouse}, in whole pixels from the bottom left. xy is where the pointer last was while it was held down,
 * and zw is where it went down. z is negative once it is up again, and w in every frame but that of the press.
 */
final class ShadertoyMouse {
    private final Vector2f held = new Vector2f();
    private final Vector4f value = new Vector4f(0);
    private boolean wasDown;

    /** Call it once in each frame. */
    Vector4fc read(Input input, int height) {
        boolean touched = input.touchCount() > 0;
        // A click that is over already still lasts for one frame.
        boolean pressed = input.wasPressed(MouseButton.LEFT) || (touched && !wasDown);
        boolean down = pressed || touched || input.isDown(MouseButton.LEFT);
        if (pressed) {
            // The pointer may have moved on since the press.
            held.set(touched ? input.touch(0) : input.mouse())
                    .sub(touched ? input.touchMovement(0) : input.mouseDrag());
            value.z = (float) Math.floor(held.x);
            value.w = (float) Math.floor(height - held.y);
        }
        if (down) {
            held.set(touched ? input.touch(0) : input.mouse());
        } else if (wasDown) {
            held.add(input.mouseDrag());
        }
        if (down || wasDown) {
            value.x = (float) Math.floor(held.x);
            value.y = (float) Math.floor(height - held.y);
        }
        value.z = down ? Math.abs(value.z) : -Math.abs(value.z);
        value.w = pressed ? Math.abs(value.w) : -Math.abs(value.w);
        wasDown = down;
        return value;
    }
}
