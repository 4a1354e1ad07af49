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
 * Spreads bright light into a glow. A wide blur is dear, so the picture is halved again and again, and each size gets the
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
        bright.begin(Clear.KEEP);
        extract.setScene(scene);
        extract.setThreshold(threshold);
        extract.drawFullScreen();

        Framebuffer source = bright;
        for (int level = 0; level < LEVELS; level++) {
            blur(source, halfBlurred[level], 1, 0);
            blur(halfBlurred[level], blurred[level], 0, 1);
            source = blurred[level];
        }

        // From the smallest size up. The one below stands for all the smaller ones, and is weighted by their number.
        for (int level = LEVELS - 2; level >= 0; level--) {
            blurred[level].begin(Clear.KEEP);
            merge.setSmaller(blurred[level + 1].colorTexture(0));
            merge.setFraction(1 - 1f / (LEVELS - level));
            merge.drawFullScreen();
        }
    }

    private void blur(Framebuffer source, Framebuffer target, float across, float up) {
        target.begin(Clear.KEEP);
        blur.setSource(source.colorTexture(0));
        blur.setStride(across / target.width(), up / target.height());
        blur.drawFullScreen();
    }

    private static Framebuffer target(Gpu gpu, String label, float scale) {
        return Framebuffer.describe(label)
                .windowScale(scale)
                .color(ColorFormat.RGBA16F, Sampling.LINEAR)
                .build(gpu);
    }
}
