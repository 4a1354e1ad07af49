package easel.debug;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.state.RenderbufferState;
import easel.gl.state.Storage;
import easel.gl.state.TextureState;

/** Makes, copies and frees a driver's objects by their kind, unseen by the mirror. */
public final class DriverObjects {
    private static final String HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

    private DriverObjects() {}

    /** A new object, or 0 for the kinds that a replay never makes: shaders, programs and queries. */
    static int create(Gl gl, int kind) {
        return switch (kind) {
            case Gl.BUFFER -> gl.createBuffer();
            case Gl.VERTEX_ARRAY -> gl.createVertexArray();
            case Gl.TEXTURE -> gl.createTexture();
            case Gl.SAMPLER -> gl.createSampler();
            case Gl.FRAMEBUFFER -> gl.createFramebuffer();
            case Gl.RENDERBUFFER -> gl.createRenderbuffer();
            default -> 0;
        };
    }

    /** Frees an object of one of the kinds that {@link #create} makes. */
    public static void delete(Gl gl, int kind, int handle) {
        switch (kind) {
            case Gl.BUFFER -> gl.deleteBuffer(handle);
            case Gl.VERTEX_ARRAY -> gl.deleteVertexArray(handle);
            case Gl.TEXTURE -> gl.deleteTexture(handle);
            case Gl.SAMPLER -> gl.deleteSampler(handle);
            case Gl.FRAMEBUFFER -> gl.deleteFramebuffer(handle);
            default -> gl.deleteRenderbuffer(handle);
        }
    }

    /** A new 2D texture of one level, which it leaves bound. */
    public static ImageRef newImage(Gl gl, Format format, int width, int height) {
        TextureState texture = new TextureState();
        texture.bindAs(Gl.TEXTURE_2D);
        texture.driverHandle = gl.createTexture();
        gl.bindTexture(Gl.TEXTURE_2D, texture.driverHandle);
        gl.texStorage2D(Gl.TEXTURE_2D, 1, format.internalFormat(), width, height);
        return new ImageRef(texture, 0, 0, 0, new Storage(format, width, height, 1, 0), 0, 0);
    }

    /** A new multisampled renderbuffer, which it leaves bound. */
    public static ImageRef newRenderbuffer(Gl gl, Storage storage) {
        RenderbufferState renderbuffer = new RenderbufferState();
        renderbuffer.driverHandle = gl.createRenderbuffer();
        gl.bindRenderbuffer(Gl.RENDERBUFFER, renderbuffer.driverHandle);
        gl.renderbufferStorageMultisample(
                Gl.RENDERBUFFER,
                storage.samples(),
                storage.format().internalFormat(),
                storage.width(),
                storage.height());
        return new ImageRef(renderbuffer, 0, 0, 0, storage, 0, 0);
    }

    /** A program of Easel's own, from two sources that lack the version and the default precisions. */
    public static int link(Gl gl, String vertex, String fragment) {
        int program = gl.createProgram();
        attachShader(gl, program, Gl.VERTEX_SHADER, HEADER + vertex);
        attachShader(gl, program, Gl.FRAGMENT_SHADER, HEADER + fragment);
        gl.linkProgram(program);
        if (gl.getProgrami(program, Gl.LINK_STATUS) == 0) {
            throw new IllegalStateException("The driver refused Easel's own shader: " + gl.getProgramInfoLog(program));
        }
        return program;
    }

    static void attachShader(Gl gl, int program, int stage, String source) {
        int shader = gl.createShader(stage);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        // The program keeps it alive.
        gl.deleteShader(shader);
    }

    /** Blits one image to another of its size and format. It leaves framebuffers unbound, and two stages off. */
    static void copy(Gl gl, ImageRef source, int sourceHandle, ImageRef target, int targetHandle) {
        int reading = bindAlone(gl, Gl.READ_FRAMEBUFFER, source, sourceHandle);
        int drawing = bindAlone(gl, Gl.DRAW_FRAMEBUFFER, target, targetHandle);
        gl.disable(Gl.SCISSOR_TEST);
        gl.disable(Gl.RASTERIZER_DISCARD);
        // A level of a texture whose other levels are missing cannot be attached, nor can a draw have used it.
        if (gl.checkFramebufferStatus(Gl.READ_FRAMEBUFFER) == Gl.FRAMEBUFFER_COMPLETE
                && gl.checkFramebufferStatus(Gl.DRAW_FRAMEBUFFER) == Gl.FRAMEBUFFER_COMPLETE) {
            Format format = source.storage().format();
            int mask = format.hasStencil()
                    ? Gl.DEPTH_BUFFER_BIT | Gl.STENCIL_BUFFER_BIT
                    : format.hasDepth() ? Gl.DEPTH_BUFFER_BIT : Gl.COLOR_BUFFER_BIT;
            int width = source.storage().width();
            int height = source.storage().height();
            gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, Gl.NEAREST);
        }
        gl.deleteFramebuffer(reading);
        gl.deleteFramebuffer(drawing);
    }

    /** Makes and binds a framebuffer that holds one image. */
    static int bindAlone(Gl gl, int target, ImageRef image, int handle) {
        int framebuffer = gl.createFramebuffer();
        gl.bindFramebuffer(target, framebuffer);
        image.attach(gl, target, image.point(), handle);
        if (image.storage().format().hasDepth() && target == Gl.READ_FRAMEBUFFER) {
            gl.readBuffer(Gl.NONE);
        } else if (image.storage().format().hasDepth()) {
            gl.drawBuffers(new int[] {Gl.NONE});
        }
        return framebuffer;
    }
}
