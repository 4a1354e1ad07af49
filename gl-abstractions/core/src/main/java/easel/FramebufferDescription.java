package easel;

import easel.gl.Format;
import easel.gl.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Framebuffer} is made of. Color attachments are numbered in the order they are added, which is the
 * {@code layout(location)} of the outputs that write them. Unless it is given a size, it follows the window.
 */
public final class FramebufferDescription {
    private static final int MOST_SCALE = 16;

    private final String label;
    private final List<Supplier<RenderTarget>> colors = new ArrayList<>();
    private @Nullable Supplier<RenderTarget> depth;
    private int width;
    private int height;
    private float windowScale = 1;
    private boolean sizeChosen;
    private int samples;

    FramebufferDescription(String label) {
        this.label = label;
    }

    /** A fixed size in pixels. */
    public FramebufferDescription size(int fixedWidth, int fixedHeight) {
        width = fixedWidth;
        height = fixedHeight;
        windowScale = 0;
        sizeChosen = true;
        return this;
    }

    /** A size that follows the window, such as 0.5 for half its width and height. */
    public FramebufferDescription windowScale(float scale) {
        if (!(scale > 0 && scale <= MOST_SCALE)) {
            throw Rule.BAD_VALUE.broken("the window scale of framebuffer \"" + label
                    + "\" must be above 0, and at most " + MOST_SCALE + ".");
        }
        windowScale = scale;
        sizeChosen = true;
        return this;
    }

    /** Up to 4 samples a pixel. Draws then go to multisampled renderbuffers, which are resolved into the textures. */
    public FramebufferDescription samples(int count) {
        samples = count;
        return this;
    }

    /** Adds a color texture, read with {@link Sampling#LINEAR} if its format can be, and otherwise {@code NEAREST}. */
    public FramebufferDescription color(ColorFormat format) {
        return color(format, format.format().isFilterable() ? Sampling.LINEAR : Sampling.NEAREST);
    }

    /** Adds a color texture. */
    public FramebufferDescription color(ColorFormat format, Sampling sampling) {
        colors.add(() -> new RenderTarget.OwnTexture(format.format(), sampling));
        return this;
    }

    /** Adds one layer or cube face of one level of your own texture, and takes its size from that. */
    public FramebufferDescription color(Texture texture, int layer, int level) {
        colors.add(given(texture, layer, level));
        return this;
    }

    /** Adds a color renderbuffer, which can be read back and copied but not sampled. */
    public FramebufferDescription colorRenderbuffer(ColorFormat format) {
        colors.add(() -> new RenderTarget.Renderbuffer(format.format()));
        return this;
    }

    /** A depth and stencil renderbuffer, in the backbuffer's format. */
    public FramebufferDescription depthStencil() {
        return depthRenderbuffer(Format.DEPTH24_STENCIL8);
    }

    /** A renderbuffer of a depth format, or a depth and stencil one. */
    public FramebufferDescription depthRenderbuffer(Format format) {
        depth = () -> new RenderTarget.Renderbuffer(format);
        return this;
    }

    /** A texture of a depth format, read with {@link Sampling#SHADOW} or {@link Sampling#NEAREST}. */
    public FramebufferDescription depthTexture(Format format, Sampling sampling) {
        depth = () -> new RenderTarget.OwnTexture(format, sampling);
        return this;
    }

    /** One layer or cube face of one level of your own depth texture, which also gives the size. */
    public FramebufferDescription depth(Texture texture, int layer, int level) {
        depth = given(texture, layer, level);
        return this;
    }

    /** Makes the framebuffer. A description can make any number, each with attachments of its own. */
    public Framebuffer build(Gpu gpu) {
        List<RenderTarget> targets = new ArrayList<>();
        for (Supplier<RenderTarget> color : colors) {
            targets.add(color.get());
        }
        if (depth != null) {
            targets.add(depth.get());
        }
        RenderTarget[] images = targets.toArray(new RenderTarget[0]);
        RenderTargets all = new RenderTargets(images, colors.size(), new ColorAttachments(images, colors.size()));
        return Framebuffer.make(gpu, label, all, samples, width, height, windowScale);
    }

    /** A texture that follows the window makes this framebuffer follow it too. */
    private Supplier<RenderTarget> given(Texture texture, int layer, int level) {
        RenderTarget.GivenTexture target = new RenderTarget.GivenTexture(texture, layer, level);
        if (!sizeChosen) {
            size(target.width(), target.height());
            windowScale = texture.windowScale / (1 << level);
        }
        return () -> target;
    }
}
