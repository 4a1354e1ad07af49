package easel.camera;

import easel.Frame;
import easel.input.Input;
import easel.input.Key;
import easel.input.MouseButton;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Flies freely. W, A, S and D move it, E and Q raise and lower it, and Shift hurries. A click locks the pointer for
 * looking around, until Escape. On a touch screen, one finger looks and a second one flies forward. Home puts it back.
 */
public final class FlyCamera extends Camera {
    private static final float HURRY = 3;

    private final Heading heading = new Heading();
    private final Vector3f direction = new Vector3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private float speed = 4;

    /** Sets how far it moves in a second. */
    public FlyCamera speed(float unitsPerSecond) {
        speed = unitsPerSecond;
        return this;
    }

    @Override
    public FlyCamera lookAt(Vector3fc newEye, Vector3fc target) {
        super.lookAt(newEye, target);
        heading.face(forward());
        return this;
    }

    @Override
    public FlyCamera fieldOfViewDegrees(float degrees) {
        super.fieldOfViewDegrees(degrees);
        return this;
    }

    @Override
    public FlyCamera keepWidth(float aspect) {
        super.keepWidth(aspect);
        return this;
    }

    @Override
    public FlyCamera planes(float near, float far) {
        super.planes(near, far);
        return this;
    }

    @Override
    public double[] pose() {
        return new double[] {position().x(), position().y(), position().z(), heading.yaw(), heading.pitch()};
    }

    @Override
    public void restorePose(double[] pose) {
        rememberStart();
        heading.set(pose[3], pose[4]);
        place(eye.set(pose[0], pose[1], pose[2]), heading.direction(direction));
    }

    @Override
    public void update(Frame frame) {
        resetOnHomeKey(frame);
        Input input = frame.input();
        if (input.wasPressed(MouseButton.LEFT) && !input.isPointerLocked()) {
            input.lockPointer(true);
        }
        if (input.touchCount() > 0) {
            heading.turn(input.touchMovement(0), frame.height());
        } else {
            heading.turn(input.isPointerLocked() ? input.mouseMovement() : input.mouseDrag(), frame.height());
        }
        heading.direction(direction).cross(0, 1, 0, right).normalize();
        float step = speed * frame.deltaTime() * (input.isDown(Key.LEFT_SHIFT) ? HURRY : 1);
        int ahead = input.touchCount() > 1 ? 1 : input.axis(Key.W, Key.S);
        eye.set(position()).fma(step * ahead, direction).fma(step * input.axis(Key.D, Key.A), right);
        place(eye.add(0, step * input.axis(Key.E, Key.Q), 0), direction);
        super.update(frame);
    }
}
