package week02.flycamera;

import easel.Cull;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** Something to fly through: a curving row of gates at sunset. The water is the same world, drawn upside down. */
final class Lake {
    private static final int GATES = 14;

    private final Pipeline sky;
    private final Pipeline solid;
    private final Mesh cube;
    private final Mesh cylinder;
    private final Matrix4f gate = new Matrix4f();
    private final Matrix4f model = new Matrix4f();

    Lake(Gpu gpu) {
        sky = Pipeline.load(gpu, "fullscreen.vert", "sky.frag", RenderState.FLAT);
        // A mirror turns front faces into back faces, so neither kind is culled.
        solid = Pipeline.load(gpu, "solid.vert", "solid.frag", RenderState.OPAQUE.withCull(Cull.NONE));
        cube = Mesh.upload(gpu, Shapes.cube());
        cylinder = Mesh.upload(gpu, Shapes.cylinder(0.5f, 1, 20));
    }

    void draw(Matrix4f view, Matrix4f projection, Vector3fc eye, float time) {
        sky.setMat4("view", view);
        sky.setMat4("projection", projection);
        sky.setVec3("eye", eye);
        sky.setFloat("time", time);
        sky.drawFullScreen();

        solid.setMat4("view", view);
        solid.setMat4("projection", projection);
        solid.setVec3("eye", eye);
        for (int i = 0; i < GATES; i++) {
            gate.translation(-0.22f * i * i, 0, -6 * i).rotateY(0.06f * i);
            drawGate();
        }
    }

    private void drawGate() {
        solid.setVec3("color", 0.80f, 0.07f, 0.03f);
        drawPart(cylinder, -1.5f, 0.5f, 0.38f, 3.5f, 0.38f);
        drawPart(cylinder, +1.5f, 0.5f, 0.38f, 3.5f, 0.38f);
        drawPart(cube, 0, 3.05f, 4.2f, 0.26f, 0.18f);
        drawPart(cube, 0, 3.31f, 0.26f, 0.54f, 0.14f);
        drawPart(cube, 0, 3.85f, 4.8f, 0.26f, 0.42f);
        solid.setVec3("color", 0.03f, 0.025f, 0.05f);
        drawPart(cube, 0, 4.11f, 5.3f, 0.18f, 0.62f);
        drawPart(cylinder, -1.5f, 0, 0.5f, 0.5f, 0.5f);
        drawPart(cylinder, +1.5f, 0, 0.5f, 0.5f, 0.5f);
    }

    private void drawPart(Mesh mesh, float x, float bottom, float width, float height, float depth) {
        solid.setMat4(
                "model", model.set(gate).translate(x, bottom + height / 2, 0).scale(width, height, depth));
        solid.setBool("mirrored", false);
        solid.draw(mesh);
        solid.setBool("mirrored", true);
        solid.draw(mesh);
    }
}
