package week07.postprocessing;

import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Scene;
import easel.input.Input;
import easel.input.Key;

/**
 * Effects on a finished picture. The first pass draws the scene into a texture instead of the window. The second draws
 * one triangle over the whole window, whose fragment shader reads that texture and can do as it likes with it. From the
 * left: unchanged, grayscale, inverted, and kernels, which weigh a pixel's neighbors to sharpen, blur and find
 * edges. Keys 1 to 6 show one effect alone, and 0 all of them; Space, a click or a tap steps through.
 */
public final class PostProcessing implements Scene {
    private static final int EFFECTS = 6;
    private static final Key[] KEYS = {
        Key.DIGIT_0, Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3, Key.DIGIT_4, Key.DIGIT_5, Key.DIGIT_6
    };

    private final Chain chain;
    private final Framebuffer offscreen;
    private final Pipeline effects;
    private int choice;

    public PostProcessing(Gpu gpu) {
        chain = new Chain(gpu);
        // It follows the window's size. An sRGB texture takes and gives linear light, and stores it well in 8 bits.
        offscreen = Framebuffer.describe("scene")
                .color(ColorFormat.SRGB8_ALPHA8)
                .depthStencil()
                .samples(4)
                .build(gpu);
        effects = Pipeline.load(gpu, "fullscreen.vert", "effects.frag", RenderState.FLAT);
        effects.setTexture("scene", offscreen.colorTexture(0));
    }

    @Override
    public void draw(Frame frame) {
        choose(frame.input());

        offscreen.begin(Clear.color(0, 0, 0));
        chain.draw(frame);

        frame.backbuffer().begin(Clear.color(0, 0, 0));
        effects.setInt("choice", choice);
        effects.drawVertices(Primitive.TRIANGLES, 3);
    }

    private void choose(Input input) {
        if (input.wasPressed(Key.SPACE) || input.wasTapped()) {
            choice = (choice + 1) % (EFFECTS + 1);
        }
        for (int i = 0; i < KEYS.length; i++) {
            if (input.wasPressed(KEYS[i])) {
                choice = i;
            }
        }
    }
}
