package week12.harbor;

import easel.Frame;
import easel.camera.Camera;
import easel.input.Input;
import easel.input.Key;
import easel.input.MouseButton;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Turns keys, a finger or the mouse into a direction on the ground. Up on the screen is away from the camera. */
final class Steering {
    /** A finger this near to the walker, as a fraction of the screen's height, means "stay". */
    private static final float DEAD_ZONE = 0.04f;

    private final Camera camera;
    private final Vector3f onScreen = new Vector3f();
    private final Vector3f direction = new Vector3f();

    Steering(Camera camera) {
        this.camera = camera;
    }

    /** Where the player wants a walker to go: a vector of length 1, or zero. */
    Vector3fc wish(Frame frame, Vector3fc walker) {
        Input input = frame.input();
        float right = input.axis(Key.RIGHT, Key.LEFT) + input.axis(Key.D, Key.A);
        float ahead = input.axis(Key.UP, Key.DOWN) + input.axis(Key.W, Key.S);
        if (input.touchCount() > 0 || input.isDown(MouseButton.LEFT)) {
            Vector2fc pointer = input.touchCount() > 0 ? input.touch(0) : input.mouse();
            camera.viewProjection().transformProject(walker, onScreen);
            right = (pointer.x() - (1 + onScreen.x) / 2 * frame.width()) / frame.height();
            ahead = ((1 - onScreen.y) / 2 * frame.height() - pointer.y()) / frame.height();
        }
        if (right * right + ahead * ahead < DEAD_ZONE * DEAD_ZONE) {
            return direction.zero();
        }
        float x = camera.forward().x();
        float z = camera.forward().z();
        return direction.set(ahead * x - right * z, 0, ahead * z + right * x).normalize();
    }
}
