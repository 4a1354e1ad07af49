package week12.harbor;

import easel.Frame;
import easel.Tweak;
import easel.camera.Camera;
import easel.script.Behavior;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Follows the walker. The level's author framed it at a few spots, and the camera blends the nearest framings. */
final class FollowCamera implements Behavior {
    private static final float HALF_VIEW_TANGENT = 0.345f;

    @Tweak(min = 0.5f, max = 10)
    private float eagerness = 2.5f;

    private final Camera lens = new Camera()
            .fieldOfViewRadians(2 * (float) Math.atan(HALF_VIEW_TANGENT))
            .keepWidth(1)
            .planes(1, 300);
    private final List<Viewpoint> viewpoints = new ArrayList<>();
    private final Vector3f focus = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private final Vector3f aim = new Vector3f();
    private Vector3fc walker = focus;

    /** With the walker at {@code spot}, the camera stands at {@code eye} and faces {@code aim}, both relative to it. */
    private record Viewpoint(Vector3fc spot, Vector3fc eye, Vector3fc aim) {}

    FollowCamera(Level level) {
        for (String name : level.namesAfter("View ")) {
            Vector3f spot = level.place("View " + name);
            viewpoints.add(new Viewpoint(
                    spot,
                    level.place("Eye " + name).sub(spot),
                    level.place("Aim " + name).sub(spot)));
        }
    }

    FollowCamera following(Vector3fc position) {
        walker = position;
        focus.set(position);
        return this;
    }

    Camera lens() {
        return lens;
    }

    @Override
    public void fixedUpdate(Frame frame) {
        focus.lerp(walker, 1 - (float) Math.exp(-eagerness * frame.deltaTime()));
    }

    @Override
    public void update(Frame frame) {
        eye.zero();
        aim.zero();
        float total = 0;
        for (int i = 0; i < viewpoints.size(); i++) {
            Viewpoint viewpoint = viewpoints.get(i);
            // exercise: Set weight to 1 / (d^2 + 9)^2, where d is the distance from focus to viewpoint.spot.
            // hint: ^ is not a power in Java. Multiply a number by itself.
            // hint: focus.distanceSquared(viewpoint.spot) gives d^2, and changes neither vector.
            float squared = 9 + focus.distanceSquared(viewpoint.spot);
            float weight = 1 / (squared * squared);
            // starter: float weight = 1;
            // end exercise
            eye.fma(weight, viewpoint.eye);
            aim.fma(weight, viewpoint.aim);
            total += weight;
        }
        lens.lookAt(eye.div(total).add(focus), aim.div(total).add(focus));
        lens.update(frame);
    }
}
