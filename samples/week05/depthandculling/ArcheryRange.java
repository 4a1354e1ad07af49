package week05.depthandculling;

import easel.Gpu;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Targets on a lawn. Every mesh is closed, so its back faces are always hidden by its front faces. */
final class ArcheryRange {
    /** How far each ring stands out from the one around it. */
    private static final float STEP = 0.009f;

    private static final float QUARTER_TURN = (float) Math.PI / 2;
    private static final Vector3fc[] RINGS = {
        new Vector3f(0.85f, 0.82f, 0.74f),
        new Vector3f(0.025f, 0.03f, 0.05f),
        new Vector3f(0.03f, 0.32f, 0.68f),
        new Vector3f(0.8f, 0.05f, 0.04f),
        new Vector3f(0.95f, 0.62f, 0.04f)
    };

    private final SolidBindings solid;
    private final Mesh disc;
    private final Mesh ball;
    private final Matrix4f place = new Matrix4f();
    private final Matrix4f model = new Matrix4f();

    ArcheryRange(Gpu gpu, SolidBindings solid) {
        this.solid = solid;
        solid.setRepeats(1, 1);
        disc = Mesh.upload(gpu, Shapes.cylinder(1, 1, 40));
        ball = Mesh.upload(gpu, Shapes.sphere(1, 28));
    }

    void draw() {
        solid.setPaint(0.2f, 0.4f, 0.1f);
        draw(disc, model.translation(0, -0.06f, -1.2f).scale(3.7f, 0.12f, 3.7f));
        solid.setPaint(0.25f, 0.13f, 0.07f);
        draw(disc, model.translation(0, -0.25f, -1.2f).scale(3.62f, 0.4f, 3.62f));
        drawTarget(-1.35f, 1.2f);
        drawTarget(0.55f, -0.8f);
        drawTarget(2.3f, -2.8f);
        drawBush(-2.7f, -2.2f, 0.6f);
        drawBush(-0.7f, -3.9f, 0.55f);
        drawBush(2.4f, 0.3f, 0.33f);
    }

    private void drawTarget(float x, float z) {
        place.translation(x, 1.15f, z).rotateY(-0.2f);
        solid.setPaint(0.3f, 0.15f, 0.06f);
        for (int leg = -1; leg <= 1; leg++) {
            model.set(place).translate(0, 0.6f, -0.3f).rotateXYZ(leg == 0 ? 0.4f : -0.12f, 0, 0.33f * leg);
            draw(disc, model.translate(0, -0.95f, 0).scale(0.045f, 2, 0.045f));
        }
        // From here on, Y points out of the target's face.
        place.rotateX(QUARTER_TURN - 0.15f);
        solid.setPaint(0.72f, 0.48f, 0.14f);
        draw(disc, model.set(place).translate(0, -0.13f, 0).scale(0.8f, 0.16f, 0.8f));
        for (int ring = 0; ring < RINGS.length; ring++) {
            float radius = 0.7f - 0.14f * ring;
            solid.setPaint(RINGS[ring]);
            draw(disc, model.set(place).translate(0, STEP * ring, 0).scale(radius, 0.08f, radius));
        }
    }

    private void drawBush(float x, float z, float size) {
        solid.setPaint(0.05f, 0.22f, 0.09f);
        draw(ball, model.translation(x, 0.6f * size, z).scale(size));
        solid.setPaint(0.1f, 0.3f, 0.08f);
        draw(ball, model.translate(0.9f, -0.25f, 0.5f).scale(0.65f));
    }

    private void draw(Mesh mesh, Matrix4f where) {
        solid.setModel(where);
        solid.draw(mesh);
    }
}
