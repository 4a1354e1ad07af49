import easel.*;
import easel.gl.Gl;
import easel.mesh.*;
import org.joml.*;
import java.lang.Math;

/** One premultiplied matrix, set with raw calls, and lighting in the vertex shader. */
public class Raw implements Scene {
    final Gl gl;
    final Pipeline p;
    final Mesh mesh;
    final Matrix4f camera = new Matrix4f();

    public Raw(Gpu gpu) {
        gl = gpu.gl();
        p = Pipeline.load(gpu, "s.vert", "s.frag", RenderState.OPAQUE);
        p.setTexture("tex2", Texture.load(gpu, "brick-color.jpg", ColorSpace.LINEAR));
        mesh = Mesh.upload(gpu, Shapes.sphere(1, 20));
    }

    public void draw(Frame f) {
        f.backbuffer().begin(Clear.color(0.3f, 0.3f, 0.3f));
        int w = f.width(), h = f.height();
        gl.viewport(0, 0, w, h);
        camera.setPerspective((float) Math.toRadians(45), (float) w / h, 0.5f, 50);
        camera.lookAt(1, 2, 5, 0, 0, 0, 0, 1, 0);
        p.setFloat("t", f.time());
        for (int i = 0; i < 2; i++) {
            Matrix4f m = new Matrix4f().translate(2.6f * i - 1.3f, 0, 0).rotateX(1.4f * i).scale(1, 1 + 0.9f * i, 1);
            gl.useProgram(p.handle());
            gl.uniformMatrix4fv(gl.getUniformLocation(p.handle(), "m1"), camera.mul(m, new Matrix4f()).get(new float[16]));
            gl.uniformMatrix3fv(gl.getUniformLocation(p.handle(), "m2"), m.normal(new Matrix3f()).get(new float[9]));
            p.draw(mesh);
        }
    }
}
