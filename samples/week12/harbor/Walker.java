package week12.harbor;

import easel.Frame;
import easel.Gpu;
import easel.Tweak;
import easel.model.Clip;
import easel.model.JointTexture;
import easel.model.Model;
import easel.model.Pose;
import easel.script.Behavior;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The player's fox. It goes where it is steered, as far as the walkways allow. */
final class Walker implements Behavior {
    /** At an edge it tries turning aside by these angles, which makes it slide along instead of sticking. */
    private static final float[] SWERVES = {0, 0.3f, -0.3f, 0.6f, -0.6f, 0.9f, -0.9f, 1.2f, -1.2f, 1.45f, -1.45f};

    private static final float METERS_PER_WALK_CYCLE = 1.3f;

    @Tweak(min = 0.5f, max = 8)
    private float speed = 2.8f;

    final Model model;
    final JointTexture joints;
    final Matrix4f transform = new Matrix4f();

    private final Walkways walkways;
    private final Steering steering;
    private final Clip idle;
    private final Clip walk;
    private final Pose pose;
    private final Vector3f position;
    private final Vector3f step = new Vector3f();
    private float heading;
    private float cycles;
    private float walking;

    Walker(Gpu gpu, Level level, Steering steering) {
        this.steering = steering;
        walkways = level.walkways;
        position = level.place("Start");
        Vector3f facing = level.model.node("Start").transform().transformDirection(new Vector3f(0, 0, 1));
        heading = (float) Math.atan2(facing.x, facing.z);
        model = Model.load(gpu, "fox.glb");
        idle = model.clip("Idle");
        walk = model.clip("Walk");
        pose = new Pose(model.data());
        joints = new JointTexture(gpu, model.data());
    }

    /** Where its feet are. The vector follows it. */
    Vector3fc position() {
        return position;
    }

    @Override
    public void fixedUpdate(Frame frame) {
        Vector3fc wish = steering.wish(frame, position);
        float moved = 0;
        if (wish.lengthSquared() > 0) {
            moved = advance(wish, speed * frame.deltaTime());
            Vector3fc toward = moved > 0 ? step : wish;
            double turn = Math.atan2(toward.x(), toward.z()) - heading;
            heading += 0.2f * (float) Math.atan2(Math.sin(turn), Math.cos(turn)); // the short way around
        }
        cycles += moved / METERS_PER_WALK_CYCLE;
        walking += 0.15f * ((moved > 0 ? 1 : 0) - walking);
    }

    @Override
    public void update(Frame frame) {
        joints.update(pose.sample(idle, frame.time()).blend(walk, cycles * walk.duration(), walking));
        transform.translation(position).rotateY(heading);
    }

    /** Takes the straightest step that ends on a walkway, and says how long it was. */
    private float advance(Vector3fc wish, float distance) {
        for (float swerve : SWERVES) {
            wish.rotateY(swerve, step).mul(distance * (float) Math.cos(swerve));
            float floor = walkways.heightAt(position.x + step.x, position.z + step.z);
            if (!Float.isNaN(floor)) {
                position.set(position.x + step.x, floor, position.z + step.z);
                return step.length();
            }
        }
        return 0;
    }
}
