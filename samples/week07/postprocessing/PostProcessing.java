package week07.postprocessing;

import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.input.Input;
import easel.input.Key;
import easel.text.Labels;

/**
 * Effects on a finished picture. The first pass draws the scene into a texture instead of the window. The second draws
 * one triangle over the whole window, whose fragment shader reads that texture and can do as it likes with it. From the
 * left: unchanged, grayscale, inverted, and kernels, which weigh a pixel's neighbors to sharpen, blur and find
 * edges. Keys 1 to 6 show one effect alone, and 0 all of them; Space, a click or a tap steps through.
 */
public final class PostProcessing implements Scene {
    /** The shader numbers these in the same order. */
    private enum Effect {
        ALL(Key.DIGIT_0, ""),
        ORIGINAL(Key.DIGIT_1, "Original"),
        GRAYSCALE(Key.DIGIT_2, "Grayscale"),
        INVERT(Key.DIGIT_3, "Invert"),
        SHARPEN(Key.DIGIT_4, "Sharpen"),
        BLUR(Key.DIGIT_5, "Blur"),
        EDGES(Key.DIGIT_6, "Edges");

        final Key key;
        final String caption;

        Effect(Key key, String caption) {
            this.key = key;
            this.caption = caption;
        }
    }

    private static final Effect[] EFFECTS = Effect.values();

    @Tweak
    private Effect effect = Effect.ALL;

    @Tweak(min = 0, max = 1)
    private float strength = 1;

    @Tweak(min = 0, max = 4)
    private float kernelSpread = 1;

    private final Chain chain;
    private final Labels labels;

    // exercise, step 1: Declare a field for a Framebuffer, and one for an EffectsBindings.
    // hint: The constructor makes both, and draw uses them.
    // hint: EffectsBindings is the class that Easel generates from effects.frag.
    private final Framebuffer offscreen;
    private final EffectsBindings effects;
    // end exercise

    public PostProcessing(Gpu gpu) {
        chain = new Chain(gpu);
        labels = new Labels(gpu);
        // exercise, step 1: Build a framebuffer of the window's size, with SRGB8_ALPHA8 color, depth and 4 samples.
        // task: Load EffectsBindings with RenderState.FLAT, and set its scene to the framebuffer's color texture.
        // hint: Start with Framebuffer.describe("scene"), and end with build(gpu).
        // hint: Between them go color(ColorFormat.SRGB8_ALPHA8), depthStencil() and samples(4).
        // hint: The texture is colorTexture(0) of the framebuffer.
        // It follows the window's size. An sRGB texture takes and gives linear light, and stores it well in 8 bits.
        offscreen = Framebuffer.describe("scene")
                .color(ColorFormat.SRGB8_ALPHA8)
                .depthStencil()
                .samples(4)
                .build(gpu);
        effects = EffectsBindings.load(gpu, RenderState.FLAT);
        effects.setScene(offscreen.colorTexture(0));
        // end exercise
    }

    @Override
    public void draw(Frame frame) {
        choose(frame.input());

        // exercise, step 1: Draw the chain into your framebuffer. Then draw the effects over the whole backbuffer.
        // task: Their choice is effect.ordinal(), their strength is strength, and their spread is kernelSpread.
        // hint: Each of the two passes starts with begin(Clear.BLACK) on the framebuffer that it draws into.
        // hint: The second pass sets three uniforms, and calls drawFullScreen().
        offscreen.begin(Clear.BLACK);
        chain.draw(frame);

        frame.backbuffer().begin(Clear.BLACK);
        effects.setChoice(effect.ordinal());
        effects.setStrength(strength);
        effects.setSpread(kernelSpread);
        effects.drawFullScreen();
        // starter: frame.backbuffer().begin(Clear.BLACK);
        // starter: chain.draw(frame);
        // end exercise

        labels.draw(effect.caption, 0.5f, 0);
        for (int i = 1; effect == Effect.ALL && i < EFFECTS.length; i++) {
            labels.draw(EFFECTS[i].caption, (i - 0.72f) / 6, 0);
        }
    }

    private void choose(Input input) {
        if (input.wasPressed(Key.SPACE) || input.wasTapped()) {
            effect = EFFECTS[(effect.ordinal() + 1) % EFFECTS.length];
        }
        for (Effect each : EFFECTS) {
            if (input.wasPressed(each.key)) {
                effect = each;
            }
        }
    }
}
