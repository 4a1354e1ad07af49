package week04.skinning;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.model.Clip;
import easel.model.JointTexture;
import easel.model.Model;
import easel.model.Pose;
import easel.text.Labels;
import org.joml.Matrix4f;

/**
 * One mesh bends to follow a skeleton. A clip says how each joint is turned at each moment, and the vertex shader moves
 * each vertex by a blend of its joints' matrices. The second fox fades from one clip to the other and back, by blending
 * their poses. The last shows the skeleton, and colors each vertex by the joints that it follows.
 */
public final class Skinning implements Scene {
    private static final String[] CAPTIONS = {"Idle", "Cross-fade", "Walk", "Joints and weights"};
    private static final int ANATOMY = 3;

    @Tweak(min = 0, max = 2)
    private float speed = 1;

    @Tweak
    private boolean fadesByItself = true;

    @Tweak(min = 0, max = 1)
    private float fade = 0.5f;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(20)
            .target(0, 0.68f, 0)
            .distance(7.6f)
            .anglesDegrees(0, 14)
            .keepWidth(16f / 9)
            .stayAbove(0.2f);
    private final BackdropBindings backdrop;
    private final SkinBindings skin;
    private final Skeleton skeleton;
    private final Labels labels;
    private final Mesh mesh;
    private final Clip idle;
    private final Clip walk;
    private final Pose pose;
    private final JointTexture joints;
    private final Matrix4f model = new Matrix4f();
    private final Matrix4f flatten = new Matrix4f().m10(0.55f).m11(0).m12(-0.75f);
    private final Matrix4f flattened = new Matrix4f();
    private float seconds;

    public Skinning(Gpu gpu) {
        gpu.multisample(4);
        backdrop = new BackdropBindings(Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT));
        backdrop.setMiddle(0.74f, 0.9f, 0.88f);
        backdrop.setCorners(0.42f, 0.68f, 0.78f);
        Model fox = Model.load(gpu, "fox.glb");
        mesh = fox.mesh(fox.parts()[0]);
        idle = fox.clip("Idle");
        walk = fox.clip("Walk");
        pose = new Pose(fox.data());
        joints = new JointTexture(gpu, fox.data());
        skin = SkinBindings.load(gpu, RenderState.OPAQUE);
        skin.setJointMatrices(joints.texture());
        skeleton = new Skeleton(gpu);
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        seconds += speed * frame.deltaTime();
        float walking = fadesByItself ? 0.5f + 0.5f * (float) Math.sin(seconds) : fade;
        frame.backbuffer().begin(Clear.BLACK);
        backdrop.drawFullScreen();

        for (int i = 0; i < CAPTIONS.length; i++) {
            pose.sample(idle, seconds).blend(walk, seconds, i == 0 ? 0 : i == 1 ? walking : 1);
            joints.update(pose);
            model.translation(1.15f * (i - 1.5f), 0, 0).rotateY(0.4f + 0.14f * i);
            skin.setModel(model);
            drawFox(i == ANATOMY);
            if (i == ANATOMY) {
                skeleton.draw(pose, camera.viewProjection().mul(model, flattened));
            }
            labels.draw(CAPTIONS[i], 0.5f + 0.43f * (i - 1.5f) / Math.max(frame.aspect(), 16f / 9), 0.08f);
        }
    }

    /** Its shadow is the same mesh in one color, squashed onto the ground along the sun's rays. */
    private void drawFox(boolean showWeights) {
        skin.setShowWeights(showWeights);
        skin.setIsShadow(true);
        skin.setViewProjection(camera.viewProjection().mul(flatten, flattened));
        skin.draw(mesh);
        skin.setIsShadow(false);
        skin.setViewProjection(camera.viewProjection());
        skin.draw(mesh);
    }
}
