package week08.hdrbloom;

import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Framebuffer;
import easel.Gpu;
import easel.RenderState;
import easel.Sampling;
import easel.Texture;

/**
 * Spreads bright light into a glow. A wide blur is slow, so the picture is halved again and again, and each size gets the
 * same small blur, which reaches twice as far each time. The glow is the average of all the sizes.
 */
final class Bloom {
    private static final int LEVELS = 5;

    private final Framebuffer bright;
    private final Framebuffer[] halfBlurred = new Framebuffer[LEVELS];
    private final Framebuffer[] blurred = new Framebuffer[LEVELS];
    private final BrightBindings extract;
    private final BlurBindings blur;
    private final MergeBindings merge;

    Bloom(Gpu gpu) {
        bright = target(gpu, "bright part", 0.5f);
        for (int level = 0; level < LEVELS; level++) {
            halfBlurred[level] = target(gpu, "blurred across " + level, 0.5f / (1 << level));
            blurred[level] = target(gpu, "blurred " + level, 0.5f / (1 << level));
        }
        extract = BrightBindings.load(gpu, RenderState.FLAT);
        blur = BlurBindings.load(gpu, RenderState.FLAT);
        merge = MergeBindings.load(gpu, RenderState.FLAT.withBlend(Blend.ALPHA));
    }

    Texture bright() {
        return bright.colorTexture(0);
    }

    Texture glow() {
        return blurred[0].colorTexture(0);
    }

    /** Leaves the result in {@link #glow()}. */
    void spread(Texture scene, float threshold) {
        // exercise, step 4: Draw extract over the whole of bright, with scene and threshold. Then set source to
        // task: bright().
        // hint: Every pixel is overwritten, so the pass can start with begin(Clear.KEEP).
        // hint: Call extract.setScene, extract.setThreshold and extract.drawFullScreen.
        bright.begin(Clear.KEEP);
        extract.setScene(scene);
        extract.setThreshold(threshold);
        extract.drawFullScreen();
        Texture source = bright();
        // starter: Texture source = scene;
        // end exercise

        blurInto(0, source);

        // exercise, step 5: Blur each level from 1 up to LEVELS - 1, with the blurred level before it as the source.
        // task: Then, for each level from LEVELS - 2 down to 0, draw merge over blurred[level], without clearing it.
        // task: Its smaller is the texture of blurred[level + 1], and its fraction is 1 - 1 / (LEVELS - level).
        // hint: The first loop calls blurInto(level, blurred[level - 1].colorTexture(0)).
        // hint: In the second, begin(Clear.KEEP) keeps what is there, and the merge pipeline blends over it.
        // hint: Write 1f / (LEVELS - level). With two ints, the division gives 0.
        for (int level = 1; level < LEVELS; level++) {
            blurInto(level, blurred[level - 1].colorTexture(0));
        }
        // From the smallest size up. The one below stands for all the smaller ones, and is weighted by their number.
        for (int level = LEVELS - 2; level >= 0; level--) {
            blurred[level].begin(Clear.KEEP);
            merge.setSmaller(blurred[level + 1].colorTexture(0));
            merge.setFraction(1 - 1f / (LEVELS - level));
            merge.drawFullScreen();
        }
        // end exercise
    }

    private void blurInto(int level, Texture source) {
        // exercise, step 3: Blur source across into halfBlurred[level]. Then blur that upward into blurred[level].
        // task: Each pass draws blur over its whole target, with a stride of one texel of that target.
        // hint: A pass is begin(Clear.KEEP), blur.setSource, blur.setStride and blur.drawFullScreen.
        // hint: The first stride is (1f / width, 0), and the second is (0, 1f / height).
        Framebuffer across = halfBlurred[level];
        across.begin(Clear.KEEP);
        blur.setSource(source);
        blur.setStride(1f / across.width(), 0);
        blur.drawFullScreen();

        blurred[level].begin(Clear.KEEP);
        blur.setSource(across.colorTexture(0));
        blur.setStride(0, 1f / blurred[level].height());
        blur.drawFullScreen();
        // end exercise
    }

    private static Framebuffer target(Gpu gpu, String label, float scale) {
        return Framebuffer.describe(label)
                .windowScale(scale)
                .color(ColorFormat.RGBA16F, Sampling.LINEAR)
                .build(gpu);
    }
}
