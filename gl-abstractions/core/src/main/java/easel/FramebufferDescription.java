package easel;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Framebuffer} is made of. Color attachments are numbered in the order they are added, which is the
 * {@code layout(location)} of the outputs that write them. Unless it is given a size, it follows the window.
 */
public final class FramebufferDescription {
    private static final int MOST_SCALE = 16;

    private final String label;
    private final List<Image> colors = new ArrayList<>();
    private @Nullable Image depth;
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
        colors.add(new Image(format.format(), sampling, null, 0, 0));
        return this;
    }

    /** Adds one layer or cube face of one level of your own texture, and takes its size from that. */
    public FramebufferDescription color(Texture texture, int layer, int level) {
        colors.add(given(texture, layer, level));
        return this;
    }

    /** Adds a color renderbuffer, which can be read back and copied but not sampled. */
    public FramebufferDescription colorRenderbuffer(ColorFormat format) {
        colors.add(new Image(format.format(), null, null, 0, 0));
        return this;
    }

    /** A depth and stencil renderbuffer, in the backbuffer's format. */
    public FramebufferDescription depthStencil() {
        return depthRenderbuffer(Format.DEPTH24_STENCIL8);
    }

    /** A renderbuffer of a depth format, or a depth and stencil one. */
    public FramebufferDescription depthRenderbuffer(Format format) {
        depth = new Image(format, null, null, 0, 0);
        return this;
    }

    /** A texture of a depth format, read with {@link Sampling#SHADOW} or {@link Sampling#NEAREST}. */
    public FramebufferDescription depthTexture(Format format, Sampling sampling) {
        depth = new Image(format, sampling, null, 0, 0);
        return this;
    }

    /** One layer or cube face of one level of your own depth texture, which also gives the size. */
    public FramebufferDescription depth(Texture texture, int layer, int level) {
        depth = given(texture, layer, level);
        return this;
    }

    /** Makes the framebuffer. A description can make any number, each with attachments of its own. */
    public Framebuffer build(Gpu gpu) {
        int builtWidth = windowScale > 0 ? Gpu.scaled(gpu.backbuffer().width(), windowScale) : width;
        int builtHeight = windowScale > 0 ? Gpu.scaled(gpu.backbuffer().height(), windowScale) : height;
        String texturesLabel = samples == 0 ? label : label + " resolved";
        RenderTarget[] colorTargets = new RenderTarget[colors.size()];
        for (int i = 0; i < colorTargets.length; i++) {
            colorTargets[i] = RenderTarget.color(colors.get(i).format, i, colors.size());
            colors.get(i).giveTexture(colorTargets[i], gpu, texturesLabel, builtWidth, builtHeight);
        }
        RenderTarget depthTarget = null;
        if (depth != null) {
            depthTarget = RenderTarget.depth(depth.format);
            depth.giveTexture(depthTarget, gpu, texturesLabel, builtWidth, builtHeight);
        }
        Framebuffer built = samples == 0
                ? new Framebuffer(gpu, label, colorTargets, depthTarget, windowScale)
                : multisampled(gpu, colorTargets, depthTarget);
        built.allocate(builtWidth, builtHeight, samples);
        if (windowScale > 0) {
            gpu.windowFollowers().add(built);
        }
        return built;
    }

    /** Draws go to renderbuffers, and a second framebuffer holds the images that were described. */
    private Framebuffer multisampled(Gpu gpu, RenderTarget[] colorTargets, @Nullable RenderTarget depthTarget) {
        RenderTarget[] drawn = new RenderTarget[colorTargets.length];
        for (int i = 0; i < drawn.length; i++) {
            drawn[i] = colorTargets[i].asRenderbuffer();
        }
        Framebuffer built = new Framebuffer(
                gpu, label, drawn, depthTarget == null ? null : depthTarget.asRenderbuffer(), windowScale);
        // Nothing could read a depth renderbuffer, so one is resolved only if there is nothing else.
        boolean resolvesDepth = depthTarget != null && (depthTarget.texture != null || drawn.length == 0);
        built.resolved = new Framebuffer(
                gpu, label + " resolved", colorTargets, resolvesDepth ? depthTarget : null, windowScale);
        return built;
    }

    /** A texture that follows the window makes this framebuffer follow it too. */
    private Image given(Texture texture, int layer, int level) {
        if (!sizeChosen) {
            size(texture.width(level), texture.height(level));
            windowScale = texture.windowScale / (1 << level);
        }
        return new Image(texture.format(), null, texture, layer, level);
    }

    /** An image as it was described: a texture to make if it has a sampling, one that was given, or else a renderbuffer. */
    private record Image(
            Format format,
            @Nullable Sampling sampling,
            @Nullable Texture given,
            int layer,
            int level) {
        void giveTexture(RenderTarget target, Gpu gpu, String label, int width, int height) {
            target.texture = sampling == null
                    ? given
                    : new Texture(
                            gpu,
                            label + target.suffix,
                            Gl.TEXTURE_2D,
                            format,
                            Region.of(0, 0, width, height),
                            sampling);
            target.isBorrowed = given != null;
            target.layer = layer;
            target.level = level;
        }
    }
}
