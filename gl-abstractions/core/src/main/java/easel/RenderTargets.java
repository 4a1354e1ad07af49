package easel;

import easel.gl.Gl;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A framebuffer's images: its colors in order, and then its depth, if it has any. */
final class RenderTargets {
    private final RenderTarget[] all;
    private final int colorCount;
    /** Null for the backbuffer, whose one RGBA8 color needs nothing special. */
    private final @Nullable ColorAttachments colors;

    RenderTargets(RenderTarget[] all, int colorCount, @Nullable ColorAttachments colors) {
        this.all = all;
        this.colorCount = colorCount;
        this.colors = colors;
    }

    int colorCount() {
        return colorCount;
    }

    @Nullable
    RenderTarget color(int index) {
        return index >= 0 && index < colorCount ? all[index] : null;
    }

    @Nullable
    RenderTarget depth() {
        return all.length > colorCount ? all[colorCount] : null;
    }

    /** Renderbuffers of the same formats. */
    RenderTargets asRenderbuffers() {
        RenderTarget[] copies = new RenderTarget[all.length];
        for (int i = 0; i < all.length; i++) {
            copies[i] = new RenderTarget.Renderbuffer(all[i].format);
        }
        return new RenderTargets(copies, colorCount, colors);
    }

    /** Those that samples are resolved into: all but a depth renderbuffer, which nothing could read. */
    RenderTargets forResolving() {
        boolean dropsDepth = colorCount > 0 && depth() instanceof RenderTarget.Renderbuffer;
        return dropsDepth ? new RenderTargets(Arrays.copyOf(all, colorCount), colorCount, colors) : this;
    }

    /** Makes the bound framebuffer draw to one color attachment, or to all of them with -1. */
    void selectDrawBuffers(Gl gl, int only) {
        if (colors != null) {
            colors.select(gl, only);
        }
    }

    void allocate(Gpu gpu, String label, int width, int height, int samples, float windowScale) {
        for (int i = 0; i < all.length; i++) {
            int depthPoint = all[i].format.hasStencil() ? Gl.DEPTH_STENCIL_ATTACHMENT : Gl.DEPTH_ATTACHMENT;
            String name = label + (i >= colorCount ? " depth" : colorCount == 1 ? " color" : " color " + i);
            all[i].allocate(gpu, name, i < colorCount ? Gl.COLOR_ATTACHMENT0 + i : depthPoint, width, height, samples);
            Texture texture = all[i].texture();
            if (texture != null) {
                texture.windowScale = windowScale;
            }
        }
    }

    /** Clears the bound framebuffer. */
    void clear(Gpu gpu, Clear clear) {
        int buffers = clear.mask() & (depth() != null ? -1 : Gl.COLOR_BUFFER_BIT);
        if (colors != null && colors.holdIntegers && (buffers & Gl.COLOR_BUFFER_BIT) != 0) {
            buffers &= ~Gl.COLOR_BUFFER_BIT;
            gpu.apply(clear, buffers);
            colors.clearEach(gpu.gl(), clear.color());
        } else {
            gpu.apply(clear, buffers);
        }
        if (buffers != 0) {
            gpu.gl().clear(buffers);
        }
    }

    void free() {
        for (RenderTarget target : all) {
            target.free();
        }
    }
}
