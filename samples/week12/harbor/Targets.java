package week12.harbor;

import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.FramebufferDescription;
import easel.Gpu;
import easel.Sampling;
import easel.gl.Format;

/**
 * The pictures that a frame passes through, in linear light. Outlines are found pixel by pixel, which multisampling
 * cannot smooth. So where there is time, the picture is drawn up to twice as large as the window, and averaged at the end.
 */
final class Targets {
    static final Clear BLACK = Clear.BLACK;
    /** The size of texture that WebGL2 guarantees. */
    private static final float LARGEST_SIDE = 2048;

    final Framebuffer reflection;
    final Framebuffer land;
    final Framebuffer composed;
    final Framebuffer streaks;
    final Framebuffer glow;

    private final Gpu gpu;
    private final boolean large;
    private final int width;
    private final int height;

    Targets(Gpu gpu, boolean large) {
        this.gpu = gpu;
        this.large = large;
        width = gpu.backbuffer().width();
        height = gpu.backbuffer().height();
        float scale = Math.max(1, Math.min(large ? 2 : 1, LARGEST_SIDE / Math.max(width, height)));
        reflection = describe("reflection", scale / 2).depthStencil().build(gpu);
        land = describe("land", scale)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST)
                .build(gpu);
        composed = describe("composed", scale).build(gpu);
        streaks = describe("streaks", scale / 4).build(gpu);
        glow = describe("glow", scale / 4).build(gpu);
    }

    /** These, or new ones in their place if another size is wanted. */
    Targets refitted(Frame frame, boolean wantLarge) {
        if (frame.width() == width && frame.height() == height && wantLarge == large) {
            return this;
        }
        for (Framebuffer old : new Framebuffer[] {reflection, land, composed, streaks, glow}) {
            old.close();
        }
        return new Targets(gpu, wantLarge);
    }

    private FramebufferDescription describe(String label, float scale) {
        return Framebuffer.describe(label)
                .size(Math.max(1, Math.round(scale * width)), Math.max(1, Math.round(scale * height)))
                .color(ColorFormat.RGBA16F, Sampling.LINEAR);
    }
}
