package easel.rules;

import easel.Attribute;
import easel.Backend;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.SceneRunner;
import easel.Texture;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.gl.EaselException;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a scene of a few lines is made from. Every part is correct, so that a mistake is on the scene's own line. */
public final class Kit {
    public static final int SIZE = 16;
    public static final String HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

    /** A vertex stage that covers the target with three vertices, and needs no input. */
    public static final String COVER =
            "void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";

    public static final String PLACE =
            "layout(location = 0) in vec2 position; void main() { gl_Position = vec4(position, 0, 1); }";
    public static final String GREEN = "out vec4 color; void main() { color = vec4(0, 1, 0, 1); }";

    /** Three corners that cover the target. */
    public static final float[] CORNERS = {-1, -1, 3, -1, -1, 3};

    public final Gpu gpu;
    public final Gl gl;
    Frame frame;
    Runnable afterTheEnd = () -> {};

    private Kit(Gpu gpu) {
        this.gpu = gpu;
        this.gl = gpu.gl();
    }

    /** How a backend runs a scene's next frame. */
    public interface Frames {
        Runnable of(SceneRunner runner);
    }

    /** The plainest {@link Frames}. */
    public static Runnable nextFrame(SceneRunner runner) {
        return () -> runner.frame(SceneRunner.STEP, SIZE, SIZE);
    }

    /** Runs a scene on any backend. */
    public static void run(Backend backend, Consumer<Gpu> setup, Consumer<Kit> draw, int count, Frames frames) {
        Kit[] made = new Kit[1];
        Function<Gpu, Scene> scene = gpu -> {
            made[0] = new Kit(gpu);
            setup.accept(gpu);
            return frame -> {
                made[0].frame = frame;
                draw.accept(made[0]);
            };
        };
        try (SceneRunner runner = new SceneRunner(backend, scene, SIZE, SIZE)) {
            Runnable next = frames.of(runner);
            for (int frame = 0; frame < count; frame++) {
                next.run();
            }
        }
        made[0].afterTheEnd.run();
    }

    /** Makes a call, and gives the rule that refused it, or null. Anything else that it throws is a failure. */
    public static Rule attempt(Runnable call) {
        try {
            call.run();
            return null;
        } catch (EaselException refusal) {
            if (refusal.rule() == Rule.DRIVER_ERROR) {
                throw refusal;
            }
            return refusal.rule();
        }
    }

    /** A fragment stage with some declarations, whose color is one expression. */
    public static String shading(String declarations, String color) {
        return declarations + "\nout vec4 color; void main() { color = " + color + "; }";
    }

    /** A fragment stage that reads a sampler of some type, called {@code albedo}. */
    static String sampling(String type, String coordinate) {
        return shading("uniform highp " + type + " albedo;", "vec4(texture(albedo, " + coordinate + "))");
    }

    /** A pipeline called "lit". */
    Pipeline pipeline(String vertex, String fragment) {
        return Pipeline.fromSource(gpu, HEADER + vertex, HEADER + fragment, RenderState.FLAT)
                .label("lit");
    }

    /** A pipeline called "lit" that covers the target. */
    public Pipeline pipeline(String fragment) {
        return pipeline(COVER, fragment);
    }

    Pipeline pipeline(RenderState state) {
        Pipeline pipeline = pipeline(GREEN);
        pipeline.setState(state);
        return pipeline;
    }

    /** A program called "raw" with its stages attached, and not linked yet. */
    int unlinked(String vertex, String fragment) {
        int program = named(Gl.PROGRAM, gl.createProgram(), "raw");
        for (int stage : new int[] {Gl.VERTEX_SHADER, Gl.FRAGMENT_SHADER}) {
            int shader = named(Gl.SHADER, gl.createShader(stage), stage == Gl.VERTEX_SHADER ? "raw.vert" : "raw.frag");
            gl.shaderSource(shader, HEADER + (stage == Gl.VERTEX_SHADER ? vertex : fragment));
            gl.compileShader(shader);
            gl.attachShader(program, shader);
            gl.deleteShader(shader);
        }
        return program;
    }

    /** A program called "raw", which is now in use. */
    int program(String vertex, String fragment, String... captured) {
        int program = unlinked(vertex, fragment);
        gl.transformFeedbackVaryings(program, captured, Gl.INTERLEAVED_ATTRIBS);
        gl.linkProgram(program);
        gl.useProgram(program);
        return program;
    }

    /** A program called "raw" that covers the target, which is now in use. */
    int program(String fragment) {
        return program(COVER, fragment);
    }

    VertexBuffer corners() {
        return VertexBuffer.of(gpu, CORNERS).label("corners");
    }

    VertexInput input() {
        return VertexInput.create(gpu).label("triangle");
    }

    /** Three vertices at location 0. */
    VertexInput triangle() {
        return input().perVertex(corners(), Attribute.vec2(0));
    }

    /** As {@link #triangle} with raw calls, which leave its vertex array and its buffer bound. */
    int rawTriangle() {
        int vertexArray = named(Gl.VERTEX_ARRAY, gl.createVertexArray(), "triangle");
        gl.bindVertexArray(vertexArray);
        buffer("corners", Gl.ARRAY_BUFFER, CORNERS);
        gl.vertexAttribPointer(0, 2, Gl.FLOAT, false, 0, 0);
        gl.enableVertexAttribArray(0);
        return vertexArray;
    }

    /** A buffer that is now bound. */
    int buffer(String label, int target, Object contents) {
        int buffer = named(Gl.BUFFER, gl.createBuffer(), label);
        gl.bindBuffer(target, buffer);
        gl.bufferData(target, contents, Gl.STATIC_DRAW);
        return buffer;
    }

    /** A 4x4 texture called "crate". */
    Texture texture(Format format) {
        return Texture.create2D(gpu, format, 4, 4, Sampling.NEAREST).label("crate");
    }

    /** A texture without storage, which is now bound. */
    int emptyTexture(String label, int target) {
        int texture = named(Gl.TEXTURE, gl.createTexture(), label);
        gl.bindTexture(target, texture);
        return texture;
    }

    /** A square 2D texture of one level with GL's default filters, which is now bound. */
    int rawTexture(String label, int format, int size) {
        int texture = emptyTexture(label, Gl.TEXTURE_2D);
        gl.texStorage2D(Gl.TEXTURE_2D, 1, format, size, size);
        return texture;
    }

    /** A framebuffer called "offscreen" of the window's size. */
    Framebuffer target(ColorFormat format) {
        return Framebuffer.describe("offscreen").color(format).build(gpu);
    }

    /** A framebuffer called "offscreen" without attachments, which is now bound. */
    int emptyFramebuffer() {
        int framebuffer = named(Gl.FRAMEBUFFER, gl.createFramebuffer(), "offscreen");
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        return framebuffer;
    }

    /** Attaches a new texture of the window's size to the bound framebuffer. */
    int attach(int point, String label, int format) {
        int texture = rawTexture(label, format, SIZE);
        gl.framebufferTexture2D(Gl.FRAMEBUFFER, point, Gl.TEXTURE_2D, texture, 0);
        return texture;
    }

    /** A framebuffer called "offscreen" with one texture called "image". Both are now bound. */
    int rawTarget(int format) {
        int framebuffer = emptyFramebuffer();
        attach(Gl.COLOR_ATTACHMENT0, "image", format);
        return framebuffer;
    }

    /** Draws three vertices with whatever is bound, and gives {@link #pixel}. */
    String cover() {
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        return pixel();
    }

    /** The four channels of one pixel of the bound framebuffer. */
    String pixel() {
        byte[] rgba = new byte[4];
        gl.readPixels(1, 1, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, rgba);
        return (rgba[0] & 255) + " " + (rgba[1] & 255) + " " + (rgba[2] & 255) + " " + (rgba[3] & 255);
    }

    int named(int kind, int handle, String label) {
        gl.objectLabel(kind, handle, label);
        return handle;
    }
}
