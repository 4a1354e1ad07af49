package easel.conformance.features;

import easel.Blend;
import easel.Clear;
import easel.ColorFormat;
import easel.Filter;
import easel.Framebuffer;
import easel.Pipeline;
import easel.RenderState;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;
import easel.gl.Gl;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.joml.Vector4i;

/** Render targets. */
final class FramebufferFeatures {
    private static final String TWO_OUTPUTS = "layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;";

    private FramebufferFeatures() {}

    static void addTo(Map<String, Consumer<Probe>> checks) {
        checks.put("four render targets of different kinds", FramebufferFeatures::severalTargets);
        checks.put("a region, or the pixel under the mouse, is read back", FramebufferFeatures::partialReads);
        checks.put("a rendered picture's bottom is at v = 0", probe -> {
            Framebuffer target = Framebuffer.describe("ramp")
                    .size(2, 2)
                    .color(ColorFormat.RGBA8)
                    .build(probe.gpu);
            target.begin(Clear.KEEP);
            probe.draw(probe.shade("", "vec4(uv.y > 0.5)"));
            probe.expect(
                    "the top", probe.sample(target.colorTexture(0), "sampler2D", "texture(t, vec2(0.5, 0.75))"), 1);
            probe.expect(
                    "an image's first and last rows",
                    new int[] {
                        target.readImage().channel(0, 0, 0), target.readImage().channel(0, 1, 0)
                    },
                    255,
                    0);
        });
        checks.put("sRGB targets encode, and the backbuffer does not", probe -> {
            probe.paint(RenderState.FLAT, 0, 0.216f, 0, 0, 1);
            probe.expectPixel(0, 0, 55);
            Framebuffer target = Framebuffer.describe("srgb")
                    .size(1, 1)
                    .color(ColorFormat.SRGB8_ALPHA8)
                    .build(probe.gpu);
            target.begin(Clear.color(0, 0.216f, 0));
            probe.paint(RenderState.FLAT.withBlend(Blend.ADD), 0, 0.216f, 0, 0, 1);
            probe.expectPixel(target, 0, 0, 0, 128, 128);
        });
        checks.put("a cube face, a layer and a level as targets", FramebufferFeatures::partsOfTextures);
        checks.put("depth-only cube faces and layers", FramebufferFeatures::depthLayers);
        checks.put("multisampling resolves every attachment", FramebufferFeatures::multisampling);
        checks.put("a multisampled backbuffer", probe -> {
            for (int samples : new int[] {4, 0}) {
                probe.gpu.multisample(samples);
                probe.gpu.backbuffer().begin(Clear.color(0, 0, 0));
                coverHalfOfColumn(probe, "out vec4 a;", "a = vec4(1);");
                probe.expectPixel(4, 3, samples == 0 ? 0 : 128);
                probe.expectPixel(3, 3, 255);
            }
        });
        checks.put("a size that follows the window", FramebufferFeatures::followsWindow);
        checks.put("blits of color and depth", FramebufferFeatures::blits);
        checks.put("raw framebuffer 0 is the backbuffer", probe -> {
            Framebuffer.describe("other")
                    .size(1, 1)
                    .color(ColorFormat.R8)
                    .build(probe.gpu)
                    .begin(Clear.KEEP);
            probe.gl.bindFramebuffer(Gl.FRAMEBUFFER, 0);
            probe.gl.clearColor(0, 1, 0, 1);
            probe.gl.clear(Gl.COLOR_BUFFER_BIT);
            probe.expectPixel(7, 7, 0, 255, 0);
            byte[] edge = Probe.bytes(9, 9, 9, 9, 9, 9, 9, 9);
            probe.gl.readPixels(-1, 0, 2, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, edge);
            probe.expect("a read across the edge", new int[] {edge[1], edge[5]}, 9, -1);
        });
        checks.put("new targets hold zeros, and depth 1", probe -> {
            Framebuffer target = Framebuffer.describe("new")
                    .size(2, 2)
                    .colorRenderbuffer(ColorFormat.RGBA8)
                    .depthStencil()
                    .build(probe.gpu);
            probe.expectPixel(target, 0, 1, 1, 0, 0, 0, 0);
            target.begin(Clear.KEEP);
            probe.paint(RenderState.OPAQUE, 0.99f, 1, 0, 0, 1);
            probe.expectPixel(target, 0, 1, 1, 255);
        });
    }

    private static void partialReads(Probe probe) {
        Framebuffer half = Framebuffer.describe("half")
                .windowScale(0.5f)
                .color(ColorFormat.RGBA32UI)
                .color(ColorFormat.RGBA32F)
                .build(probe.gpu);
        half.begin(Clear.KEEP);
        probe.draw(probe.cover(
                RenderState.FLAT,
                "layout(location = 0) out uvec4 a; layout(location = 1) out vec4 b;",
                "a = uvec4(gl_FragCoord.xy, 16777217u, 9); b = gl_FragCoord;"));
        Vector4i id = half.readPixel(0, new Vector2f(7.9f, 2), new Vector4i());
        probe.expect("the integers", new int[] {id.x, id.y, id.z, id.w}, 3, 2, 16777217, 9);
        probe.expect(
                "the floats",
                half.readPixel(1, new Vector2f(0, 7), new Vector4f()).equals(0.5f, 0.5f, 0.5f, 1));
        probe.expect("outside", half.readPixel(0, new Vector2f(-0.5f, 2), id).equals(0, 0, 0, 0));
        probe.expect("a region", half.readInts(0, 1, 2, 1, 2, new int[8]), 1, 2, 16777217, 9, 1, 3);

        probe.gpu.multisample(4);
        probe.gpu.backbuffer().begin(Clear.color(1, 0.2f, 0));
        Vector4f color = probe.gpu.backbuffer().readPixel(0, new Vector2f(0, 0), new Vector4f());
        probe.expect("the color", new float[] {color.x, color.y, color.z, color.w}, 1, 0.2f, 0, 1);
    }

    private static void severalTargets(Probe probe) {
        Framebuffer target = Framebuffer.describe("g-buffer")
                .size(2, 2)
                .color(ColorFormat.RGBA8)
                .color(ColorFormat.RGBA16F)
                .color(ColorFormat.R32UI)
                .colorRenderbuffer(ColorFormat.RG8)
                .depthStencil()
                .build(probe.gpu);
        target.begin(Clear.color(1, 0, 0));
        probe.draw(probe.cover(
                RenderState.OPAQUE,
                TWO_OUTPUTS + "layout(location = 2) out uint c; layout(location = 3) out vec2 d;",
                "if (uv.x > 0.5) discard; a = vec4(0.2); b = vec4(-50); c = 4000000000u; d = vec2(0.4);"));
        probe.expectPixel(target, 0, 0, 0, 51);
        probe.expect("the floats, drawn and cleared", target.readFloats(1), -50, -50, -50, -50, 1, 0, 0, 1);
        probe.expect("the integers, drawn and cleared", target.readInts(2), (int) 4_000_000_000L, 0, 0, 1, 1);
        probe.expectPixel(target, 3, 0, 0, 102, 102);
    }

    private static void partsOfTextures(Probe probe) {
        Texture cube = Texture.createCube(probe.gpu, Format.RGBA16F, 4, Sampling.TRILINEAR);
        Texture array = Texture.createArray(probe.gpu, Format.RGBA8, 4, 4, 3, Sampling.NEAREST);
        Texture volume = Texture.create3D(probe.gpu, Format.RGBA8, 4, 4, 4, Sampling.NEAREST);
        paintPart(probe, cube, 3, 1);
        paintPart(probe, array, 2, 0);
        paintPart(probe, volume, 1, 0);
        probe.expect(
                "-Y at levels 1 and 0, and +Y",
                probe.sample(
                        cube,
                        "samplerCube",
                        "textureLod(t, vec3(0, -1, 0), 1.0).r, textureLod(t, vec3(0, -1, 0), 0.0).r, textureLod(t, vec3(0, 1, 0), 1.0).r, 0"),
                0.6f,
                0,
                0);
        probe.expect(
                "layers 2 and 1",
                probe.sample(array, "sampler2DArray", "texture(t, vec3(uv, 2)).r, texture(t, vec3(uv, 1)).r, 0, 0"),
                0.6f,
                0);
        probe.expect(
                "slices 1 and 2",
                probe.sample(volume, "sampler3D", "texelFetch(t, ivec3(1), 0).r, texelFetch(t, ivec3(2), 0).r, 0, 0"),
                0.6f,
                0);

        Texture chain = Texture.create2D(probe.gpu, Format.RGBA8, 4, 4, Sampling.TRILINEAR);
        paintPart(probe, chain, 0, 0);
        Framebuffer.describe("smaller").color(chain, 0, 1).build(probe.gpu).begin(Clear.KEEP);
        Pipeline halve = probe.shade("uniform sampler2D t;", "texture(t, uv) / 2.0");
        halve.setTexture("t", chain.levelRange(0, 0));
        probe.draw(halve);
        probe.expect(
                "a level made from the one before",
                probe.sample(chain.levelRange(0, 2), "sampler2D", "textureLod(t, uv, 1.0)"),
                0.3f);
    }

    private static void paintPart(Probe probe, Texture texture, int layer, int level) {
        Framebuffer.describe("part")
                .color(texture, layer, level)
                .build(probe.gpu)
                .begin(Clear.color(0, 0, 0));
        probe.paint(RenderState.FLAT, 0, 0.6f, 0, 0, 1);
    }

    private static void depthLayers(Probe probe) {
        Texture cube = Texture.createCube(probe.gpu, Format.DEPTH_COMPONENT24, 4, Sampling.SHADOW);
        Texture array = Texture.createArray(probe.gpu, Format.DEPTH_COMPONENT16, 4, 4, 2, Sampling.SHADOW);
        for (Texture texture : new Texture[] {cube, array}) {
            Framebuffer.describe("shadow").depth(texture, 1, 0).build(probe.gpu).begin(Clear.DEPTH);
            probe.paint(RenderState.OPAQUE, 0, 0, 0, 0, 0);
        }
        probe.expect(
                "-X and +X",
                probe.sample(
                        cube,
                        "samplerCubeShadow",
                        "texture(t, vec4(-1, 0, 0, 0.7)), texture(t, vec4(1, 0, 0, 0.7)), 0, 0"),
                0,
                1);
        probe.expect(
                "layers 1 and 0",
                probe.sample(
                        array,
                        "sampler2DArrayShadow",
                        "texture(t, vec4(uv, 1, 0.7)), texture(t, vec4(uv, 0, 0.7)), 0, 0"),
                0,
                1);
    }

    private static void multisampling(Probe probe) {
        Framebuffer target = Framebuffer.describe("smooth")
                .size(8, 8)
                .samples(4)
                .color(ColorFormat.RGBA8)
                .color(ColorFormat.RGBA16F)
                .depthTexture(Format.DEPTH_COMPONENT24, Sampling.NEAREST)
                .build(probe.gpu);
        target.begin(Clear.color(0, 0, 0));
        coverHalfOfColumn(probe, TWO_OUTPUTS, "a = vec4(1); b = vec4(6);");
        probe.expect(
                "the first", probe.sample(target.colorTexture(0), "sampler2D", "texelFetch(t, ivec2(4), 0)"), 0.5f);
        probe.expect("the second", probe.sample(target.colorTexture(1), "sampler2D", "texelFetch(t, ivec2(4), 0)"), 3);
        probe.expect(
                "depth",
                probe.sample(
                        target.depthTexture(),
                        "sampler2D",
                        "texelFetch(t, ivec2(1), 0).r, texelFetch(t, ivec2(6), 0).r, 0, 0"),
                0.5f,
                1);
    }

    /** Covers everything left of column 4, and the left two of that column's four samples, but not its center. */
    private static void coverHalfOfColumn(Probe probe, String outputs, String body) {
        String vertex = Probe.HEADER
                + "void main() { gl_Position = vec4(gl_VertexID == 0 ? -50.0 : 0.11, float(gl_VertexID == 2) * 50.0 - float(gl_VertexID == 1) * 50.0, 0, 1); }";
        probe.draw(Pipeline.fromSource(
                probe.gpu, vertex, Probe.HEADER + outputs + "void main() { " + body + " }", RenderState.OPAQUE));
    }

    private static void followsWindow(Probe probe) {
        Framebuffer half = Framebuffer.describe("half")
                .windowScale(0.5f)
                .color(ColorFormat.RGBA8)
                .depthTexture(Format.DEPTH24_STENCIL8, Sampling.NEAREST)
                .build(probe.gpu);
        Framebuffer sharing = Framebuffer.describe("sharing")
                .color(ColorFormat.R8)
                .depth(half.depthTexture(), 0, 0)
                .build(probe.gpu);
        Framebuffer smooth = Framebuffer.describe("smooth")
                .samples(4)
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .build(probe.gpu);
        Pipeline size = probe.shade("uniform sampler2D t;", "vec4(textureSize(t, 0), texture(t, vec2(0.99)).rg)");
        size.setTexture("t", half.colorTexture(0));
        probe.width = 21;
        probe.later(() -> {
            half.begin(Clear.color(0, 0, 0));
            probe.paint(RenderState.OPAQUE, 0, 1, 0, 0, 1);
            probe.expect("the size and the far corner", probe.evaluate(size), 10, 4, 1, 0);
            sharing.begin(Clear.color(0, 0, 0).keepingDepth());
            probe.paint(RenderState.OPAQUE, 0.5f, 1, 0, 0, 1);
            probe.expectPixel(sharing, 0, 9, 3, 0);
            smooth.begin(Clear.color(0, 1, 0));
            probe.expectPixel(smooth, 0, 20, 7, 0, 255);
            return true;
        });
    }

    private static void blits(Probe probe) {
        Framebuffer small = Framebuffer.describe("small")
                .size(2, 2)
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .build(probe.gpu);
        small.begin(Clear.color(0, 0, 0));
        probe.draw(probe.cover(
                RenderState.OPAQUE, "out vec4 color;", "if (uv.x > 0.5) discard; color = vec4(1, 0, 0, 1);"));
        Framebuffer backbuffer = probe.gpu.backbuffer();
        backbuffer.begin(Clear.KEEP);
        small.blitColor(backbuffer, Filter.LINEAR);
        probe.expectPixel(3, 0, 159);
        small.blitColor(backbuffer, Filter.NEAREST);
        small.blitDepth(backbuffer);
        probe.paint(RenderState.OPAQUE, 0.5f, 0, 1, 0, 1);
        probe.expectPixel(3, 0, 255, 0);
        probe.expectPixel(4, 0, 0, 255);
    }
}
