package easel;

import easel.assets.Image;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.Scalar;
import org.joml.Vector2fc;
import org.joml.Vector4f;
import org.joml.Vector4i;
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
 * Closing it also frees the attachments that it made.
 */
public final class Framebuffer extends GpuObject {
    private static final int ALL = -1;

    /** The fraction of the window's size that it follows; 0 if its size is fixed. */
    final float windowScale;

    /** Where a multisampled framebuffer's samples are averaged into pixels. It holds the textures. */
    @Nullable
    Framebuffer resolved;

    private final RenderTarget[] colors;
    private final @Nullable RenderTarget depth;
    private final SavedBindings bindings = new SavedBindings(gl);
    private final int[] drawBuffers;
    private final float[] floatColor = new float[4];
    private final int[] integerColor = new int[4];
    private final byte[] byteColor = new byte[4];
    private boolean holdsIntegers;
    private int width;
    private int height;
    private int samples;

    Framebuffer(Gpu gpu, String label, RenderTarget[] colors, @Nullable RenderTarget depth, float windowScale) {
        super(gpu, gpu.gl().createFramebuffer());
        this.colors = colors;
        this.depth = depth;
        this.windowScale = windowScale;
        this.drawBuffers = new int[Math.max(1, colors.length)];
        label(label);
    }

    /** Starts a description. The label also names the pass and the attachments. */
    public static FramebufferDescription describe(String label) {
        return new FramebufferDescription(label);
    }

    /**
     * Starts a pass: {@code glBindFramebuffer}, {@code glViewport}, {@code glClear}. Draws go here until the next pass
     * begins.
     */
    public void begin(Clear clear) {
        gpu.switchPass(this);
        gl.bindFramebuffer(Gl.FRAMEBUFFER, handle());
        gl.viewport(0, 0, width, height);

        // A clear obeys these two stages and the write masks, just as a draw does.
        gl.disable(Gl.SCISSOR_TEST);
        gl.disable(Gl.RASTERIZER_DISCARD);
        int buffers = 0;
        if (clear.clearsDepth && depth != null) {
            gl.depthMask(true);
            gl.stencilMask(-1);
            gl.clearDepthf(1);
            gl.clearStencil(0);
            buffers |= Gl.DEPTH_BUFFER_BIT | Gl.STENCIL_BUFFER_BIT;
        }
        if (clear.clearsColor) {
            gl.colorMask(true, true, true, true);
            if (holdsIntegers) {
                clearEachColor(clear.red, clear.green, clear.blue, clear.alpha);
            } else {
                gl.clearColor(clear.red, clear.green, clear.blue, clear.alpha);
                buffers |= Gl.COLOR_BUFFER_BIT;
            }
        }
        if (buffers != 0) {
            gl.clear(buffers);
        }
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
    public Texture colorTexture(int attachment) {
        Texture texture = hasColor(attachment) ? readable().colors[attachment].texture : null;
        if (texture == null) {
            throw Rule.MISSING_ATTACHMENT.broken(
                    "color attachment " + attachment + " of " + this + " is not a texture.");
        }
        return texture;
    }

    /** The texture of the depth attachment. */
    public Texture depthTexture() {
        RenderTarget target = readable().depth;
        if (target == null || target.texture == null) {
            throw Rule.MISSING_ATTACHMENT.broken("the depth attachment of " + this + " is not a texture.");
        }
        return target.texture;
    }

    /** Averages samples into the textures: {@code glBlitFramebuffer}. The next pass's {@link #begin} does it for you. */
    public void resolve() {
        if (resolved != null) {
            for (int attachment = 0; attachment < colors.length; attachment++) {
                blit(resolved, attachment, Gl.COLOR_BUFFER_BIT, Gl.NEAREST);
            }
            if (resolved.depth != null) {
                blit(resolved, ALL, Gl.DEPTH_BUFFER_BIT, Gl.NEAREST);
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
        int stencil = depth != null && depth.format.hasStencil() ? Gl.STENCIL_BUFFER_BIT : 0;
        blit(destination, ALL, Gl.DEPTH_BUFFER_BIT | stencil, Gl.NEAREST);
    }

    /** Color attachment 0 as a picture: {@code glReadPixels}. Like every read, it waits for the GPU. */
    public Image readImage() {
        return new Image(width, height, readBytes(0)).flipped();
    }

    /** A normalized attachment as RGBA bytes, the bottom row first: {@code glReadPixels}. */
    public byte[] readBytes(int attachment) {
        return readBytes(attachment, 0, 0, width, height, new byte[4 * width * height]);
    }

    /** A float attachment as RGBA floats, the bottom row first: {@code glReadPixels}. */
    public float[] readFloats(int attachment) {
        return readFloats(attachment, 0, 0, width, height, new float[4 * width * height]);
    }

    /** An integer attachment as RGBA ints, the bottom row first: {@code glReadPixels}. */
    public int[] readInts(int attachment) {
        return readInts(attachment, 0, 0, width, height, new int[4 * width * height]);
    }

    /** A rectangle of a normalized attachment, counted from its bottom left, into an array: {@code glReadPixels}. */
    public byte[] readBytes(int attachment, int x, int y, int columns, int rows, byte[] result) {
        return read(attachment, x, y, columns, rows, Gl.RGBA, Gl.UNSIGNED_BYTE, result);
    }

    /** A rectangle of a float attachment, counted from its bottom left, into an array: {@code glReadPixels}. */
    public float[] readFloats(int attachment, int x, int y, int columns, int rows, float[] result) {
        return read(attachment, x, y, columns, rows, Gl.RGBA, Gl.FLOAT, result);
    }

    /** A rectangle of an integer attachment, counted from its bottom left, into an array: {@code glReadPixels}. */
    public int[] readInts(int attachment, int x, int y, int columns, int rows, int[] result) {
        boolean signed = hasColor(attachment) && colors[attachment].format.scalar() == Scalar.INT;
        return read(attachment, x, y, columns, rows, Gl.RGBA_INTEGER, signed ? Gl.INT : Gl.UNSIGNED_INT, result);
    }

    /**
     * The pixel under the mouse, from an integer attachment: {@code glReadPixels}. Outside the window it is all zeros.
     *
     * @param mouse in the window's pixels from its top left, as {@code input.mouse()} gives it
     */
    public Vector4i readPixel(int attachment, Vector2fc mouse, Vector4i result) {
        int size = sizeUnder(mouse);
        readInts(attachment, size * columnAt(mouse), size * rowAt(mouse), size, size, integerColor);
        return size == 0 ? result.zero() : result.set(integerColor);
    }

    /** The same for any other attachment. Normalized values run from 0 to 1. */
    public Vector4f readPixel(int attachment, Vector2fc mouse, Vector4f result) {
        int size = sizeUnder(mouse);
        if (hasColor(attachment) && colors[attachment].format.isFloat()) {
            result.set(readFloats(attachment, size * columnAt(mouse), size * rowAt(mouse), size, size, floatColor));
        } else {
            readBytes(attachment, size * columnAt(mouse), size * rowAt(mouse), size, size, byteColor);
            result.set(byteColor[0] & 0xFF, byteColor[1] & 0xFF, byteColor[2] & 0xFF, byteColor[3] & 0xFF);
            result.set(result.x / 255, result.y / 255, result.z / 255, result.w / 255);
        }
        return size == 0 ? result.zero() : result;
    }

    @Override
    void delete(int handle) {
        gl.deleteFramebuffer(handle);
        for (RenderTarget color : colors) {
            free(color);
        }
        if (depth != null) {
            free(depth);
        }
        if (resolved != null) {
            resolved.close();
        }
        gpu.windowFollowers().remove(this);
    }

    /** Makes its images at a size, or makes them again, and attaches them. */
    void allocate(int newWidth, int newHeight, int newSamples) {
        bindings.save();
        try {
            gl.bindFramebuffer(Gl.FRAMEBUFFER, handle());
            for (RenderTarget color : colors) {
                attach(color, newWidth, newHeight, newSamples);
                holdsIntegers |= color.format.scalar() != Scalar.FLOAT;
            }
            if (depth != null) {
                attach(depth, newWidth, newHeight, newSamples);
            }
            drawTo(ALL);
            gl.readBuffer(colors.length == 0 ? Gl.NONE : Gl.COLOR_ATTACHMENT0);
            gl.checkFramebufferStatus(Gl.FRAMEBUFFER);
        } finally {
            bindings.restore();
        }
        width = newWidth;
        height = newHeight;
        samples = newSamples;
        if (resolved != null) {
            resolved.allocate(width, height, 0);
        }
    }

    /** The framebuffer whose pixels can be read: this one, unless it is multisampled. */
    Framebuffer readable() {
        return resolved != null ? resolved : this;
    }

    private void attach(RenderTarget target, int newWidth, int newHeight, int newSamples) {
        Texture texture = target.texture;
        if (texture == null) {
            attachRenderbuffer(target, newWidth, newHeight, newSamples);
            return;
        }
        int levelWidth = texture.width(target.level);
        int levelHeight = texture.height(target.level);
        if (levelWidth != newWidth || levelHeight != newHeight) {
            if (target.isBorrowed) {
                throw Rule.FRAMEBUFFER_INCOMPLETE.broken(
                        label() + target.suffix + " must be " + newWidth + "x" + newHeight + ", and level "
                                + target.level + " of " + texture + " is " + levelWidth + "x" + levelHeight + ".");
            }
            texture.resize(newWidth, newHeight);
        }
        texture.windowScale = windowScale;
        if (texture.isLayered()) {
            gl.framebufferTextureLayer(Gl.FRAMEBUFFER, target.point, texture.handle(), target.level, target.layer);
        } else {
            int image = texture.imageTarget(target.layer, 1);
            gl.framebufferTexture2D(Gl.FRAMEBUFFER, target.point, image, texture.handle(), target.level);
        }
    }

    private void attachRenderbuffer(RenderTarget target, int newWidth, int newHeight, int newSamples) {
        boolean isNew = target.renderbuffer == 0;
        if (isNew) {
            target.renderbuffer = gl.createRenderbuffer();
            gl.objectLabel(Gl.RENDERBUFFER, target.renderbuffer, label() + target.suffix);
        }
        gl.bindRenderbuffer(Gl.RENDERBUFFER, target.renderbuffer);
        gl.renderbufferStorageMultisample(
                Gl.RENDERBUFFER, newSamples, target.format.internalFormat(), newWidth, newHeight);
        if (isNew) {
            gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, target.point, Gl.RENDERBUFFER, target.renderbuffer);
        }
    }

    private void free(RenderTarget target) {
        if (target.texture == null) {
            gl.deleteRenderbuffer(target.renderbuffer);
        } else if (!target.isBorrowed) {
            target.texture.close();
        }
    }

    /** Makes draws write one color attachment, or {@link #ALL}. This framebuffer must be bound. */
    private void drawTo(int only) {
        // GL starts with attachment 0 alone.
        if (colors.length != 1) {
            for (int i = 0; i < colors.length; i++) {
                drawBuffers[i] = only == ALL || only == i ? Gl.COLOR_ATTACHMENT0 + i : Gl.NONE;
            }
            gl.drawBuffers(drawBuffers);
        }
    }

    /** {@code glClear} writes only floats, so here each attachment gets the {@code glClearBuffer} of its kind. */
    private void clearEachColor(float red, float green, float blue, float alpha) {
        for (int channel = 0; channel < 4; channel++) {
            floatColor[channel] = channel == 0 ? red : channel == 1 ? green : channel == 2 ? blue : alpha;
            integerColor[channel] = (int) floatColor[channel];
        }
        for (int i = 0; i < colors.length; i++) {
            Scalar scalar = colors[i].format.scalar();
            if (scalar == Scalar.FLOAT) {
                gl.clearBufferfv(Gl.COLOR, i, floatColor);
            } else if (scalar == Scalar.INT) {
                gl.clearBufferiv(Gl.COLOR, i, integerColor);
            } else {
                gl.clearBufferuiv(Gl.COLOR, i, integerColor);
            }
        }
    }

    /** Copies the buffers in {@code mask}. A color attachment goes to the one of the same number. */
    private void blit(Framebuffer destination, int attachment, int mask, int filter) {
        destination.requireOpen();
        bindings.save();
        gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, destination.handle());
        try {
            gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, handle());
            if (mask == Gl.COLOR_BUFFER_BIT) {
                gl.readBuffer(Gl.COLOR_ATTACHMENT0 + attachment);
                destination.drawTo(attachment);
            }
            gl.blitFramebuffer(0, 0, width, height, 0, 0, destination.width, destination.height, mask, filter);
        } finally {
            destination.drawTo(ALL);
            bindings.restore();
        }
    }

    /** 1 pixel is read under the mouse, or 0 if it is outside. A wrong format is an error either way. */
    private int sizeUnder(Vector2fc mouse) {
        Framebuffer window = gpu.backbuffer();
        return mouse.x() >= 0 && mouse.y() >= 0 && mouse.x() < window.width && mouse.y() < window.height ? 1 : 0;
    }

    private int columnAt(Vector2fc mouse) {
        return (int) ((double) mouse.x() * width / gpu.backbuffer().width);
    }

    /** The mouse counts from the top, and GL from the bottom. */
    private int rowAt(Vector2fc mouse) {
        return height - 1 - (int) ((double) mouse.y() * height / gpu.backbuffer().height);
    }

    private <T> T read(int attachment, int x, int y, int columns, int rows, int channels, int type, T pixels) {
        if (!hasColor(attachment)) {
            throw Rule.MISSING_ATTACHMENT.broken(
                    "color attachment " + attachment + " of " + this + " is read, but it has " + colors.length + ".");
        }
        resolve();
        bindings.save();
        try {
            gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, readable().handle());
            gl.readBuffer(Gl.COLOR_ATTACHMENT0 + attachment);
            gl.readPixels(x, y, columns, rows, channels, type, pixels);
        } finally {
            bindings.restore();
        }
        return pixels;
    }

    private boolean hasColor(int attachment) {
        return attachment >= 0 && attachment < colors.length;
    }
}
