package easel.camera;

import easel.Frame;
import easel.gl.Rule;
import easel.input.Input;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Circles a target. Dragging with the mouse or one finger turns it; the wheel or a pinch brings it closer. The Home key
 * puts it back.
 */
public final class OrbitCamera extends Camera {
    private static final double ZOOM_PER_NOTCH = 0.9;

    private final Heading heading = new Heading();
    private final Vector3f target = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private float distance = 5;
    private float lowest = Float.NEGATIVE_INFINITY;

    /** Sets the point that it circles. */
    public OrbitCamera target(float x, float y, float z) {
        target.set(x, y, z);
        return this;
    }

    /** The point that it circles. */
    public Vector3fc target() {
        return target;
    }

    /** Sets how far it is from the target. */
    public OrbitCamera distance(float newDistance) {
        if (!(newDistance > 0)) {
            throw Rule.CAMERA_DIRECTION.broken("the orbit's distance is " + newDistance + ".");
        }
        distance = newDistance;
        return this;
    }

    /** How far it is from the target. */
    public float distance() {
        return distance;
    }

    /** Puts it {@code around} the target, from +Z toward +X, and {@code above} it. */
    public OrbitCamera anglesDegrees(float around, float above) {
        heading.set(Math.toRadians(around), Math.toRadians(-above));
        return this;
    }

    /** Stops the user from moving it below a height, such as one just above a floor. Your code can still put it there. */
    public OrbitCamera stayAbove(float y) {
        lowest = y;
        return this;
    }

    @Override
    public OrbitCamera lookAt(Vector3fc newEye, Vector3fc newTarget) {
        distance = newEye.distance(newTarget);
        target.set(newTarget);
        super.lookAt(newEye, target);
        heading.face(forward());
        return this;
    }

    @Override
    public OrbitCamera fieldOfViewDegrees(float degrees) {
        super.fieldOfViewDegrees(degrees);
        return this;
    }

    @Override
    public OrbitCamera keepWidth(float aspect) {
        super.keepWidth(aspect);
        return this;
    }

    @Override
    public OrbitCamera planes(float near, float far) {
        super.planes(near, far);
        return this;
    }

    @Override
    public double[] pose() {
        return new double[] {target.x, target.y, target.z, heading.yaw(), heading.pitch(), distance};
    }

    @Override
    public void restorePose(double[] pose) {
        rememberStart();
        target.set(pose[0], pose[1], pose[2]);
        heading.set(pose[3], pose[4]);
        distance(Math.max(near(), (float) pose[5]));
    }

    @Override
    public void update(Frame frame) {
        resetOnHomeKey(frame);
        Input input = frame.input();
        Vector2fc drag = input.touchCount() == 1 ? input.touchMovement(0) : input.mouseDrag();
        heading.turn(drag, frame.height());
        double zoom = input.touchCount() == 2 ? pinch(input) : Math.pow(ZOOM_PER_NOTCH, input.wheel());
        if (zoom != 1) {
            distance = (float) Math.max(near(), Math.min(far(), distance * zoom));
        }
        // The eye is at the height target.y - distance * sin(pitch).
        double mostSine = Math.max(-1, (target.y - lowest) / distance);
        if ((drag.y() != 0 || zoom != 1) && Math.sin(heading.pitch()) > mostSine) {
            heading.set(heading.yaw(), Math.asin(mostSine));
        }
        place(eye.set(target).fma(-distance, heading.direction(direction)), direction);
        super.update(frame);
    }

    /** The two fingers' old distance apart, over their new one. */
    private static double pinch(Input input) {
        float x = input.touch(1).x() - input.touch(0).x();
        float y = input.touch(1).y() - input.touch(0).y();
        float oldX = x - input.touchMovement(1).x() + input.touchMovement(0).x();
        float oldY = y - input.touchMovement(1).y() + input.touchMovement(0).y();
        return Math.sqrt((oldX * oldX + oldY * oldY + 1.0) / (x * x + y * y + 1.0));
    }
}
