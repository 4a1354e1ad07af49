package week11.gpuparticles;

import easel.Attribute;
import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.IndexBuffer;
import easel.RenderState;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.camera.Camera;

/** Draws the sparks over a wet floor. Their light adds up in a float texture, which is then tone mapped. */
final class Night {
    private final Framebuffer light;
    private final SparkBindings spark;
    private final GroundBindings ground;

    Night(Gpu gpu, float lifetime) {
        light = Framebuffer.describe("light").color(ColorFormat.RGBA16F).build(gpu);
        // Sums do not depend on order, so the sparks need no sorting and no depth test.
        spark = SparkBindings.load(gpu, RenderState.FLAT.withBlend(Blend.ADD));
        spark.setLifetime(lifetime);
        ground = GroundBindings.load(gpu, RenderState.FLAT);
        ground.setSparks(light.colorTexture(0));
    }

    /** The mesh of one spark. Points would be simpler, but a GPU need not draw them larger than one pixel. */
    static VertexInput quads(Gpu gpu) {
        float[] corners = {
            -1, -1, +1, 1, -1, +1, 1, 1, +1, -1, 1, +1, //
            -1, -1, -1, 1, -1, -1, 1, 1, -1, -1, 1, -1,
        };
        return VertexInput.create(gpu)
                .perVertex(VertexBuffer.of(gpu, corners), Attribute.vec3(SparkBindings.CORNER_LOCATION))
                .indices(IndexBuffer.of(gpu, 0, 1, 2, 2, 3, 0, 4, 5, 6, 6, 7, 4));
    }

    void draw(Frame frame, Camera camera, VertexInput sparks, int count) {
        light.begin(Clear.BLACK);
        spark.setViewProjection(camera.viewProjection());
        spark.setAspect(frame.aspect());
        spark.drawInstanced(sparks, count);

        frame.backbuffer().begin(Clear.BLACK);
        ground.setViewProjection(camera.viewProjection());
        ground.setEye(camera.position());
        ground.drawFullScreen();
    }
}
