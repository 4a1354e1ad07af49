package easel.web.gl;

import easel.gl.Format;
import easel.gl.Gl;
import org.teavm.jso.JSBody;

/** Fills a new depth texture with 1, as the desktop and other browsers do. WebKit fills it with 0. */
final class BlankDepth {
    private static final int BINDING_2D = 0x8069;
    private static final int BINDING_ARRAY = 0x8C1D;
    private static final int BINDING_CUBE = 0x8514;

    private BlankDepth() {}

    /** For some levels of the bound texture, or of one of its faces. No GL state is left changed. */
    static void fill(WebGl2Context gl, int target, int internalFormat, int firstLevel, int levels, int layers) {
        Format format = Format.of(internalFormat);
        if (format != null && format.hasDepth()) {
            int binding =
                    target == Gl.TEXTURE_2D ? BINDING_2D : target == Gl.TEXTURE_2D_ARRAY ? BINDING_ARRAY : BINDING_CUBE;
            boolean cube = target == Gl.TEXTURE_CUBE_MAP;
            clear(gl, binding, cube ? Gl.TEXTURE_CUBE_MAP_POSITIVE_X : target, firstLevel, levels, cube ? 6 : layers);
        }
    }

    @JSBody(
            params = {"gl", "binding", "target", "firstLevel", "levels", "parts"},
            script = """
            var draw = gl.DRAW_FRAMEBUFFER, depth = gl.DEPTH_ATTACHMENT, texture = gl.getParameter(binding);
            var previous = gl.getParameter(gl.FRAMEBUFFER_BINDING), mask = gl.getParameter(gl.DEPTH_WRITEMASK);
            var inTheWay = [gl.SCISSOR_TEST, gl.RASTERIZER_DISCARD].filter(gl.isEnabled, gl);
            var framebuffer = gl.createFramebuffer();
            inTheWay.forEach(gl.disable, gl);
            gl.depthMask(true);
            gl.bindFramebuffer(draw, framebuffer);
            for (var level = firstLevel; level < firstLevel + levels; level++) {
              for (var part = 0; part < parts; part++) {
                if (target == gl.TEXTURE_2D_ARRAY) gl.framebufferTextureLayer(draw, depth, texture, level, part);
                else gl.framebufferTexture2D(draw, depth, target + part, texture, level);
                if (gl.checkFramebufferStatus(draw) == gl.FRAMEBUFFER_COMPLETE) gl.clearBufferfv(gl.DEPTH, 0, [1]);
              }
            }
            gl.bindFramebuffer(draw, previous);
            gl.deleteFramebuffer(framebuffer);
            gl.depthMask(mask);
            inTheWay.forEach(gl.enable, gl);""")
    private static native void clear(WebGl2Context gl, int binding, int target, int firstLevel, int levels, int parts);
}
