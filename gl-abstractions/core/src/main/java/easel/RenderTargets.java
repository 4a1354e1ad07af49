package easel;

import easel.gl.Gl;
import easel.gl.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A framebuffer's images: its colors in order, and then its depth, if it has any. */
final class RenderTargets {
    private final RenderTarget[] all;
    private final int colorCount;
    private final int[] drawBuffers;
    private final int[] integerColor = new int[4];

    RenderTargets(List<RenderTarget> targets, int colorCount) {
        this.all = targets.toArray(new RenderTarget[0]);
        this.colorCount = colorCount;
        this.drawBuffers = new int[Math.max(1, colorCount)];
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
        List<RenderTarget> twins = new ArrayList<>();
        for (RenderTarget target : all) {
            twins.add(new RenderTarget.Renderbuffer(target.format));
        }
        return new RenderTargets(twins, colorCount);
    }

    /** Those that samples are resolved into: all but a depth renderbuffer, which nothing could read. */
    RenderTargets forResolving() {
        List<RenderTarget> kept = new ArrayList<>();
        for (int i = 0; i < all.length; i++) {
            if (i < colorCount || colorCount == 0 || !(all[i] instanceof RenderTarget.Renderbuffer)) {
                kept.add(all[i]);
            }
        }
        return new RenderTargets(kept, colorCount);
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

    /** Makes the bound framebuffer draw to one color attachment, or to all of them with -1. */
    void selectDrawBuffers(Gl gl, int only) {
        for (int i = 0; i < colorCount; i++) {
            drawBuffers[i] = only < 0 || i == only ? Gl.COLOR_ATTACHMENT0 + i : Gl.NONE;
        }
        // One color attachment is what GL starts with.
        if (colorCount != 1) {
            gl.drawBuffers(drawBuffers);
        }
    }

    /** Clears the bound framebuffer. A clear obeys the write masks, so they are opened first. */
    void clear(Gl gl, Clear clear) {
        int mask = clear.mask() & (depth() == null ? Gl.COLOR_BUFFER_BIT : -1);
        if ((mask & Gl.DEPTH_BUFFER_BIT) != 0) {
            gl.depthMask(true);
            gl.stencilMask(-1);
            gl.clearDepthf(1);
            gl.clearStencil(0);
        }
        if ((mask & Gl.COLOR_BUFFER_BIT) != 0) {
            gl.colorMask(true, true, true, true);
            float[] color = clear.color();
            if (allTakeFloats()) {
                gl.clearColor(color[0], color[1], color[2], color[3]);
            } else {
                clearEach(gl, color);
                mask &= ~Gl.COLOR_BUFFER_BIT;
            }
        }
        if (mask != 0) {
            gl.clear(mask);
        }
    }

    void free() {
        for (RenderTarget target : all) {
            target.free();
        }
    }

    private boolean allTakeFloats() {
        for (int i = 0; i < colorCount; i++) {
            if (all[i].format.scalar() != Scalar.FLOAT) {
                return false;
            }
        }
        return true;
    }

    private void clearEach(Gl gl, float[] color) {
        for (int channel = 0; channel < 4; channel++) {
            integerColor[channel] = (int) color[channel];
        }
        for (int i = 0; i < colorCount; i++) {
            Scalar scalar = all[i].format.scalar();
            if (scalar == Scalar.FLOAT) {
                gl.clearBufferfv(Gl.COLOR, i, color);
            } else if (scalar == Scalar.INT) {
                gl.clearBufferiv(Gl.COLOR, i, integerColor);
            } else {
                gl.clearBufferuiv(Gl.COLOR, i, integerColor);
            }
        }
    }
}
