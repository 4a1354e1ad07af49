package easel;

import easel.assets.Image;
import easel.gl.Flattened;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.Seldom;
import easel.gl.state.FramebufferState;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere to draw. Describe it, build it, and {@link #begin} a pass on it each frame:
 *
 * <pre>{@code
 * Framebuffer scene = Framebuffer.describe("scene").color(ColorFormat.RGBA16F).depthStencil().build(gpu);
 * }</pre>
 *
 * <p>Building calls {@code glGenFramebuffers}, {@code glFramebufferTexture2D}, {@code glFramebufferTextureLayer} or
 * {@code glFramebufferRenderbuffer} for each attachment, {@code glDrawBuffers} and {@code glCheckFramebufferStatus}.
 */
public final class Framebuffer extends GpuObject {
    private final RenderTargets targets;
    private final Detour detour;
    private final float windowScale;
    private int width;
    private int height;
    private int samples;
    /** Where a multisampled framebuffer's samples are averaged into pixels. It holds the textures. */
    private @Nullable Framebuffer resolved;

    private Framebuffer(Gpu gpu, String label, RenderTargets targets, float windowScale) {
        super(gpu, gpu.gl().createFramebuffer());
        this.targets = targets;
        this.detour = new Detour(gl);
        this.windowScale = windowScale;
        label(label);
    }

    /** Starts a description. The label also names the pass and the attachments. */
    public static FramebufferDescription describe(String label) {
        return new FramebufferDescription(label);
    }

    static Framebuffer backbuffer(Gpu gpu, int width, int height) {
        RenderTarget[] images = {
            new RenderTarget.Renderbuffer(Format.RGBA8), new RenderTarget.Renderbuffer(Format.DEPTH24_STENCIL8)
        };
        return make(gpu, "backbuffer", new RenderTargets(images, 1, null), 0, width, height, 0);
    }

    static Framebuffer make(
            Gpu gpu, String label, RenderTargets targets, int samples, int width, int height, float windowScale) {
        Framebuffer made = new Framebuffer(gpu, label, samples == 0 ? targets : targets.asRenderbuffers(), windowScale);
        made.samples = samples;
        if (samples != 0) {
            made.resolved = new Framebuffer(gpu, label + " resolved", targets.forResolving(), windowScale);
        }
        if (windowScale > 0) {
            made.followWindow();
            gpu.windowFollowers().add(made);
        } else {
            made.resize(width, height);
        }
        return made;
    }

    /** Its width in pixels. */
    public int width() {
        return width;
    }

    /** Its height in pixels. */
    public int height() {
        return height;
    }

    /** Its samples for each pixel; 0 if it is not multisampled. */
    public int samples() {
        return samples;
    }

    /** The texture of a color attachment. It stays the same object when the framebuffer is resized. */
    @Flattened
    public Texture colorTexture(int attachment) {
        return textureOf(readable().targets.color(attachment), "color attachment ", attachment);
    }

    /** The texture of the depth attachment. */
    public Texture depthTexture() {
        return textureOf(readable().targets.depth(), "the depth attachment", -1);
    }

    /**
     * Starts a pass: {@code glBindFramebuffer}, {@code glViewport}, and {@code glClear} with the write masks open and
     * the scissor test off. Draws go here until the next pass begins.
     */
    @Flattened
    public void begin(Clear clear) {
        // Binding would refuse it too, but only after the last pass had been ended.
        gl.requireOpen((FramebufferState) mirrored);
        gpu.switchPass(this);
        gl.beginPass(label());
        bind();
        targets.clear(gpu, clear);
    }

    /** Averages samples into the textures: {@code glBlitFramebuffer}. The next pass's {@link #begin} does it for you. */
    public void resolve() {
        if (resolved != null) {
            for (int i = 0; i < targets.colorCount(); i++) {
                blit(resolved, i, Gl.COLOR_BUFFER_BIT, Gl.NEAREST);
            }
            if (resolved.targets.depth() != null) {
                blit(resolved, -1, Gl.DEPTH_BUFFER_BIT, Gl.NEAREST);
            }
        }
    }

    /** Copies color attachment 0 to that of another framebuffer, stretched to fit: {@code glBlitFramebuffer}. */
    public void blitColor(Framebuffer destination, Filter filter) {
        resolve();
        readable().blit(destination, 0, Gl.COLOR_BUFFER_BIT, filter == Filter.LINEAR ? Gl.LINEAR : Gl.NEAREST);
    }

    /** Copies depth and stencil to a framebuffer with the same depth format: {@code glBlitFramebuffer}. */
    public void blitDepth(Framebuffer destination) {
        RenderTarget depth = targets.depth();
        blit(
                destination,
                -1,
                Gl.DEPTH_BUFFER_BIT | (depth != null && depth.format.hasStencil() ? Gl.STENCIL_BUFFER_BIT : 0),
                Gl.NEAREST);
    }

    /** Color attachment 0 as a picture. Like every read, it calls {@code glReadPixels} and waits for the GPU. */
    public Image readImage() {
        return new Image(width, height, readBytes(0)).flipped();
    }

    /** A normalized attachment as RGBA bytes, the bottom row first. */
    public byte[] readBytes(int attachment) {
        return read(attachment, Gl.RGBA, Gl.UNSIGNED_BYTE, new byte[4 * width * height]);
    }

    /** A float attachment as RGBA floats, the bottom row first. */
    public float[] readFloats(int attachment) {
        return read(attachment, Gl.RGBA, Gl.FLOAT, new float[4 * width * height]);
    }

    /** An integer attachment as RGBA ints, the bottom row first. */
    public int[] readInts(int attachment) {
        RenderTarget color = targets.color(attachment);
        int type = color != null && color.format.scalar() == Scalar.INT ? Gl.INT : Gl.UNSIGNED_INT;
        return read(attachment, Gl.RGBA_INTEGER, type, new int[4 * width * height]);
    }

    /** Frees it and the attachments that it made. */
    @Override
    public void close() {
        super.close();
        targets.free();
        gpu.windowFollowers().remove(this);
        if (resolved != null) {
            resolved.close();
        }
    }

    void bind() {
        gl.bindFramebuffer(Gl.FRAMEBUFFER, (FramebufferState) mirrored);
        gl.viewport(0, 0, width, height);
    }

    void present() {
        resolve();
        detour.begin(readable().handle(), handle());
        gl.present();
        detour.end();
    }

    void followWindow() {
        Framebuffer window = gpu.backbuffer();
        resize(Math.max(1, (int) (window.width * windowScale)), Math.max(1, (int) (window.height * windowScale)));
    }

    /** For the backbuffer, whose attachments are all renderbuffers. */
    void setSamples(int count) {
        if (count == samples) {
            return;
        }
        allocate(width, height, count);
        if (count == 0 && resolved != null) {
            resolved.close();
            resolved = null;
        } else if (resolved == null) {
            resolved =
                    make(gpu, label() + " resolved", targets.asRenderbuffers().forResolving(), 0, width, height, 0);
        }
    }

    void resize(int newWidth, int newHeight) {
        allocate(newWidth, newHeight, samples);
        if (resolved != null) {
            resolved.resize(newWidth, newHeight);
        }
    }

    @Override
    void delete(int handle) {
        gl.deleteFramebuffer(handle);
    }

    private void allocate(int newWidth, int newHeight, int newSamples) {
        detour.begin(handle(), handle());
        try {
            targets.allocate(gpu, label(), newWidth, newHeight, newSamples, windowScale);
            targets.selectDrawBuffers(gl, -1);
            gl.readBuffer(targets.colorCount() == 0 ? Gl.NONE : Gl.COLOR_ATTACHMENT0);
            gl.checkFramebufferStatus(Gl.DRAW_FRAMEBUFFER);
        } finally {
            detour.end();
        }
        width = newWidth;
        height = newHeight;
        samples = newSamples;
    }

    /** Copies one color attachment to the one of the same number, or with -1, depth. */
    @Seldom
    private void blit(Framebuffer destination, int attachment, int mask, int filter) {
        detour.begin(handle(), destination.handle());
        try {
            if (attachment >= 0) {
                gl.readBuffer(Gl.COLOR_ATTACHMENT0 + attachment);
                destination.targets.selectDrawBuffers(gl, attachment);
            }
            gl.blitFramebuffer(0, 0, width, height, 0, 0, destination.width, destination.height, mask, filter);
        } finally {
            destination.targets.selectDrawBuffers(gl, -1);
            detour.end();
        }
    }

    private <T> T read(int attachment, int channels, int type, T pixels) {
        if (targets.color(attachment) == null) {
            throw Rule.MISSING_ATTACHMENT.broken("color attachment " + attachment + " of " + this
                    + " is read, but it has " + targets.colorCount() + ".");
        }
        resolve();
        detour.begin(readable().handle(), handle());
        try {
            gl.readBuffer(Gl.COLOR_ATTACHMENT0 + attachment);
            gl.readPixels(0, 0, width, height, channels, type, pixels);
        } finally {
            detour.end();
        }
        return pixels;
    }

    private Framebuffer readable() {
        return resolved != null ? resolved : this;
    }

    private Texture textureOf(@Nullable RenderTarget target, String point, int number) {
        Texture texture = target == null ? null : target.texture();
        if (texture == null) {
            throw Rule.MISSING_ATTACHMENT.broken(
                    (number < 0 ? point : point + number) + " of " + this + " is not a texture.");
        }
        return texture;
    }
}
