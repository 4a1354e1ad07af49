package easel.conformance.debug;

import easel.Attribute;
import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Compare;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.Region;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Shader;
import easel.Stencil;
import easel.Texture;
import easel.UniformBuffer;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.gl.Format;
import easel.gl.Gl;
import org.joml.Matrix4f;

/** Does all that makes a frame hard to replay: each frame depends on what the one before left in buffers and images. */
public final class Busy implements Scene {
    public static final String MARKUP = "</script><img src=x onerror=\"window.injected=1\"><!--frame--> é\u001b";

    private static final String HEADER = "#version 300 es\nprecision highp float;\n";
    private static final String COVER = HEADER + """
            out vec2 uv;
            void main() {
                uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
                gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
            }""";
    private static final String PLACED = HEADER + """
            layout(location = 0) in vec2 corner;
            uniform mat4 model;
            void main() { gl_Position = model * vec4(corner, corner.x, 1); gl_PointSize = 3.0; }""";

    private final Gpu gpu;
    private final Framebuffer shadow;
    private final Framebuffer trail;
    private final Framebuffer odd;
    private final Pipeline solid;
    private final Pipeline oddValues;
    private final Pipeline mover;
    private final Pipeline composite;
    private final UniformBuffer paint;
    private final VertexBuffer corners;
    private final VertexInput triangle;
    private final VertexBuffer[] sparks = new VertexBuffer[2];
    private final VertexInput[] sparkInputs = new VertexInput[2];
    private final Texture counter;
    private final Matrix4f model = new Matrix4f();

    public Busy(Gpu gpu) {
        this.gpu = gpu;
        gpu.multisample(4);
        shadow = Framebuffer.describe("shadow")
                .size(32, 32)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.SHADOW)
                .build(gpu);
        trail = Framebuffer.describe("trail").color(ColorFormat.RGBA16F).build(gpu);
        odd = Framebuffer.describe(MARKUP)
                .size(16, 8)
                .color(ColorFormat.RGBA32F)
                .color(ColorFormat.R32I)
                .build(gpu);
        String painted =
                HEADER + "uniform Paint { float unused; vec4 tint; }; out vec4 color; void main() { color = tint; }";
        solid = Pipeline.fromSource(gpu, PLACED, painted, RenderState.FLAT).label("solid");
        paint = UniformBuffer.create(gpu, solid.blockLayout("Paint")).label("paint");
        paint.setFloat("unused", 7);
        paint.setVec4("tint", 0.1f, 0.05f, 0, 0);
        solid.setBlock("Paint", paint);
        oddValues =
                Pipeline.fromSource(gpu, COVER, HEADER + """
                // </script><script>window.injected = 1</script>
                in vec2 uv;
                uniform highp uint nanBits;
                layout(location = 0) out vec4 color;
                layout(location = 1) out highp int id;
                void main() {
                    color = vec4(uv.x < 0.25 ? uintBitsToFloat(nanBits) : 3.5, uv.y, 0, 1);
                    id = int(gl_FragCoord.x) - 5;
                }""", RenderState.FLAT).label(MARKUP);
        oddValues.setUint("nanBits", 0x7FC00000);
        mover = Pipeline.capturing(
                        gpu,
                        Shader.vertex(
                                gpu,
                                HEADER + "layout(location = 0) in vec2 corner; out vec2 next;"
                                        + "void main() { next = corner + vec2(0.1, 0); gl_Position = vec4(0); }"),
                        Shader.fragment(gpu, HEADER + "out vec4 color; void main() { color = vec4(1); }"),
                        "next")
                .label("mover");
        corners = VertexBuffer.of(gpu, new float[] {-0.5f, -0.5f, 0.5f, -0.5f, 0, 0.5f})
                .label("corners");
        triangle = VertexInput.create(gpu).label("triangle").perVertex(corners, Attribute.vec2(0));
        for (int i = 0; i < 2; i++) {
            sparks[i] = VertexBuffer.of(gpu, new float[] {-0.9f, 0.8f, -0.9f, -0.8f});
            sparkInputs[i] = VertexInput.create(gpu)
                    .perVertex(sparks[i], Attribute.vec2(0))
                    .primitive(Primitive.POINTS);
        }
        counter = Texture.create2D(gpu, Format.RGBA8, 2, 2, Sampling.NEAREST).label("counter");
        composite = composite();
    }

    private Pipeline composite() {
        Texture sky = Texture.createCube(gpu, Format.RGB16F, 2, Sampling.LINEAR).label("sky");
        Texture layers = Texture.createArray(gpu, Format.SRGB8_ALPHA8, 1, 1, 3, Sampling.NEAREST)
                .label("layers");
        for (int face = 0; face < 6; face++) {
            float red = face / 8f;
            sky.update(Region.of(0, 0, 2, 2).inLayer(face), new float[] {red, 0, 0, red, 1, 0, red, 0, 1, red, 1, 1});
        }
        layers.upload(new byte[] {10, 0, 0, -1, 0, 100, 0, -1, 0, 0, -56, -1});
        Pipeline made = Pipeline.fromSource(
                        gpu, COVER, HEADER + """
                in vec2 uv;
                uniform highp sampler2D trail, counter;
                uniform highp sampler2DShadow shadow;
                uniform highp samplerCube sky;
                uniform highp sampler2DArray layers;
                out vec4 color;
                void main() {
                    vec3 behind = texture(sky, vec3(uv * 2.0 - 1.0, 1)).rgb + texture(layers, vec3(uv, 2)).rgb;
                    vec3 lit = 0.2 * behind * texture(shadow, vec3(uv, 0.6));
                    color = vec4(texture(trail, uv).rgb + lit + texture(counter, uv).rgb, 1);
                }""", RenderState.FLAT.withStencil(Stencil.where(Compare.NOT_EQUAL, 165)))
                .label("composite");
        made.setTexture("trail", trail.colorTexture(0));
        made.setTexture("counter", counter);
        made.setTexture("shadow", shadow.depthTexture());
        made.setTexture("sky", sky);
        made.setTexture("layers", layers);
        return made;
    }

    @Override
    public void draw(Frame frame) {
        int index = frame.index();
        shadow.begin(Clear.DEPTH);
        solid.setState(RenderState.OPAQUE);
        solid.setMat4("model", model.scaling(1.5f, 1.5f, 0.5f));
        solid.draw(triangle);

        odd.begin(Clear.color(0, 0, 0));
        oddValues.drawVertices(Primitive.TRIANGLES, 3);

        trail.begin(Clear.KEEP);
        solid.setState(RenderState.FLAT.withBlend(Blend.ADD));
        solid.setMat4("model", model.identity());
        solid.draw(triangle);
        corners.update(4, new float[] {0.2f * (index + 1)}, 1);
        paint.setVec4("tint", 1, 1, 0.25f * index, 1);
        mover.capture(sparkInputs[index % 2], sparks[1 - index % 2]);
        solid.draw(sparkInputs[1 - index % 2]);

        frame.backbuffer().begin(Clear.color(0, 0, 0));
        try (VertexBuffer brief = VertexBuffer.of(gpu, new float[] {0.6f, -0.9f, 0.9f, -0.9f, 0.9f, 0.1f * index});
                VertexInput input = VertexInput.create(gpu).label("short-lived").perVertex(brief, Attribute.vec2(0))) {
            solid.setState(RenderState.FLAT.withStencil(Stencil.write(165)));
            solid.draw(input);
        }
        composite.drawVertices(Primitive.TRIANGLES, 3);

        // All of this is for the next frame to find.
        counter.update(Region.of(0, 1, 1, 1), new byte[] {0, (byte) (20 * index + 20), 0, 0});
        paint.setVec4("tint", 0.1f, 0.05f, 0.02f * index, 0);
        gpu.gl().activeTexture(Gl.TEXTURE0 + 9);
    }
}
