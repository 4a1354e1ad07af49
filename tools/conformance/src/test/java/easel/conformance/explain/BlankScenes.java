package easel.conformance.explain;

import static easel.ColorSpace.SRGB;
import static easel.RenderState.FLAT;
import static easel.RenderState.OPAQUE;
import static easel.conformance.explain.Props.COPY;
import static easel.conformance.explain.Props.ENCODE;
import static easel.conformance.explain.Props.NIGHT;
import static easel.conformance.explain.Props.ORANGE;
import static easel.conformance.explain.Props.PLAIN;
import static easel.debug.explain.Cause.BEFORE_NEAR_PLANE;
import static easel.debug.explain.Cause.BEHIND_CAMERA;
import static easel.debug.explain.Cause.BEYOND_FAR_PLANE;
import static easel.debug.explain.Cause.BLACK;
import static easel.debug.explain.Cause.BLENDED_AWAY;
import static easel.debug.explain.Cause.CLEARED;
import static easel.debug.explain.Cause.COVERED;
import static easel.debug.explain.Cause.CULLED;
import static easel.debug.explain.Cause.DEGENERATE;
import static easel.debug.explain.Cause.DEPTH_REJECTED;
import static easel.debug.explain.Cause.DISCARDED;
import static easel.debug.explain.Cause.EMPTY_SOURCE;
import static easel.debug.explain.Cause.MASKED;
import static easel.debug.explain.Cause.NAN_COLOR;
import static easel.debug.explain.Cause.NAN_POSITION;
import static easel.debug.explain.Cause.NEVER_SHOWN;
import static easel.debug.explain.Cause.NO_DRAWS;
import static easel.debug.explain.Cause.NO_VERTICES;
import static easel.debug.explain.Cause.OFF_SCREEN;
import static easel.debug.explain.Cause.RASTERIZER_OFF;
import static easel.debug.explain.Cause.SAME_COLOR;
import static easel.debug.explain.Cause.SCISSORED;
import static easel.debug.explain.Cause.STENCIL_REJECTED;
import static easel.debug.explain.Cause.TOO_SMALL;
import static easel.debug.explain.Cause.UNSURE;
import static easel.debug.explain.Cause.VIEWPORT;
import static easel.debug.mistakes.Mistake.FIRST_NAN;

import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Compare;
import easel.Cull;
import easel.Filter;
import easel.Framebuffer;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Stencil;
import easel.debug.Reason;
import easel.gl.Gl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;

/** Scenes that are legal GL, and show nothing but one color. */
final class BlankScenes {

    private final List<Case> cases = new ArrayList<>();

    private BlankScenes() {}

    static List<Case> all() {
        BlankScenes scenes = new BlankScenes();
        scenes.geometry();
        scenes.collapsed();
        scenes.rasterizing();
        scenes.fragments();
        scenes.colors();
        scenes.passes();
        scenes.postProcessing();
        scenes.longFrames();
        return scenes.cases;
    }

    private void geometry() {
        add(
                "no draws at all",
                List.of(NO_DRAWS),
                "clears the backbuffer, and draws nothing|the clear color, (0.2, 0.2, 0.4)",
                p -> {
                    p.begin();
                });
        add("a count in triangles", List.of(NO_VERTICES), "has 1 vertex, too few for a triangle", p -> {
            p.begin();
            p.orange(FLAT).draw(p.triangle(), 0, 1);
        });
        add("no instances", List.of(NO_VERTICES), "0 instances", p -> {
            p.begin();
            p.orange(FLAT).drawInstanced(p.triangle(), 0);
        });
        add("positions in pixels", List.of(OFF_SCREEN), "x / w = 100 to 300|no perspective", p -> {
            p.begin();
            p.orange(FLAT).draw(p.vertices(100, 100, 0, 300, 100, 0, 200, 300, 0));
        });
        add("a triangle that passes a corner", List.of(OFF_SCREEN), "outside the view", p -> {
            p.begin();
            p.orange(FLAT).draw(p.vertices(0.8f, 2, 0, 2, 0.8f, 0, 2, 2, 0));
        });
        add("a cube to the side", List.of(OFF_SCREEN), "its 12 triangles", p -> {
            p.begin();
            p.solid(new Matrix4f().translation(20, 0, 0)).draw(p.cube());
        });
        add("a cube behind the camera", List.of(BEHIND_CAMERA), "is -2.5 to -1.5", p -> {
            p.begin();
            p.solid(new Matrix4f().translation(0, 0, 5)).draw(p.cube());
        });
        add("matrices in the wrong order", List.of(OFF_SCREEN), "order is probably wrong: projection", p -> {
            p.begin();
            p.solid(
                            "gl_Position = model * view * projection * vec4(position, 1.0);",
                            new Matrix4f().translation(0, 0, -1))
                    .draw(p.cube());
        });
        add(
                "a cube past the far plane",
                List.of(BEYOND_FAR_PLANE),
                "z / w is 1.0007|is 150|planes at about 0.1 and 100",
                p -> {
                    p.begin();
                    p.solid(new Matrix4f().translation(0, 0, -147).scale(20, 20, 0.1f))
                            .draw(p.cube());
                });
        add("no projection", List.of(BEFORE_NEAR_PLANE), "z / w is -3.5 to -2.5|no perspective", p -> {
            p.begin();
            p.solid("gl_Position = view * model * vec4(position, 1.0);", new Matrix4f())
                    .draw(p.cube());
        });
    }

    private void collapsed() {
        add("a scale of zero", List.of(DEGENERATE), "Uniform model flattens it|(0, 0, 0)", p -> {
            p.begin();
            p.solid(new Matrix4f().scale(0)).draw(p.cube());
        });
        add("a w of zero", List.of(DEGENERATE), "(-0.5, -0.5, 0, 0)|vec4(position, 1.0)", p -> {
            p.begin();
            p.pipeline("gl_Position = vec4(position, 0.0);", ORANGE, FLAT).draw(p.triangle());
        });
        add("corners in a line", List.of(DEGENERATE), "collapsed", p -> {
            p.begin();
            p.orange(FLAT).draw(p.vertices(-0.5f, -0.5f, 0, 0, 0, 0, 0.5f, 0.5f, 0));
        });
        add("a floor seen edge-on", List.of(DEGENERATE), "y / w = 0", p -> {
            p.begin();
            p.solid(new Matrix4f()).draw(p.vertices(-1, 0, 1, 1, 0, 1, 0, 0, -1));
        });
        add("no gl_Position", List.of(DEGENERATE), "never writes gl_Position", p -> {
            p.begin();
            p.pipeline("// gl_Position = vec4(position, 1.0);\n", ORANGE, FLAT).draw(p.triangle());
        });
        add("a speck", List.of(TOO_SMALL), "covers no pixel's center", p -> {
            p.begin();
            p.solid(new Matrix4f().scale(0.001f)).draw(p.cube());
        });
        add("a position of NaN", List.of(NAN_POSITION), "NaN", p -> {
            p.begin();
            p.pipeline("gl_Position = vec4(normalize(position * zero), 1.0);", ORANGE, FLAT)
                    .draw(p.triangle());
        });
    }

    private void rasterizing() {
        add("clockwise corners", List.of(CULLED), "running clockwise|Without culling it covers 384 pixels", p -> {
            p.begin();
            p.orange(OPAQUE).draw(p.vertices(-0.5f, -0.5f, 0, 0, 0.5f, 0, 0.5f, -0.5f, 0));
        });
        add("a clockwise strip", List.of(CULLED), "its 2 triangles|covers 768 pixels", p -> {
            p.begin();
            p.orange(OPAQUE)
                    .draw(p.vertices(-0.5f, -0.5f, 0, -0.5f, 0.5f, 0, 0.5f, -0.5f, 0, 0.5f, 0.5f, 0)
                            .primitive(Primitive.TRIANGLE_STRIP));
        });
        add("a mirrored triangle", List.of(CULLED), "Uniform model mirrors it", p -> {
            p.begin();
            p.solid(new Matrix4f().scale(-1, 1, 1)).draw(p.triangle());
        });
        add("the camera inside a cube", List.of(CULLED), "the camera is probably inside it|covers 3072 pixels", p -> {
            p.begin();
            p.solid(new Matrix4f().scale(20)).draw(p.cube());
        });
        add("a viewport of nothing", List.of(VIEWPORT), "0x0 at (0, 0)|64x48", p -> {
            p.begin();
            p.gl.viewport(0, 0, 0, 0);
            p.orange(FLAT).draw(p.triangle());
        });
        add("a viewport far too large", List.of(VIEWPORT), "2048x2048", p -> {
            p.begin();
            p.gl.viewport(0, 0, 2048, 2048);
            p.orange(FLAT).draw(p.triangle());
        });
        add("a scissor in a corner", List.of(SCISSORED), "4x4 at (0, 0)", p -> {
            p.begin();
            p.gl.enable(Gl.SCISSOR_TEST);
            p.gl.scissor(0, 0, 4, 4);
            p.orange(FLAT).draw(p.triangle());
        });
        add("the rasterizer left off", List.of(RASTERIZER_OFF), "RASTERIZER_DISCARD", p -> {
            p.begin();
            p.gl.enable(Gl.RASTERIZER_DISCARD);
            p.orange(FLAT).draw(p.triangle());
        });
    }

    private void fragments() {
        add("depth cleared to zero", List.of(DEPTH_REJECTED), "LESS|Its depth is 0.5|stored depth there is 0.", p -> {
            p.begin();
            p.gl.clearDepthf(0);
            p.gl.clear(Gl.DEPTH_BUFFER_BIT);
            p.orange(OPAQUE).draw(p.triangle());
        });
        add("a sky at the far plane", List.of(DEPTH_REJECTED), "Its depth is 1.|stored depth there is 1.", p -> {
            p.begin();
            p.pipeline("gl_Position = vec4(position.xy, 1.0, 1.0);", ORANGE, OPAQUE)
                    .draw(p.wholeView());
        });
        add("GREATER, with multisampling", List.of(DEPTH_REJECTED), "GREATER", p -> {
            p.gpu.multisample(4);
            p.begin();
            p.orange(OPAQUE.withDepthTest(Compare.GREATER)).draw(p.triangle());
        });
        add("LESS after a depth prepass", List.of(DEPTH_REJECTED), "draw 2|later draws use", p -> {
            p.begin();
            p.orange(OPAQUE.withColorWrite(false, false, false, false)).draw(p.triangle());
            p.orange(OPAQUE).draw(p.triangle());
        });
        add(
                "a stencil mask never drawn",
                List.of(STENCIL_REJECTED),
                "EQUAL, with reference 1|stored value there is 0",
                p -> {
                    p.begin();
                    p.orange(OPAQUE.withStencil(Stencil.where(Compare.EQUAL, 1)))
                            .draw(p.triangle());
                });
        add("a cut-out with no alpha", List.of(DISCARDED), "texture \"leaf\" (uniform albedo)", p -> {
            p.begin();
            p.sampling(p.texel("leaf", SRGB, 200, 0), COPY + "if (color.a < 0.5) discard;")
                    .draw(p.triangle());
        });
        add("the color mask left off", List.of(MASKED), "(false, false, false, true)", p -> {
            p.begin();
            p.orange(OPAQUE.withColorWrite(false, false, false, true)).draw(p.triangle());
        });
        add("only blue, with blue masked", List.of(MASKED), "(true, true, false, true)", p -> {
            p.begin();
            p.pipeline(PLAIN, "color = vec4(0.2, 0.2, 1.0, 1.0);", FLAT.withColorWrite(true, true, false, true))
                    .draw(p.triangle());
        });
        add("an alpha of zero", List.of(BLENDED_AWAY), "(1, 0.6, 0, 0)|SRC_ALPHA and ONE_MINUS_SRC_ALPHA", p -> {
            p.begin();
            p.pipeline(PLAIN, "color = vec4(1.0, 0.6, 0.0, 0.0);", RenderState.TRANSPARENT)
                    .draw(p.triangle());
        });
        add("blend factors swapped", List.of(BLENDED_AWAY), "ZERO and ONE", p -> {
            p.begin();
            p.orange(FLAT.withBlend(Blend.of(Gl.ZERO, Gl.ONE))).draw(p.triangle());
        });
    }

    private void colors() {
        add("a black texture", List.of(BLACK), "texture \"crate\" (uniform albedo) is replaced by a white one", p -> {
            p.frame.backbuffer().begin(Clear.color(0, 0, 0));
            p.sampling(p.texel("crate", SRGB, 0, 255), COPY).draw(p.triangle());
        });
        add("a light of no color", List.of(BLACK), "Uniform lightColor is (0, 0, 0)", p -> {
            p.frame.backbuffer().begin(Clear.color(0, 0, 0));
            Pipeline lit = p.sampling(p.texel("crate", SRGB, 200, 255), COPY + "color.rgb *= lightColor;");
            lit.setVec3("lightColor", 0, 0, 0);
            lit.draw(p.triangle());
        });
        add("a light behind the surface", List.of(BLACK), "behind the surface", p -> {
            p.frame.backbuffer().begin(Clear.color(0, 0, 0));
            p.flat("color = vec4(vec3(dot(vec3(0, 0, 1), vec3(uv, -1))), 1.0);").draw(p.triangle());
        });
        add("a color of NaN", List.of(NAN_COLOR, FIRST_NAN), "NaN to 384 of them", p -> {
            p.frame.backbuffer().begin(Clear.color(0, 0, 0));
            p.flat("color = vec4(normalize(vec3(uv, 1.0) * zero), 1.0);").draw(p.triangle());
        });
        add("the color of the background", List.of(SAME_COLOR), "(0.2, 0.2, 0.4)", p -> {
            p.begin();
            p.flat("color = vec4(0.2, 0.2, 0.4, 1.0);").draw(p.triangle());
        });
    }

    private void passes() {
        add("a target that is never shown", List.of(NEVER_SHOWN), "framebuffer \"scene\"", p -> {
            p.target("scene", ColorFormat.RGBA8).begin(NIGHT);
            p.orange(FLAT).draw(p.triangle());
            p.begin();
        });
        add("a multisampled target that is never shown", List.of(NEVER_SHOWN), "framebuffer \"smooth\"", p -> {
            p.once(
                            "smooth",
                            () -> Framebuffer.describe("smooth")
                                    .samples(4)
                                    .color(ColorFormat.RGBA8)
                                    .build(p.gpu))
                    .begin(NIGHT);
            p.orange(FLAT).draw(p.triangle());
            p.begin();
        });
        add("a clear after the draw", List.of(CLEARED), "Then a clear (Props.java:|the backbuffer", p -> {
            p.begin();
            p.orange(FLAT).draw(p.triangle());
            p.begin();
        });
        add("a target cleared before it is shown", List.of(CLEARED, EMPTY_SOURCE), "It was cleared", p -> {
            Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
            scene.begin(NIGHT);
            p.orange(FLAT).draw(p.triangle());
            scene.begin(NIGHT);
            p.begin();
            p.sampling(scene.colorTexture(0), ENCODE).draw(p.wholeView());
        });
        add("a background drawn last", List.of(COVERED), "Then draw 2", p -> {
            p.begin();
            p.orange(FLAT).draw(p.triangle());
            p.flat("color = vec4(0.2, 0.4, 0.8, 1.0);").draw(p.wholeView());
        });
        add("an empty copy over the picture", List.of(COVERED), "Then a copy", p -> {
            p.begin();
            p.orange(FLAT).draw(p.triangle());
            p.target("scene", ColorFormat.RGBA8).blitColor(p.frame.backbuffer(), Filter.NEAREST);
        });
    }

    private void postProcessing() {
        add(
                "a post-process of an empty target",
                List.of(COVERED, EMPTY_SOURCE),
                "texture \"scene color\" (uniform albedo)|Nothing was drawn into it",
                p -> {
                    p.begin();
                    Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
                    p.orange(FLAT).draw(p.triangle());
                    p.sampling(scene.colorTexture(0), ENCODE).draw(p.wholeView());
                });
        add(
                "a post-process of a culled triangle",
                List.of(CULLED, EMPTY_SOURCE),
                "The draw into it left nothing",
                p -> {
                    Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
                    scene.begin(NIGHT);
                    p.solid(new Matrix4f().rotationY(3)).draw(p.triangle());
                    p.begin();
                    p.sampling(scene.colorTexture(0), ENCODE).draw(p.wholeView());
                });
        add("a post-process pass that is culled", List.of(CULLED), "lost on the way to the screen, at draw 2", p -> {
            Framebuffer scene = p.target("scene", ColorFormat.RGBA16F);
            scene.begin(NIGHT);
            p.orange(FLAT).draw(p.triangle());
            p.begin();
            Pipeline post = p.sampling(scene.colorTexture(0), COPY);
            post.setState(FLAT.withCull(Cull.FRONT));
            post.draw(p.wholeView());
        });
        add("a triangle painted out again", List.of(UNSURE), "may paint over", p -> {
            p.begin();
            p.orange(FLAT).draw(p.triangle());
            p.flat("color = vec4(0.2, 0.2, 0.4, 1.0);").draw(p.triangle());
        });
    }

    private void longFrames() {
        add(
                "five thousand cubes behind the camera",
                List.of(BEHIND_CAMERA),
                "None of its 5000 draws|2, 3, 4, 5 and 4995 more",
                p -> {
                    p.begin();
                    for (int i = 0; i < 5000; i++) {
                        p.solid(new Matrix4f().translation(i % 70, i / 70, 9)).draw(p.cube());
                    }
                });
        add(
                "five thousand cubes with the wrong depth test",
                List.of(DEPTH_REJECTED),
                "and 4995 more|That is a guess for",
                p -> {
                    p.begin();
                    for (int i = 0; i < 5000; i++) {
                        Pipeline solid = p.solid(new Matrix4f().translation(i % 7 - 3, i % 5 - 2, -9));
                        solid.setState(OPAQUE.withDepthTest(Compare.GREATER));
                        solid.draw(p.cube());
                    }
                });
    }

    private void add(String title, List<Reason> causes, String mentions, Consumer<Props> draw) {
        cases.add(new Case(title, causes, mentions, draw));
    }
}
