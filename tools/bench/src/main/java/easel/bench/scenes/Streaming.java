package easel.bench.scenes;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.gl.Format;

/** A large texture, written again and shown in every frame. */
final class Streaming implements Scene {
    private final byte[] picture;
    private final Pipeline copy;
    private final Texture texture;

    Streaming(Gpu gpu, Field field) {
        picture = field.picture();
        copy = Pipeline.load(gpu, "copy.vert", "copy.frag", RenderState.FLAT);
        texture = Texture.create2D(gpu, Format.RGBA8, field.count, field.count, Sampling.NEAREST);
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.BLACK);
        copy.setTexture("picture", texture.upload(picture));
        copy.drawVertices(Primitive.TRIANGLES, 3);
    }
}
