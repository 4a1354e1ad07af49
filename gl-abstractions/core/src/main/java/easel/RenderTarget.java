package easel;

import easel.gl.Format;
import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** One image that a framebuffer draws to: one layer of one level of a texture, or else a renderbuffer. */
final class RenderTarget {
    /** Where it is attached, such as {@code COLOR_ATTACHMENT0}. */
    final int point;
    /** What follows the framebuffer's label in its own, such as {@code " depth"}. */
    final String suffix;

    final Format format;

    /** Null for a renderbuffer, which can be drawn to and copied, but not sampled. Only these can be multisampled. */
    @Nullable
    Texture texture;

    int layer;
    int level;
    /** Whether the texture belongs to the scene or to another framebuffer, which then resizes and frees it. */
    boolean isBorrowed;
    /** 0 until the renderbuffer is made. */
    int renderbuffer;

    private RenderTarget(int point, String suffix, Format format) {
        this.point = point;
        this.suffix = suffix;
        this.format = format;
    }

    static RenderTarget color(Format format, int number, int count) {
        return new RenderTarget(Gl.COLOR_ATTACHMENT0 + number, count == 1 ? " color" : " color " + number, format);
    }

    static RenderTarget depth(Format format) {
        return new RenderTarget(
                format.hasStencil() ? Gl.DEPTH_STENCIL_ATTACHMENT : Gl.DEPTH_ATTACHMENT, " depth", format);
    }

    /** A renderbuffer of the same format, for the same attachment point. */
    RenderTarget asRenderbuffer() {
        return new RenderTarget(point, suffix, format);
    }
}
