import easel.*;
import easel.mesh.*;
import org.joml.*;
import java.lang.Math;

/** Lighting in view space, with the matrices in a block and a projection that is built by hand. */
public class Lamps implements Scene {
    final Pipeline p;
    final UniformBuffer block;
    final Mesh ball, ground;
    final Matrix4f a = new Matrix4f(), b = new Matrix4f(), c = new Matrix4f();

    public Lamps(Gpu gpu) {
        p = Pipeline.load(gpu, "a.vert", "a.frag", RenderState.OPAQUE);
        block = UniformBuffer.create(gpu, p.blockLayout("Cam"));
        p.setBlock("Cam", block);
        ball = Mesh.upload(gpu, Shapes.sphere(1, 16));
        ground = Mesh.upload(gpu, Shapes.plane(9, 1));
    }

    public void update(Frame f) {}

    public void draw(Frame f) {
        f.backbuffer().begin(Clear.color(0.2f, 0.3f, 0.4f));
        float k = (float) (1 / Math.tan(Math.toRadians(50) / 2)), n = 0.2f, z = 60;
        float r = f.width() / (float) f.height();
        a.set(k / r, 0, 0, 0, 0, k, 0, 0, 0, 0, (z + n) / (n - z), -1, 0, 0, 2 * z * n / (n - z), 0);
        b.identity().lookAt(3, 2.5f, 4.5f, 0, 0.7f, 0, 0, 1, 0);
        block.uniform("P").setMat4(a);
        block.uniform("V").setMat4(b);
        p.setVec3("lampes[0]", b.transformPosition(new Vector3f(2, 3, 1.5f)));
        p.setVec3("lampes[1]", b.transformPosition(new Vector3f(-2.5f, 2, 2)));
        p.setMat4("M", new Matrix4f());
        p.draw(ground);
        p.setMat4("M", c.identity().translate(0.4f, 1, 0).rotateZ(0.7f).scale(1.6f, 0.7f, 1));
        p.draw(ball);
    }
}
