package easel.conformance.explain;

import easel.Attribute;
import easel.Clear;
import easel.ColorFormat;
import easel.ColorSpace;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Texture;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.assets.Image;
import easel.gl.Gl;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** What the scenes are made of. Each thing is made in the first frame that asks for it, and kept. */
final class Props {
    static final Clear NIGHT = Clear.color(0.2f, 0.2f, 0.4f);
    static final String ORANGE = "color = vec4(1.0, 0.6, 0.0, 1.0);";
    static final String COPY = "color = texture(albedo, uv);";
    static final String ENCODE = "color = vec4(pow(texture(albedo, uv).rgb, vec3(1.0 / 2.2)), 1.0);";
    static final String PLAIN = "gl_Position = vec4(position, 1.0);";
    static final String CAMERA = "gl_Position = projection * view * model * vec4(position, 1.0);";

    final Gpu gpu;
    final Gl gl;
    Frame frame;

    private final Map<String, Object> made = new HashMap<>();

    Props(Gpu gpu) {
        this.gpu = gpu;
        gl = gpu.gl();
    }

    @SuppressWarnings("unchecked")
    <T> T once(String name, Supplier<T> maker) {
        if (!made.containsKey(name)) {
            made.put(name, maker.get());
        }
        return (T) made.get(name);
    }

    void begin() {
        frame.backbuffer().begin(NIGHT);
    }

    /** From the bodies of two main functions. Uniform {@code zero} is 0, which no compiler can know. */
    Pipeline pipeline(String vertex, String fragment, RenderState state) {
        Pipeline pipeline = once(
                vertex + fragment,
                () -> Pipeline.fromSource(gpu, """
                #version 300 es
                layout(location = 0) in vec3 position;
                uniform mat4 projection, view, model;
                uniform float zero;
                out vec2 uv;
                void main() { uv = position.xy * 0.5 + 0.5;
                """ + vertex + "}", """
                #version 300 es
                precision highp float;
                uniform highp sampler2D albedo;
                uniform vec3 lightColor;
                uniform float zero;
                in vec2 uv;
                out vec4 color;
                void main() {
                """ + fragment + "}", state)
                        .label("paint"));
        pipeline.setFloat("zero", 0);
        pipeline.setState(state);
        return pipeline;
    }

    Pipeline flat(String fragment) {
        return pipeline(PLAIN, fragment, RenderState.FLAT);
    }

    Pipeline orange(RenderState state) {
        return pipeline(PLAIN, ORANGE, state);
    }

    Pipeline sampling(Texture texture, String fragment) {
        Pipeline pipeline = flat(fragment);
        pipeline.setTexture("albedo", texture);
        return pipeline;
    }

    /** Seen from (0, 0, 3), between planes at 0.1 and 100. */
    Pipeline solid(Matrix4fc model) {
        return solid(CAMERA, model);
    }

    Pipeline solid(String vertex, Matrix4fc model) {
        Pipeline pipeline = pipeline(vertex, ORANGE, RenderState.OPAQUE);
        pipeline.setMat4("projection", new Matrix4f().perspective(1, frame.aspect(), 0.1f, 100));
        pipeline.setMat4("view", new Matrix4f().translation(0, 0, -3));
        pipeline.setMat4("model", model);
        return pipeline;
    }

    VertexInput vertices(float... xyz) {
        return once(
                Arrays.toString(xyz),
                () -> VertexInput.create(gpu).perVertex(VertexBuffer.of(gpu, xyz), Attribute.vec3(0)));
    }

    /** Counterclockwise, and half as wide and as high as the view. */
    VertexInput triangle() {
        return vertices(-0.5f, -0.5f, 0, 0.5f, -0.5f, 0, 0, 0.5f, 0);
    }

    VertexInput wholeView() {
        return vertices(-1, -1, 0, 3, -1, 0, -1, 3, 0);
    }

    VertexInput cube() {
        return once("cube", () -> Mesh.upload(gpu, Shapes.cube()).vertexInput());
    }

    Texture texel(String label, ColorSpace space, int gray, int alpha) {
        byte[] rgba = {(byte) gray, (byte) gray, (byte) gray, (byte) alpha};
        return once(label, () -> Texture.of(gpu, label, new Image(1, 1, rgba), space));
    }

    Texture brown(String label, ColorSpace space) {
        byte[] rgba = {120, 80, 40, -1, 120, 80, 40, -1};
        return once(label, () -> Texture.of(gpu, label, new Image(1, 2, rgba), space));
    }

    Framebuffer target(String label, ColorFormat format) {
        return once(
                label,
                () -> Framebuffer.describe(label).color(format).depthStencil().build(gpu));
    }
}
