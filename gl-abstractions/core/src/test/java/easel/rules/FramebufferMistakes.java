package easel.rules;

import easel.Clear;
import easel.ColorFormat;
import easel.Filter;
import easel.Framebuffer;
import easel.FramebufferDescription;
import easel.Pipeline;
import easel.Primitive;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;

/** Mistakes with render targets. */
final class FramebufferMistakes {

    private FramebufferMistakes() {}

    static void addTo(Gallery gallery) {
        attachments(gallery);
        draws(gallery);
        copies(gallery);
    }

    private static void attachments(Gallery gallery) {
        gallery.add(
                Rule.FRAMEBUFFER_INCOMPLETE,
                "attachments of two sizes",
                "\"offscreen\"|\"old depth\"|8x8|16x16",
                kit -> {
                    kit.rawTarget(Gl.RGBA8);
                    int depth = kit.rawTexture("old depth", Gl.DEPTH_COMPONENT24, 8);
                    kit.gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.DEPTH_ATTACHMENT, Gl.TEXTURE_2D, depth, 0);
                    kit.gl.clear(Gl.COLOR_BUFFER_BIT); // <-
                });
        gallery.add(Rule.FRAMEBUFFER_INCOMPLETE, "no attachments", "\"empty\"|no attachments", kit -> {
            Framebuffer.describe("empty").build(kit.gpu); // <-
        });
        gallery.add(
                Rule.FRAMEBUFFER_INCOMPLETE,
                "one image twice",
                "\"crate\"|color attachment 1|color attachment 0",
                kit -> {
                    Texture crate = kit.texture(Format.RGBA8);
                    FramebufferDescription twice =
                            Framebuffer.describe("twice").color(crate, 0, 0).color(crate, 0, 0);
                    twice.build(kit.gpu); // <-
                });
        gallery.add(
                Rule.FRAMEBUFFER_INCOMPLETE,
                "depth and stencil apart, raw",
                "stencil attachment|\"mask\"|depth",
                kit -> {
                    kit.emptyFramebuffer();
                    kit.attach(Gl.DEPTH_ATTACHMENT, "depth", Gl.DEPTH_COMPONENT24);
                    kit.attach(Gl.STENCIL_ATTACHMENT, "mask", Gl.DEPTH24_STENCIL8);
                    kit.gl.checkFramebufferStatus(Gl.FRAMEBUFFER); // <-
                });
        gallery.add(Rule.CUBE_FACES, "drawing to the only face, raw", "\"sky\"|missing", kit -> {
            kit.emptyFramebuffer();
            int sky = kit.emptyTexture("sky", Gl.TEXTURE_CUBE_MAP);
            kit.gl.texImage2D(Gl.TEXTURE_CUBE_MAP_POSITIVE_X, 0, Gl.RGBA8, 4, 4, Gl.RGBA, Gl.UNSIGNED_BYTE, null);
            kit.gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_CUBE_MAP_POSITIVE_X, sky, 0);
            kit.gl.clear(Gl.COLOR_BUFFER_BIT); // <-
        });
        gallery.add(Rule.NOT_RENDERABLE, "RGB16F for HDR", "\"offscreen\"|\"image\"|RGB16F", kit -> {
            kit.rawTarget(Gl.RGB16F);
            kit.gl.checkFramebufferStatus(Gl.FRAMEBUFFER); // <-
        });
        gallery.add(Rule.NOT_RENDERABLE, "multisampled integers", "\"ids color\"|R32UI|4 samples", kit -> {
            Framebuffer.describe("ids").samples(4).color(ColorFormat.R32UI).build(kit.gpu); // <-
        });
        gallery.add(Rule.NOT_RENDERABLE, "stencil from a depth format, raw", "stencil|DEPTH_COMPONENT24", kit -> {
            kit.emptyFramebuffer();
            int depth = kit.gl.createRenderbuffer();
            kit.gl.bindRenderbuffer(Gl.RENDERBUFFER, depth);
            kit.gl.renderbufferStorage(Gl.RENDERBUFFER, Gl.DEPTH_COMPONENT24, 4, 4);
            kit.gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, Gl.DEPTH_STENCIL_ATTACHMENT, Gl.RENDERBUFFER, depth); // <-
        });
        gallery.add(
                Rule.BACKBUFFER_FIXED, "attaching before bindFramebuffer", "framebufferTexture2D|backbuffer", kit -> {
                    int image = kit.rawTexture("image", Gl.RGBA8, 4);
                    kit.gl.framebufferTexture2D(Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, image, 0); // <-
                });
        gallery.add(Rule.BACKBUFFER_FIXED, "closing it", "backbuffer", kit -> {
            kit.gpu.backbuffer().close(); // <-
        });
        gallery.add(
                Rule.MISSING_ATTACHMENT, "sampling a renderbuffer", "depth attachment|\"scene\"|not a texture", kit -> {
                    Framebuffer.describe("scene").depthStencil().build(kit.gpu).depthTexture(); // <-
                });
        gallery.add(Rule.MISSING_ATTACHMENT, "reading nothing, raw", "color attachment 1|\"offscreen\"", kit -> {
            kit.rawTarget(Gl.RGBA8);
            kit.gl.readBuffer(Gl.COLOR_ATTACHMENT1);
            kit.gl.readPixels(0, 0, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, new byte[4]); // <-
        });
        gallery.add(Rule.BAD_VALUE, "a minimized window's size", "width|0", kit -> {
            Framebuffer.describe("scene").size(0, 0).depthStencil().build(kit.gpu); // <-
        });
    }

    private static void draws(Gallery gallery) {
        gallery.add(
                Rule.FEEDBACK_LOOP,
                "last frame's shadow map",
                "\"lit\"|\"shadow pass depth\"|albedo|unit 0|depth attachment",
                kit -> {
                    Framebuffer pass = Framebuffer.describe("shadow pass")
                            .depthTexture(Format.DEPTH_COMPONENT24, Sampling.SHADOW)
                            .build(kit.gpu);
                    Pipeline lit = kit.pipeline(Kit.sampling("sampler2DShadow", "vec3(0)"));
                    lit.setTexture("albedo", pass.depthTexture());
                    pass.begin(Clear.DEPTH);
                    lit.drawVertices(Primitive.TRIANGLES, 3); // <-
                });
        gallery.add(
                Rule.FEEDBACK_LOOP,
                "still bound from its allocation, raw",
                "\"image\"|color attachment 0|\"offscreen\"",
                kit -> {
                    kit.rawTarget(Gl.RGBA8);
                    kit.program(Kit.sampling("sampler2D", "vec2(0)"));
                    kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
                });
        gallery.add(Rule.OUTPUT_MISSING, "one output for a G-buffer", "\"lit\"|location 1|\"G-buffer\"", kit -> {
            Framebuffer.describe("G-buffer")
                    .color(ColorFormat.RGBA8)
                    .color(ColorFormat.RGBA16F)
                    .build(kit.gpu)
                    .begin(Clear.KEEP);
            kit.pipeline(Kit.GREEN).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.OUTPUT_MISSING, "a depth-only shader, raw", "\"raw\"|location 0|\"backbuffer\"", kit -> {
            kit.program("void main() {}");
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.OUTPUT_MISSING, "an output that is never assigned", "\"lit\"|location 0", kit -> {
            kit.pipeline("out vec4 color; void main() {}").drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.OUTPUT_TYPE, "floats into integers", "vec4 color|\"offscreen\"|R32UI", kit -> {
            kit.target(ColorFormat.R32UI).begin(Clear.KEEP);
            kit.pipeline(Kit.GREEN).drawVertices(Primitive.TRIANGLES, 3); // <-
        });
        gallery.add(Rule.OUTPUT_TYPE, "integers into the backbuffer, raw", "uint id|RGBA8", kit -> {
            kit.program("out uint id; void main() { id = 1u; }");
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.OUTPUT_UNLISTED, "no drawBuffers", "vec4 normal|color attachment 1|\"offscreen\"", kit -> {
            kit.rawTarget(Gl.RGBA8);
            kit.attach(Gl.COLOR_ATTACHMENT1, "normals", Gl.RGBA8);
            kit.program(
                    "layout(location = 0) out vec4 color; layout(location = 1) out vec4 normal; void main() { color = normal = vec4(1); }");
            kit.gl.drawArrays(Gl.TRIANGLES, 0, 3); // <-
        });
        gallery.add(Rule.CLEAR_TYPE, "clear on integers", "\"offscreen\"|R32I|float", kit -> {
            kit.rawTarget(Gl.R32I);
            kit.gl.clear(Gl.COLOR_BUFFER_BIT); // <-
        });
        gallery.add(Rule.CLEAR_TYPE, "signed for unsigned", "clearBufferiv|R32UI", kit -> {
            kit.rawTarget(Gl.R32UI);
            kit.gl.clearBufferiv(Gl.COLOR, 0, new int[4]); // <-
        });
    }

    private static void copies(Gallery gallery) {
        gallery.add(
                Rule.BLIT_MISMATCH,
                "depth of another format",
                "\"shadows\"|DEPTH_COMPONENT16|DEPTH24_STENCIL8",
                kit -> {
                    Framebuffer shadows = Framebuffer.describe("shadows")
                            .depthRenderbuffer(Format.DEPTH_COMPONENT16)
                            .build(kit.gpu);
                    shadows.blitDepth(kit.gpu.backbuffer()); // <-
                });
        gallery.add(
                Rule.BLIT_MISMATCH, "into a multisampled target", "\"offscreen\"|\"backbuffer\"|multisampled", kit -> {
                    kit.gpu.multisample(4);
                    kit.target(ColorFormat.RGBA8).blitColor(kit.gpu.backbuffer(), Filter.NEAREST); // <-
                });
        gallery.add(Rule.BLIT_MISMATCH, "a resolve that scales, raw", "\"backbuffer\"|rectangle", kit -> {
            kit.gpu.multisample(4);
            kit.gl.bindFramebuffer(
                    Gl.DRAW_FRAMEBUFFER, kit.target(ColorFormat.RGBA8).handle());
            kit.gl.blitFramebuffer(0, 0, 16, 16, 0, 0, 8, 8, Gl.COLOR_BUFFER_BIT, Gl.LINEAR); // <-
        });
        gallery.add(Rule.BLIT_MISMATCH, "a resolve into another format, raw", "RGBA8 with 4 samples|RGBA16F", kit -> {
            kit.gpu.multisample(4);
            kit.gl.bindFramebuffer(
                    Gl.DRAW_FRAMEBUFFER, kit.target(ColorFormat.RGBA16F).handle());
            kit.gl.blitFramebuffer(0, 0, 16, 16, 0, 0, 16, 16, Gl.COLOR_BUFFER_BIT, Gl.NEAREST); // <-
        });
        gallery.add(Rule.BLIT_MISMATCH, "one binding for both ends, raw", "\"backbuffer\"|itself", kit -> {
            kit.gl.blitFramebuffer(0, 0, 4, 4, 8, 8, 12, 12, Gl.COLOR_BUFFER_BIT, Gl.NEAREST); // <-
        });
        gallery.add(Rule.BAD_VALUE, "a rectangle that overflows, raw", "2147483647", kit -> {
            int far = Integer.MAX_VALUE;
            kit.gl.blitFramebuffer(-1, 0, far, 1, 0, 0, 1, 1, Gl.COLOR_BUFFER_BIT, Gl.NEAREST); // <-
        });
        gallery.add(Rule.MULTISAMPLED_READ, "readPixels before a resolve", "\"backbuffer\"|4 samples", kit -> {
            kit.gpu.multisample(4);
            kit.gl.readPixels(0, 0, 1, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, new byte[4]); // <-
        });
    }
}
