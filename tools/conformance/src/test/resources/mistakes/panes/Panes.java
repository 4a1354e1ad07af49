import easel.*;
import easel.mesh.*;
import org.joml.*;
import java.lang.Math;

/** A poster on a wall, behind three panes with premultiplied alpha. */
public class Panes implements Scene {
    final Pipeline p;
    final Mesh quad;
    final Matrix4f vp = new Matrix4f();

    public Panes(Gpu gpu) {
        p = Pipeline.load(gpu, "q.vert", "q.frag", RenderState.OPAQUE);
        quad = Mesh.upload(gpu, Shapes.quad());
    }

    void put(float x, float z, float size, float r, float g, float b, float a) {
        p.setMat4("mvp", new Matrix4f(vp).translate(x, 0, z).scale(size));
        p.setVec4("c", r * a, g * a, b * a, a);
        p.draw(quad);
    }

    public void draw(Frame f) {
        f.backbuffer().begin(Clear.color(0.1f, 0.1f, 0.2f));
        vp.setPerspective(0.7f, f.aspect(), 1, 200).lookAt(4, 3, 30, 0, 0, 0, 0, 1, 0);
        RenderState state = RenderState.OPAQUE;
        p.setState(state);
        put(0, -10, 50, 0.6f, 0.6f, 0.6f, 1);
        put(-9, -9.95f, 20, 1, 1, 0, 1);
        p.setState(state.withBlend(Blend.PREMULTIPLIED).withDepthWrite(false));
        for (int i = 0; i < 3; i++) {
            put(4 + 2 * i, 3 * i, 7, i % 2, 0.5f * i, 1 - i % 2, 0.5f);
        }
    }
}
