package easel.rules;

import easel.Attribute;
import easel.Clear;
import easel.ColorFormat;
import easel.ColorSpace;
import easel.Framebuffer;
import easel.IndexBuffer;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Texture;
import easel.UniformBuffer;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.assets.Image;
import easel.gl.Gl;
import easel.gl.GlslType;
import java.util.Arrays;
import java.util.List;

/** Where plain drivers differ from WebGL2, and Easel makes them agree. */
final class HiddenDifferences {

    private HiddenDifferences() {}

    static void addTo(List<CorrectScene> scenes) {
        scenes.add(new CorrectScene(
                "framebuffer 0 is complete, has alpha and encodes nothing",
                "true 51 51 51 51",
                HiddenDifferences::backbuffer));
        scenes.add(new CorrectScene(
                "new memory holds zeros, and new depth 1",
                "0 0 0 0, 0 255 0 255, [0, 0]",
                HiddenDifferences::newMemory));
        scenes.add(new CorrectScene(
                "the top index restarts the primitive", CorrectScene.GREEN, HiddenDifferences::restart));
        scenes.add(new CorrectScene(
                "index 65535 is a vertex, not a restart", CorrectScene.GREEN, HiddenDifferences::wideIndices));
        scenes.add(new CorrectScene(
                "an image's top row is at v = 1, and color is decoded", "55 128 0 255", HiddenDifferences::images));
        scenes.add(
                new CorrectScene("a block without a layout is std140", "112 0 255 0 255", HiddenDifferences::std140));
        scenes.add(new CorrectScene("the limits are the guaranteed ones", "256 4 4 16", HiddenDifferences::limits));
        scenes.add(new CorrectScene(
                "inputs without a location take the lowest free ones", "1 3 0", HiddenDifferences::locations));
        scenes.add(new CorrectScene(
                "a result is not ready in its frame, and deleting a running query ends it",
                "0",
                HiddenDifferences::queries));
        scenes.add(new CorrectScene(
                "reading outside the framebuffer leaves the array alone",
                "[7, 7, 7, 7, 0, -1, 0, -1]",
                HiddenDifferences::readOutside));
        scenes.add(new CorrectScene(
                "drawing to a missing attachment does nothing",
                CorrectScene.GREEN,
                HiddenDifferences::missingAttachment));
        scenes.add(new CorrectScene(
                "a failed relink ends the program's use and inspection",
                "program-link no-program no-program",
                HiddenDifferences::failedRelink));
        scenes.add(new CorrectScene(
                "a pass clears through masks and scissor, and sets the viewport",
                CorrectScene.GREEN,
                HiddenDifferences::clearsOverrideMasks));
    }

    private static String backbuffer(Kit kit) {
        Gl gl = kit.gl;
        gl.clearColor(0.2f, 0.2f, 0.2f, 0.2f);
        gl.clear(Gl.COLOR_BUFFER_BIT);
        return (gl.checkFramebufferStatus(Gl.FRAMEBUFFER) == Gl.FRAMEBUFFER_COMPLETE) + " " + kit.pixel();
    }

    private static String newMemory(Kit kit) {
        Gl gl = kit.gl;
        int used = kit.rawTexture("used", Gl.R8, 64);
        byte[] ones = new byte[64 * 64];
        Arrays.fill(ones, (byte) 1);
        gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, 0, 64, 64, Gl.RED, Gl.UNSIGNED_BYTE, ones);
        gl.deleteTexture(used);
        Framebuffer.describe("new")
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .build(kit.gpu)
                .begin(Clear.KEEP);
        String before = kit.pixel();
        kit.pipeline(RenderState.OPAQUE).drawVertices(Primitive.TRIANGLES, 3);
        return before + ", " + kit.pixel() + ", "
                + Arrays.toString(VertexBuffer.ofFloats(kit.gpu, 2).readInts());
    }

    private static String restart(Kit kit) {
        VertexInput strips = kit.triangle().primitive(Primitive.TRIANGLE_STRIP);
        // If the strip went on instead, the last triangle would be its fourth, and face the other way.
        kit.pipeline(Kit.PLACE, Kit.shading("", "vec4(0, gl_FrontFacing, 0, 1)"))
                .draw(strips.indices(IndexBuffer.of(kit.gpu, 0, 0, IndexBuffer.RESTART, 0, 1, 2)));
        return kit.pixel();
    }

    private static String wideIndices(Kit kit) {
        float[] corners = new float[2 * 65536];
        System.arraycopy(Kit.CORNERS, 0, corners, 2 * 65533, 6);
        VertexInput input = kit.input().perVertex(VertexBuffer.of(kit.gpu, corners), Attribute.vec2(0));
        kit.pipeline(Kit.PLACE, Kit.GREEN).draw(input.indices(IndexBuffer.of(kit.gpu, 65533, 65534, 65535)));
        return kit.pixel();
    }

    private static String images(Kit kit) {
        Image image = new Image(1, 2, new byte[] {-128, -128, 0, -1, 0, 0, 0, -1});
        Pipeline lit = kit.pipeline(Kit.shading(
                "uniform sampler2D paint, data;", "vec4(texture(paint, vec2(0.75)).r, texture(data, vec2(0.75)).gba)"));
        lit.setTexture("paint", Texture.of(kit.gpu, "paint", image, ColorSpace.SRGB));
        lit.setTexture("data", Texture.of(kit.gpu, "data", image, ColorSpace.LINEAR));
        lit.drawVertices(Primitive.TRIANGLES, 3);
        return kit.pixel();
    }

    private static String std140(Kit kit) {
        Pipeline lit = kit.pipeline(Kit.shading(
                "uniform Light { float gains[2]; vec3 sun; mat3 turn; float last; };",
                "vec4(turn * sun * gains[1], last)"));
        UniformBuffer light = UniformBuffer.create(kit.gpu, lit.blockLayout("Light"));
        light.setFloats("gains", new float[] {0, 1});
        light.setVec3("sun", 1, 0, 0);
        light.set("turn", GlslType.MAT3, new float[] {0, 1, 0, 0, 0, 1, 1, 0, 0});
        light.setFloat("last", 1);
        lit.setBlock("Light", light);
        lit.drawVertices(Primitive.TRIANGLES, 3);
        return light.size() + " " + kit.pixel();
    }

    private static String limits(Kit kit) {
        Gl gl = kit.gl;
        return gl.getInteger(Gl.UNIFORM_BUFFER_OFFSET_ALIGNMENT) + " " + gl.getInteger(Gl.MAX_COLOR_ATTACHMENTS) + " "
                + gl.getInteger(Gl.MAX_SAMPLES) + " " + gl.getInteger(Gl.MAX_VERTEX_ATTRIBS);
    }

    private static String locations(Kit kit) {
        Gl gl = kit.gl;
        int program = kit.program(
                "in mat2 z; in vec4 y; layout(location = 0) in vec4 x; void main() { gl_Position = x + y + vec4(z); }",
                Kit.GREEN);
        return gl.getAttribLocation(program, "z") + " " + gl.getAttribLocation(program, "y") + " "
                + gl.getAttribLocation(program, "x");
    }

    private static String queries(Kit kit) {
        Gl gl = kit.gl;
        int running = gl.createQuery();
        gl.beginQuery(Gl.ANY_SAMPLES_PASSED, running);
        gl.deleteQuery(running);
        int query = gl.createQuery();
        gl.beginQuery(Gl.ANY_SAMPLES_PASSED, query);
        gl.endQuery(Gl.ANY_SAMPLES_PASSED);
        gl.finish();
        return "" + gl.getQueryObjecti(query, Gl.QUERY_RESULT_AVAILABLE);
    }

    private static String readOutside(Kit kit) {
        Gl gl = kit.gl;
        kit.program(Kit.GREEN);
        kit.cover();
        byte[] pixels = {7, 7, 7, 7, 7, 7, 7, 7};
        gl.readPixels(-1, 0, 2, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, pixels);
        return Arrays.toString(pixels);
    }

    private static String missingAttachment(Kit kit) {
        Gl gl = kit.gl;
        kit.rawTarget(Gl.RGBA8);
        gl.drawBuffers(new int[] {Gl.COLOR_ATTACHMENT0, Gl.COLOR_ATTACHMENT1});
        gl.clearBufferfv(Gl.COLOR, 1, new float[4]);
        kit.program(Kit.GREEN);
        return kit.cover();
    }

    private static String failedRelink(Kit kit) {
        Gl gl = kit.gl;
        int program = kit.program(Kit.GREEN);
        gl.transformFeedbackVaryings(program, new String[] {"misspelled"}, Gl.INTERLEAVED_ATTRIBS);
        return Kit.attempt(() -> gl.linkProgram(program)).id() + " "
                + Kit.attempt(kit::cover).id() + " "
                + Kit.attempt(() -> gl.getProgrami(program, Gl.ACTIVE_UNIFORMS)).id();
    }

    private static String clearsOverrideMasks(Kit kit) {
        Gl gl = kit.gl;
        gl.colorMask(false, false, false, false);
        gl.depthMask(false);
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(0, 0, 0, 0);
        gl.viewport(0, 0, 1, 1);
        kit.frame.backbuffer().begin(Clear.color(1, 0, 0));
        kit.pipeline(RenderState.OPAQUE).drawVertices(Primitive.TRIANGLES, 3);
        return kit.pixel();
    }
}
