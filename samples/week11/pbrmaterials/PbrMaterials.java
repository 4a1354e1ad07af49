package week11.pbrmaterials;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * One formula for every material, from a color and two numbers. A surface is taken to be countless tiny mirrors.
 * Roughness, which grows from left to right, says how much they scatter. Metal, in the back row, tints what it mirrors
 * and has no other color. Paint, in front, mirrors a little white over a diffuse color. The floor reads its values from
 * textures. Choose a {@code term} to see one factor of the formula alone.
 */
public final class PbrMaterials implements Scene {
    /** The shader numbers these in the same order. */
    private enum Term {
        ALL,
        DIFFUSE,
        SPECULAR,
        DISTRIBUTION,
        VISIBILITY,
        FRESNEL
    }

    private static final int COLUMNS = SurfaceBindings.BALLS_LENGTH / 2;
    private static final float RADIUS = 0.5f;

    @Tweak
    private Term term = Term.ALL;

    @Tweak(color = true)
    private final Vector3f metal = new Vector3f(1, 0.68f, 0.26f);

    @Tweak(color = true)
    private final Vector3f paint = new Vector3f(0.3f, 0.008f, 0.015f);

    @Tweak(min = 0, max = 2)
    private float ambient = 1;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(24)
            .target(0, 0.3f, 0.1f)
            .distance(10.4f)
            .anglesDegrees(0, 30)
            .keepWidth(16f / 9)
            .stayAbove(0.2f);
    private final SurfaceBindings surface;
    private final Mesh ball;
    private final Mesh floor;
    private final Labels labels;
    private final Matrix4f model = new Matrix4f();

    public PbrMaterials(Gpu gpu) {
        gpu.multisample(4);
        surface = SurfaceBindings.load(gpu, RenderState.OPAQUE);
        surface.setColorMap(Texture.load(gpu, "metal-color.jpg", ColorSpace.SRGB));
        surface.setRoughnessMap(Texture.load(gpu, "metal-roughness.jpg", ColorSpace.LINEAR));
        ball = Mesh.upload(gpu, Shapes.sphere(RADIUS, 48));
        floor = Mesh.upload(gpu, Shapes.plane(40, 4));
        labels = new Labels(gpu);

        surface.getLights(0).setDirection(-0.75f, 0.6f, 0.2f);
        surface.getLights(0).setColor(3.6f, 3.1f, 2.5f);
        surface.getLights(1).setDirection(0.9f, 0.35f, 0.25f);
        surface.getLights(1).setColor(0.25f, 0.35f, 0.6f);
        surface.getLights(2).setDirection(0.45f, 0.5f, -0.8f);
        surface.getLights(2).setColor(0.6f, 0.55f, 0.5f);
        for (int i = 0; i < 2 * COLUMNS; i++) {
            surface.setBalls(i, x(i), RADIUS, z(i), RADIUS);
        }
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        surface.setViewProjection(camera.viewProjection());
        surface.setEye(camera.position());
        surface.setTerm(term.ordinal());
        surface.setAmbient(ambient);

        surface.setIsFloor(false);
        for (int i = 0; i < 2 * COLUMNS; i++) {
            // exercise, step 1: The first COLUMNS balls have the color metal, and are fully metallic. The others
            // task: have the color paint, and are not metallic. In each row, roughness rises evenly from 0.15 to 0.75.
            // hint: The column is i % COLUMNS, and runs from 0 to COLUMNS - 1.
            // hint: The roughness is 0.15 plus 0.6 times column / (COLUMNS - 1). Do not divide two ints.
            surface.setBaseColor(i < COLUMNS ? metal : paint);
            surface.setMetallic(i < COLUMNS ? 1 : 0);
            surface.setRoughness(0.15f + 0.6f * (i % COLUMNS) / (COLUMNS - 1));
            // starter: surface.setBaseColor(0.5f, 0.5f, 0.5f);
            // starter: surface.setMetallic(0);
            // starter: surface.setRoughness(1);
            // end exercise
            surface.setModel(model.translation(x(i), RADIUS, z(i)));
            surface.draw(ball);
        }
        surface.setIsFloor(true);
        surface.setMetallic(0);
        surface.setModel(model.identity());
        surface.draw(floor);

        labels.draw("Smooth", 0.14f, 0);
        labels.draw("Rough", 0.86f, 0);
    }

    private static float x(int ball) {
        return 1.35f * (ball % COLUMNS - (COLUMNS - 1) / 2f);
    }

    private static float z(int ball) {
        return ball < COLUMNS ? -1.15f : 1.05f;
    }
}
