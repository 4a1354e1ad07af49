package week03.lightcasters;

import easel.ColorSpace;
import easel.Gpu;
import easel.Pipeline;
import easel.Texture;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What the lights shine on: cobbles, a wall, crates and a lamp post. */
final class Yard {
    /** Where the lamp hangs from, and by how long a cord. */
    static final Vector3fc HOOK = new Vector3f(0.1f, 3.6f, -1.35f);

    static final float CORD = 0.5f;

    private final Pipeline lit;
    private final Mesh cube;
    private final Mesh rod;
    private final Mesh ball;
    private final Texture cobbles;
    private final Texture bricks;
    private final Texture crate;
    private final Texture steel;
    private final Matrix4f model = new Matrix4f();

    Yard(Gpu gpu, Pipeline lit) {
        this.lit = lit;
        cube = Mesh.upload(gpu, Shapes.cube());
        rod = Mesh.upload(gpu, Shapes.cylinder(1, 1, 32));
        ball = Mesh.upload(gpu, Shapes.sphere(1, 40));
        cobbles = Texture.load(gpu, "stone-color.jpg", ColorSpace.SRGB);
        bricks = Texture.load(gpu, "brick-color.jpg", ColorSpace.SRGB);
        crate = Texture.load(gpu, "crate.png", ColorSpace.SRGB);
        steel = Texture.load(gpu, "metal-color.jpg", ColorSpace.SRGB);
    }

    void draw(Vector3fc lampPosition, Vector3fc lampDirection) {
        lit.setVec3("glow", 0, 0, 0);
        use(crate, 1, 1, 0.05f);
        draw(cube, model.translation(-0.4f, 0.35f, -1.3f).rotateY(0.75f).scale(0.7f));
        draw(cube, model.translation(-4.6f, 0.55f, -1.1f).rotateY(0.3f).scale(1.1f));
        draw(cube, model.translation(-4.55f, 1.45f, -1.15f).rotateY(0.8f).scale(0.7f));

        use(steel, 3, 1.5f, 0.8f);
        draw(ball, model.translation(0.65f, 0.36f, -0.9f).rotateZ(0.5f).scale(0.36f));
        draw(rod, model.translation(4.2f, 0.6f, -1.2f).scale(0.45f, 1.2f, 0.45f));
        draw(rod, model.translation(3.3f, 0.45f, -1.55f).scale(0.36f, 0.9f, 0.36f));
        draw(rod, model.translation(HOOK.x(), 3.1f, -2.2f).scale(0.05f, 1.2f, 0.05f));
        draw(rod, model.translation(HOOK).translate(0, 0, -0.4f).rotateX(1.57f).scale(0.035f, 0.9f, 0.035f));
        model.translation(lampPosition).rotateZ((float) Math.asin(lampDirection.x()));
        draw(ball, model.translate(0, 0.11f, 0).scale(0.36f, 0.13f, 0.36f));
        draw(rod, model.translate(0, 1.5f, 0).scale(0.05f, 3, 0.05f));

        use(bricks, 14, 1.75f, 0.08f);
        draw(cube, model.translation(0, 1.25f, -2.2f).scale(20, 2.5f, 0.4f));
        use(cobbles, 10, 0.1f, 0.1f);
        draw(cube, model.translation(0, 2.56f, -2.2f).scale(20.2f, 0.12f, 0.6f));
        use(cobbles, 10, 6, 0.2f);
        draw(cube, model.translation(0, -0.1f, 3.5f).scale(20, 0.2f, 12));
    }

    void drawBulb(Vector3fc position, Vector3fc color) {
        lit.setVec3("glow", color);
        draw(ball, model.translation(position).scale(0.11f));
    }

    private void use(Texture texture, float across, float up, float gloss) {
        lit.setTexture("diffuseMap", texture);
        lit.setVec2("repeats", across, up);
        lit.setFloat("gloss", gloss);
    }

    private void draw(Mesh mesh, Matrix4f place) {
        lit.setMat4("model", place);
        lit.draw(mesh);
    }
}
