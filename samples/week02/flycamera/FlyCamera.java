package week02.flycamera;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Scene;
import easel.Tweak;
import easel.input.Input;
import easel.input.Key;
import easel.input.MouseButton;
import org.joml.Matrix4f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A camera that flies through gates on a lake, written out by hand. GL has no camera: the view matrix moves the whole
 * world so that the eye ends up at the origin, and it is made again in each frame from a position and two angles. W, A,
 * S and D move, E and Q rise and sink, and a click locks the pointer for looking around, until Escape. On a touch screen,
 * one finger looks and a second one flies. Later samples take the same from {@code easel.camera.FlyCamera}.
 */
public final class FlyCamera implements Scene {
    /** Looking straight up, no direction would be to the right. */
    private static final float STEEPEST = (float) Math.toRadians(89);

    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    @Tweak(min = 1, max = 30)
    private float speed = 6;

    @Tweak(min = 10, max = 120)
    private float fieldOfViewDegrees = 45;

    private final Lake lake;

    private final Vector3f eye = new Vector3f(-5.5f, 1.3f, 10.5f);
    /** Radians to the right of -Z. */
    private float yaw = 0.17f;
    /** Radians above the horizon. */
    private float pitch = 0.02f;

    private final Vector3f forward = new Vector3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f target = new Vector3f();
    private final Matrix4f view = new Matrix4f();
    private final Matrix4f projection = new Matrix4f();

    public FlyCamera(Gpu gpu) {
        gpu.multisample(4);
        lake = new Lake(gpu);
    }

    @Override
    public void draw(Frame frame) {
        float fieldOfView = (float) Math.toRadians(fieldOfViewDegrees);
        look(frame.input(), fieldOfView / frame.height());
        move(frame.input(), speed * frame.deltaTime()); // By the clock, so that the frame rate makes no difference.
        view.setLookAt(eye, eye.add(forward, target), UP);
        projection.setPerspective(fieldOfView, frame.aspect(), 0.1f, 500);

        frame.backbuffer().begin(Clear.BLACK);
        lake.draw(view, projection, eye, frame.time());
    }

    private void look(Input input, float radiansPerPixel) {
        if (input.wasPressed(MouseButton.LEFT)) {
            input.lockPointer(true);
        }
        Vector2fc mouse = input.isPointerLocked() ? input.mouseMovement() : input.mouseDrag();
        Vector2fc pixels = input.touchCount() > 0 ? input.touchMovement(0) : mouse;
        yaw += pixels.x() * radiansPerPixel;
        pitch = Math.max(-STEEPEST, Math.min(STEEPEST, pitch - pixels.y() * radiansPerPixel)); // Pixels count downward.

        // exercise: Set forward from yaw and pitch, and then right from forward. Both have length 1.
        // task: With both angles 0, forward is -Z. Yaw turns it toward +X, and pitch up. Right is always level.
        // hint: The height of forward is sin(pitch). Its level part has the length cos(pitch).
        // hint: Split the level part into sin(yaw) along +X and cos(yaw) along -Z.
        // hint: a.cross(b, result) leaves a unchanged. Cross forward with UP, and normalize the result.
        forward.set(Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
        forward.cross(UP, right).normalize();
        // starter: forward.set(0, 0, -1);
        // starter: right.set(1, 0, 0);
        // end exercise
    }

    private void move(Input input, float step) {
        int ahead = input.touchCount() > 1 ? 1 : input.axis(Key.W, Key.S);
        eye.fma(step * ahead, forward); // eye += step * ahead * forward
        eye.fma(step * input.axis(Key.D, Key.A), right);
        eye.fma(step * input.axis(Key.E, Key.Q), UP);
        eye.y = Math.max(eye.y, 0.4f); // Stays out of the water.
    }
}
