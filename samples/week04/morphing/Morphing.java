package week04.morphing;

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
import easel.model.Model;
import easel.model.MorphTextures;
import easel.model.Part;
import easel.model.Pose;
import easel.text.Labels;
import org.joml.Matrix4f;

/**
 * One mesh blends toward other shapes of itself, its morph targets. The vertex shader adds each target's offsets, times
 * a weight. The first jelly is at rest, the next three each have one target set by hand, and a clip moves all three
 * weights of the last.
 */
public final class Morphing implements Scene {
    private static final String[] CAPTIONS = {"At rest", "Smile", "Blink", "Squash", "A clip"};
    private static final int PLAYED = 4;

    @Tweak(min = -1, max = 2)
    private float weight = 1;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(20)
            .target(0, 0.45f, 0)
            .distance(10.6f)
            .anglesDegrees(0, 14)
            .keepWidth(16f / 9)
            .stayAbove(0.2f);
    private final BackdropBindings backdrop;
    private final MorphBindings morph;
    private final Labels labels;
    private final Part part;
    private final Mesh mesh;
    private final Clip giggle;
    private final Pose pose;
    private final MorphTextures morphs;
    private final Matrix4f model = new Matrix4f();
    private final Matrix4f flatten = new Matrix4f().m10(0.55f).m11(0).m12(-0.75f);
    private final Matrix4f flattened = new Matrix4f();

    public Morphing(Gpu gpu) {
        gpu.multisample(4);
        backdrop = new BackdropBindings(Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT));
        backdrop.setMiddle(0.99f, 0.94f, 0.8f);
        backdrop.setCorners(0.93f, 0.76f, 0.56f);
        Model jelly = Model.load(gpu, "jelly.glb");
        part = jelly.parts()[0];
        mesh = jelly.mesh(part);
        giggle = jelly.clip("Giggle");
        pose = new Pose(jelly.data());
        morphs = new MorphTextures(gpu, jelly.data());
        morph = MorphBindings.load(gpu, RenderState.OPAQUE);
        morph.setMorphOffsets(morphs.offsets(part));
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        backdrop.drawFullScreen();

        for (int i = 0; i < CAPTIONS.length; i++) {
            pose.reset();
            if (i == PLAYED) {
                pose.sample(giggle, frame.time());
            } else if (i > 0) {
                pose.setMorphWeight(CAPTIONS[i], weight);
            }
            morph.setMorphWeights(morphs.weights(part, pose));
            morph.setModel(model.translation(1.25f * (i - 2), 0, 0));
            drawJelly();
            labels.draw(CAPTIONS[i], 0.5f + 0.335f * (i - 2) / Math.max(frame.aspect(), 16f / 9), 0.28f);
        }
    }

    /** Its shadow is the same mesh in one color, squashed onto the ground along the sun's rays. */
    private void drawJelly() {
        morph.setIsShadow(true);
        morph.setViewProjection(camera.viewProjection().mul(flatten, flattened));
        morph.draw(mesh);
        morph.setIsShadow(false);
        morph.setViewProjection(camera.viewProjection());
        morph.draw(mesh);
    }
}
