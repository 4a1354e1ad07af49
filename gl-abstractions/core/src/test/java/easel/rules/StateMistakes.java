package easel.rules;

import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Cull;
import easel.Framebuffer;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Stencil;
import easel.camera.Camera;
import easel.camera.FlyCamera;
import easel.camera.OrbitCamera;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Mistakes with render state and cameras. */
final class StateMistakes {

    private StateMistakes() {}

    static void addTo(Gallery gallery) {
        errors(gallery);
        hints(gallery);
        cameras(gallery);
    }

    private static void errors(Gallery gallery) {
        gallery.add(Rule.NO_DEPTH_OR_STENCIL, "a depth test without depth", "\"lit\"|depth test|\"offscreen\"", kit -> {
            kit.target(ColorFormat.RGBA8).begin(Clear.KEEP);
            kit.pipeline(RenderState.OPAQUE).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(
                Rule.NO_DEPTH_OR_STENCIL,
                "a stencil test without stencil",
                "\"lit\"|stencil test|\"offscreen\"",
                kit -> {
                    kit.target(ColorFormat.RGBA8).begin(Clear.KEEP);
                    Pipeline outline = kit.pipeline(RenderState.FLAT.withStencil(Stencil.write(1)));
                    outline.drawVertices(Primitive.TRIANGLES, 3); // <-
                });
        gallery.add(Rule.STENCIL_FACES, "two references", "reference 1|reference 0", kit -> {
            kit.program(Kit.GREEN);
            kit.gl.enable(Gl.STENCIL_TEST);
            kit.gl.stencilFuncSeparate(Gl.FRONT, Gl.EQUAL, 1, 255);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.CONSTANT_BLEND, "color with alpha", "CONSTANT_COLOR|ONE_MINUS_CONSTANT_ALPHA", kit -> {
            Blend mixed = Blend.of(Gl.CONSTANT_COLOR, Gl.ONE_MINUS_CONSTANT_ALPHA);
            kit.pipeline(RenderState.FLAT.withBlend(mixed)).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.CONSTANT_BLEND, "alpha with color, raw", "CONSTANT_ALPHA|CONSTANT_COLOR", kit -> {
            kit.gl.blendFunc(Gl.CONSTANT_ALPHA, Gl.CONSTANT_COLOR); // <-
        });
        gallery.add(Rule.FLOAT_BLEND, "adding light in RGBA32F", "\"lit\"|\"offscreen\"|RGBA32F", kit -> {
            kit.target(ColorFormat.RGBA32F).begin(Clear.KEEP);
            kit.pipeline(RenderState.FLAT.withBlend(Blend.ADD)).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.FLOAT_BLEND, "blending left on, raw", "\"raw\"|R32F", kit -> {
            kit.rawTarget(Gl.R32F);
            kit.program(Kit.GREEN);
            kit.gl.enable(Gl.BLEND);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.BAD_VALUE, "a reversed depth range", "depthRangef|near", kit -> {
            kit.gl.depthRangef(1, 0); // <-
        });
        gallery.add(Rule.BAD_VALUE, "a blend color in bytes", "blendColor|0 to 1", kit -> {
            kit.gl.blendColor(255, 0, 0, 1); // <-
        });
    }

    private static void hints(Gallery gallery) {
        gallery.add(Rule.BLEND_WRITES_DEPTH, "blending on an opaque state", "\"lit\"", kit -> {
            kit.frame.backbuffer().begin(Clear.DEPTH);
            kit.pipeline(RenderState.OPAQUE.withBlend(Blend.ALPHA)).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.BLEND_WRITES_DEPTH, "no depthMask, raw", "\"raw\"", kit -> {
            kit.program(Kit.GREEN);
            kit.gl.clear(Gl.DEPTH_BUFFER_BIT);
            kit.gl.enable(Gl.DEPTH_TEST);
            kit.gl.enable(Gl.BLEND);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.IDLE_TEST, "a depth test without depth, raw", "\"raw\"|depth test|\"offscreen\"", kit -> {
            kit.rawTarget(Gl.RGBA8);
            kit.program(Kit.GREEN);
            kit.gl.enable(Gl.DEPTH_TEST);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.DEPTH_NOT_CLEARED, "no pass", "\"lit\"|backbuffer", kit -> {
            kit.pipeline(RenderState.OPAQUE).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.DEPTH_NOT_CLEARED, "only color cleared, raw", "\"raw\"|backbuffer", kit -> {
            kit.program(Kit.GREEN);
            kit.gl.enable(Gl.DEPTH_TEST);
            kit.gl.clear(Gl.COLOR_BUFFER_BIT);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.CLEAR_MASKED, "depth writes left off", "depth|\"backbuffer\"", kit -> {
            kit.gl.depthMask(false);
            kit.gl.clear(Gl.COLOR_BUFFER_BIT | Gl.DEPTH_BUFFER_BIT); // <-
        });
        gallery.add(Rule.BLANK_FRAME, "front faces culled", Mistake.REAL + "\"lit\"|[culled]", kit -> {
            kit.pipeline(RenderState.FLAT.withCull(Cull.FRONT)).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(
                Rule.WRONG_PICTURE, "degrees in a projection", Mistake.REAL + "162 degrees|[field-of-view]", kit -> {
                    String vertex =
                            "uniform mat4 m; void main() { gl_Position = m * vec4(gl_VertexID & 1, gl_VertexID / 2, -0.2, 1); }";
                    Pipeline lit = kit.pipeline(vertex, Kit.GREEN);
                    lit.setMat4("m", new Matrix4f().perspective(60, 1, 0.1f, 100));
                    lit.drawVertices(Primitive.TRIANGLES, 3); // <-
                });
        gallery.add(Rule.STALE_VIEWPORT, "the shadow map's viewport", "\"backbuffer\"|16x16|8x8", kit -> {
            Framebuffer.describe("shadows")
                    .size(8, 8)
                    .depthStencil()
                    .build(kit.gpu)
                    .begin(Clear.DEPTH);
            kit.gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
            kit.program(Kit.GREEN);
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
    }

    private static void cameras(Gallery gallery) {
        gallery.add(Rule.CAMERA_DIRECTION, "a target made with add", "(0.0, 1.0, 4.0)", kit -> {
            Vector3f eye = new Vector3f(0, 1, 5);
            new Camera().lookAt(eye, eye.add(0, 0, -1)); // <-
        });
        gallery.add(Rule.CAMERA_DIRECTION, "a sun straight overhead", "(0.0, 9.0, 0.0)|(0.0, 0.0, 0.0)", kit -> {
            new Camera().lookAt(new Vector3f(0, 9, 0), new Vector3f()); // <-
        });
        gallery.add(Rule.CAMERA_PLANES, "near at zero", "near is 0.0|100.0", kit -> {
            new OrbitCamera().planes(0, 100); // <-
        });
        gallery.add(Rule.FIELD_OF_VIEW, "degrees as radians", "fieldOfViewRadians|45.0", kit -> {
            new Camera().fieldOfViewRadians(45); // <-
        });
        gallery.add(Rule.FIELD_OF_VIEW, "radians as degrees", "fieldOfViewDegrees|0.8", kit -> {
            new FlyCamera().fieldOfViewDegrees(0.8f); // <-
        });
        gallery.add(Rule.MISSING_LETTER, "a letter that the font lacks", "built-in font|4e2d", kit -> {
            new Labels(kit.gpu).draw("中", 0, 0); // <-
        });
        gallery.add(Rule.DEPTH_PRECISION, "a tiny near plane", "0.001|10000.0", kit -> {
            new Camera().planes(0.001f, 10_000).update(kit.frame); // <-
        });
    }
}
