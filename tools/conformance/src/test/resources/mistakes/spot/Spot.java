import easel.*;
import easel.gl.Format;
import easel.mesh.*;
import org.joml.*;
import java.lang.Math;

/** Deferred shading, with a spot light whose shadow map the shader compares by itself. */
public class Spot implements Scene {
    final Pipeline first, second, third, fourth;
    final Framebuffer map, g, hdr;
    final Mesh ball, ground;

    public Spot(Gpu gpu) {
        first = Pipeline.load(gpu, "mesh.vert", "empty.frag", RenderState.OPAQUE);
        second = Pipeline.load(gpu, "mesh.vert", "store.frag", RenderState.OPAQUE);
        third = Pipeline.load(gpu, "fullscreen.vert", "light.frag", RenderState.FLAT);
        fourth = Pipeline.load(gpu, "fullscreen.vert", "last.frag", RenderState.FLAT);
        map = Framebuffer.describe("a").size(256, 256).depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST).build(gpu);
        g = Framebuffer.describe("b")
                .color(ColorFormat.RGBA32F, Sampling.NEAREST) // 0
                .color(ColorFormat.RGBA16F) // 1
                .color(ColorFormat.SRGB8_ALPHA8)
                .depthStencil()
                .build(gpu);
        hdr = Framebuffer.describe("c").color(ColorFormat.RGBA16F).build(gpu);
        second.setTexture("t0", Texture.load(gpu, "wood-color.jpg", ColorSpace.SRGB));
        ball = Mesh.upload(gpu, Shapes.sphere(1, 16));
        ground = Mesh.upload(gpu, Shapes.plane(1, 1));
    }

    void all(Pipeline p, Matrix4f vp) {
        p.setMat4("vp", vp);
        p.setMat4("w", new Matrix4f().scale(12));
        p.draw(ground);
        p.setMat4("w", new Matrix4f().translate(0, 1.2f, 0).rotateY(2));
        p.draw(ball);
    }

    public void draw(Frame f) {
        Matrix4f light = new Matrix4f().perspective(1.6f, 1, 1, 20).lookAt(3, 6, 2, 0, 0, 0, 0, 1, 0);
        map.begin(Clear.DEPTH);
        all(first, light);
        g.begin(Clear.color(0, 0, 0, 0));
        all(second, new Matrix4f().perspective(0.9f, f.aspect(), 0.3f, 100).lookAt(-2, 4, 6, 0, 0, 0, 0, 1, 0));
        hdr.begin(Clear.BLACK);
        for (int i = 0; i < 3; i++) {
            third.setTexture("t" + i, g.colorTexture(i));
        }
        third.setTexture("t3", map.depthTexture());
        third.setMat4("ls", light);
        third.drawFullScreen();
        f.backbuffer().begin(Clear.BLACK);
        fourth.setTexture("t0", hdr.colorTexture(0));
        fourth.drawFullScreen();
    }
}
