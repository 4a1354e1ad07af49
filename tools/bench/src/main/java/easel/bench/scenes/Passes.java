package easel.bench.scenes;

import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Scene;
import easel.Texture;

/** A chain of passes that ends in the backbuffer. Each clears its target, and copies the one before. */
final class Passes implements Scene {
    private final Pipeline copy;
    private final Texture first;
    private final Framebuffer[] targets;

    Passes(Gpu gpu, Field field) {
        copy = Pipeline.load(gpu, "copy.vert", "copy.frag", RenderState.FLAT);
        first = field.texture(gpu, 0);
        targets = new Framebuffer[field.count - 1];
        for (int i = 0; i < targets.length; i++) {
            targets[i] =
                    Framebuffer.describe("pass " + i).color(ColorFormat.RGBA8).build(gpu);
        }
    }

    @Override
    public void draw(Frame frame) {
        Texture source = first;
        for (Framebuffer target : targets) {
            pass(source, target);
            source = target.colorTexture(0);
        }
        pass(source, frame.backbuffer());
    }

    private void pass(Texture source, Framebuffer target) {
        target.begin(Clear.BLACK);
        copy.setTexture("picture", source);
        copy.drawVertices(Primitive.TRIANGLES, 3);
    }
}
