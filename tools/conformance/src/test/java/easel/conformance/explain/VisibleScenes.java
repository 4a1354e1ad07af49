package easel.conformance.explain;

import static easel.ColorSpace.SRGB;
import static easel.RenderState.FLAT;
import static easel.RenderState.OPAQUE;
import static easel.conformance.explain.Props.COPY;
import static easel.conformance.explain.Props.ENCODE;
import static easel.conformance.explain.Props.NIGHT;
import static easel.conformance.explain.Props.ORANGE;
import static easel.conformance.explain.Props.PLAIN;
import static easel.debug.explain.Cause.BEHIND_CAMERA;
import static easel.debug.explain.Cause.INSIDE_OUT;
import static easel.debug.mistakes.Mistake.CAMERA_PLANES;
import static easel.debug.mistakes.Mistake.DOUBLE_SRGB;
import static easel.debug.mistakes.Mistake.FIRST_NAN;

import easel.Attribute;
import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.ColorSpace;
import easel.Compare;
import easel.Framebuffer;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Sampling;
import easel.Shader;
import easel.Stencil;
import easel.UniformBuffer;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.debug.Reason;
import easel.debug.explain.Cause;
import easel.gl.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;

/** Scenes that show something: some with a flaw in it, and some with none. */
final class VisibleScenes {
    private static final String MOVE = """
            #version 300 es
            layout(location = 0) in vec3 position;
            out vec3 moved;
            void main() { moved = position + vec3(0.02, 0.02, 0.0); }""";
    private static final String NOTHING = "#version 300 es\nvoid main() {}";
    private static final String PLACED = """
            #version 300 es
            layout(location = 0) in vec3 position;
            uniform Place { vec2 shift; };
            void main() { gl_Position = vec4(position.xy + shift, 0.0, 1.0); }""";
    private static final String WHITE = "#version 300 es\nout highp vec4 color;\nvoid main() { color = vec4(1.0); }";

    private final List<Case> cases = new ArrayList<>();

    private VisibleScenes() {}

    static List<Case> spoiled() {
        VisibleScenes scenes = new VisibleScenes();
        scenes.addSpoiled();
        return scenes.cases;
    }

    static List<Case> healthy() {
        VisibleScenes scenes = new VisibleScenes();
        scenes.addHealthy();
        scenes.addHealthyPasses();
        return scenes.cases;
    }

    private void addSpoiled() {
        add(
                "NaN in a corner of the first pass",
                List.of(FIRST_NAN),
                "into framebuffer \"scene\"|a vector of length 0|through draws 2, 3",
                p -> {
                    Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
                    scene.begin(NIGHT);
                    p.flat("color = vec4(normalize(vec3(step(0.2, uv), zero)), 1.0);")
                            .draw(p.wholeView());
                    Framebuffer bloom = p.target("bloom", ColorFormat.RGBA16F);
                    bloom.begin(NIGHT);
                    p.sampling(scene.colorTexture(0), COPY).draw(p.wholeView());
                    p.begin();
                    p.sampling(bloom.colorTexture(0), COPY).draw(p.wholeView());
                });
        add("NaN from a draw that is not tried", List.of(FIRST_NAN), "draw 300 |normalize((0, 0, 0))", p -> {
            Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
            scene.begin(NIGHT);
            for (int i = 0; i < 300; i++) {
                Pipeline lit = p.flat("color = vec4(normalize(lightColor), 1.0);");
                lit.setVec3("lightColor", i == 299 ? 0 : i + 1, i == 299 ? 0 : 99, 0);
                lit.draw(i == 299 ? p.vertices(-1, -1, 0, -0.5f, -1, 0, -1, 0, 0) : p.triangle());
            }
            p.begin();
            p.sampling(scene.colorTexture(0), COPY).draw(p.wholeView());
        });
        add("encoded in two passes", List.of(DOUBLE_SRGB), "in draw 2 |draw 1 has encoded it already", p -> {
            Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
            scene.begin(NIGHT);
            p.sampling(p.texel("crate", SRGB, 128, 255), ENCODE).draw(p.triangle());
            p.begin();
            p.sampling(scene.colorTexture(0), ENCODE).draw(p.wholeView());
        });
        add("a color image loaded as data", List.of(DOUBLE_SRGB), "texture \"crate\" (uniform albedo)|RGBA8", p -> {
            p.begin();
            p.sampling(p.brown("crate", ColorSpace.LINEAR), ENCODE).draw(p.triangle());
        });
        add(
                "depths that are both nearly 1",
                List.of(Cause.DEPTH_REJECTED),
                "is 0.9999. The stored depth there is 0.9998.",
                p -> {
                    p.begin();
                    p.orange(RenderState.OPAQUE).draw(p.vertices(-1, -1, 0.9996f, 1, -1, 0.9996f, 0, 1, 0.9996f));
                    p.orange(RenderState.OPAQUE)
                            .draw(p.vertices(-0.5f, -0.5f, 0.9998f, 0.5f, -0.5f, 0.9998f, 0, 0, 0.9998f));
                });
        add("a near plane of 0", List.of(CAMERA_PLANES), "near plane is 0", p -> {
            p.begin();
            p.orange(FLAT).draw(p.triangle());
            Pipeline solid = p.solid(new Matrix4f());
            solid.setMat4("projection", new Matrix4f().perspective(1, p.frame.aspect(), 0, 100));
            solid.draw(p.cube());
        });
        add("a mirrored cube", List.of(INSIDE_OUT), "Uniform model mirrors it", p -> {
            p.begin();
            p.solid(new Matrix4f().rotationY(0.5f).scale(-1, 1, 1)).draw(p.cube());
        });
        add("one of two cubes behind the camera", List.of(BEHIND_CAMERA), "Of its 2 draws, 1 shows", p -> {
            p.begin();
            p.solid(new Matrix4f()).draw(p.cube());
            p.solid(new Matrix4f().translation(0, 0, 9)).draw(p.cube());
        });
    }

    private void addHealthy() {
        add("a triangle", List.of(), "changes 384 pixels", p -> {
            p.begin();
            p.orange(FLAT).draw(p.triangle());
        });
        add("NaN where nothing was drawn, on black", List.of(), "Of its 2 draws, 2 show", p -> {
            Framebuffer normals = p.target("normals", ColorFormat.RGBA16F);
            normals.begin(Clear.BLACK);
            p.orange(FLAT).draw(p.triangle());
            p.frame.backbuffer().begin(Clear.BLACK);
            p.sampling(normals.colorTexture(0), "color = vec4(normalize(texture(albedo, uv).xyz), 1.0);")
                    .draw(p.wholeView());
        });
        add("a triangle with no clear", List.of(), "what they held already", p -> {
            p.orange(FLAT).draw(p.triangle());
        });
        add("one flat color on purpose", List.of(), "drawn all in one color", p -> {
            p.begin();
            p.orange(FLAT).draw(p.wholeView());
        });
        add("half of a quad culled", List.of(), "Without culling it would cover", p -> {
            p.begin();
            p.orange(OPAQUE).draw(p.vertices(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0));
        });
        add("a turning cube, multisampled", List.of(), "Its one draw shows", p -> {
            p.gpu.multisample(4);
            p.begin();
            p.solid(new Matrix4f().rotationXYZ(0.4f, 0.5f + p.frame.index(), 0)).draw(p.cube());
        });
        add("lines and points", List.of(), "2 show", p -> {
            p.begin();
            p.orange(FLAT)
                    .draw(p.vertices(-0.5f, 0, 0, 0.5f, 0.1f, 0, 0, 0.7f, 0).primitive(Primitive.LINE_LOOP));
            p.pipeline(PLAIN + "gl_PointSize = 4.0;", ORANGE, FLAT)
                    .draw(p.vertices(0, -0.5f, 0).primitive(Primitive.POINTS));
        });
        add("instances, of which the last is in view", List.of(), "Its one draw shows", p -> {
            p.begin();
            String shifted = PLAIN + "gl_Position.x += float(9 - gl_InstanceID) * 5.0;";
            p.pipeline(shifted, ORANGE, FLAT).drawInstanced(p.triangle(), 10);
        });
        add("a post-process that encodes once", List.of(), "2 show", p -> {
            Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
            scene.begin(NIGHT);
            p.sampling(p.texel("crate", SRGB, 128, 255), COPY).draw(p.triangle());
            p.begin();
            p.sampling(scene.colorTexture(0), ENCODE).draw(p.wholeView());
        });
        add("encoding that is switched off", List.of(), "Its one draw shows", p -> {
            p.begin();
            String choice = COPY + "if (zero > 0.5) {" + ENCODE + "}";
            p.sampling(p.texel("crate", ColorSpace.LINEAR, 128, 255), choice).draw(p.triangle());
        });
    }

    private void addHealthyPasses() {
        add("a depth map that is shown", List.of(), "later draws use", p -> {
            Framebuffer map = p.once(
                    "map",
                    () -> Framebuffer.describe("map")
                            .size(32, 32)
                            .depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST)
                            .build(p.gpu));
            map.begin(Clear.DEPTH);
            p.pipeline(PLAIN, "", OPAQUE).draw(p.triangle());
            p.begin();
            p.sampling(map.depthTexture(), COPY).draw(p.wholeView());
        });
        add("a stencil mask", List.of(), "later draws use", p -> {
            p.begin();
            p.orange(FLAT.withColorWrite(false, false, false, false).withStencil(Stencil.write(1)))
                    .draw(p.triangle());
            p.orange(FLAT.withStencil(Stencil.where(Compare.EQUAL, 1))).draw(p.wholeView());
        });
        add("light that builds up over frames", List.of(), "2 show", p -> {
            Framebuffer sum = p.target("sum", ColorFormat.RGBA8);
            sum.begin(Clear.KEEP);
            p.pipeline(PLAIN, "color = vec4(0.1);", FLAT.withBlend(Blend.ADD)).draw(p.triangle());
            p.begin();
            p.sampling(sum.colorTexture(0), COPY).draw(p.wholeView());
        });
        add("a target that the scene reads back", List.of(), "2 show", p -> {
            Framebuffer picking = p.target("picking", ColorFormat.RGBA8);
            picking.begin(NIGHT);
            p.orange(FLAT).draw(p.triangle());
            picking.readBytes(0);
            p.begin();
            p.orange(FLAT).draw(p.triangle());
        });
        add("vertices moved by transform feedback", List.of(), "transform feedback", p -> {
            p.begin();
            VertexBuffer[] both = p.once("both", () -> new VertexBuffer[] {
                VertexBuffer.of(p.gpu, new float[] {-1, -1, 0, 0, -1, 0, -1, 0, 0}), VertexBuffer.ofFloats(p.gpu, 9)
            });
            Pipeline mover = p.once(
                    "mover",
                    () -> Pipeline.capturing(
                            p.gpu, Shader.vertex(p.gpu, MOVE), Shader.fragment(p.gpu, NOTHING), "moved"));
            int now = p.frame.index() % 2;
            VertexInput input =
                    p.once("input " + now, () -> VertexInput.create(p.gpu).perVertex(both[now], Attribute.vec3(0)));
            mover.capture(input, both[1 - now]);
            p.orange(FLAT).draw(input);
        });
        add("a block and a buffer that change between draws", List.of(), "2 show", p -> {
            p.begin();
            Pipeline placed = p.once("placed", () -> Pipeline.fromSource(p.gpu, PLACED, WHITE, FLAT));
            UniformBuffer place = p.once("place", () -> UniformBuffer.create(p.gpu, placed.blockLayout("Place")));
            placed.setBlock("Place", place);
            for (int i = 0; i < 2; i++) {
                place.setVec2("shift", i - 0.5f, 0);
                placed.draw(p.triangle());
            }
            place.setVec2("shift", 99, 99);
        });
        add("a row of cubes, some hidden and some off screen", List.of(), "probably as it should be", p -> {
            p.begin();
            for (int i = 0; i < 9; i++) {
                p.solid(new Matrix4f().translation(i < 3 ? 0 : i, 0, -i % 3)).draw(p.cube());
            }
        });
        add("glass over a cube", List.of(), "2 show", p -> {
            p.begin();
            p.solid(new Matrix4f()).draw(p.cube());
            p.pipeline(PLAIN, "color = vec4(0.0, 0.0, 1.0, 0.5);", FLAT.withBlend(Blend.ALPHA))
                    .draw(p.triangle());
        });
    }

    private void add(String title, List<Reason> causes, String mentions, Consumer<Props> draw) {
        cases.add(new Case(title, causes, mentions, draw));
    }
}
