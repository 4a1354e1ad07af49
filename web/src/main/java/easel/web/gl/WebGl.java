package easel.web.gl;

import easel.gl.Capabilities;
import easel.gl.Gl;
import org.teavm.jso.webgl.WebGL2RenderingContext;

/** {@link Gl} on a WebGL2 context. The calls are in this class's ancestors, by topic. */
public final class WebGl extends WebDraws implements Gl {
    private static final int UNMASKED_RENDERER = 0x9246;
    private static final int MAX_ANISOTROPY = 0x84FF;

    private final Capabilities capabilities;

    /** Takes over a context in its initial state. */
    public WebGl(WebGL2RenderingContext context) {
        super((WebGl2Context) context);
        gl.pixelStorei(WebGl2Context.PACK_ALIGNMENT, 1);
        gl.pixelStorei(WebGl2Context.UNPACK_ALIGNMENT, 1);
        capabilities = new Capabilities(
                renderer(),
                gl.getParameterString(WebGl2Context.VERSION),
                enableExtension("EXT_color_buffer_float"),
                enableExtension("EXT_disjoint_timer_query_webgl2"),
                enableExtension("EXT_texture_filter_anisotropic") ? gl.getParameterf(MAX_ANISOTROPY) : 1);
    }

    /** Firefox names the GPU directly, and warns of the extension that the other browsers need. */
    private String renderer() {
        String name = gl.getParameterString(WebGl2Context.RENDERER);
        return name.equals("WebKit WebGL") && enableExtension("WEBGL_debug_renderer_info")
                ? gl.getParameterString(UNMASKED_RENDERER)
                : name;
    }

    private boolean enableExtension(String name) {
        return gl.getExtension(name) != null;
    }

    @Override
    public Capabilities capabilities() {
        return capabilities;
    }

    @Override
    public int getInteger(int name) {
        return toInt(gl.getParameter(name));
    }

    @Override
    public int getError() {
        return gl.getError();
    }

    @Override
    public void flush() {
        gl.flush();
    }

    @Override
    public void finish() {
        gl.finish();
    }

    // WebGL has no labels or groups.

    @Override
    public void objectLabel(int kind, int handle, String label) {}

    @Override
    public void pushDebugGroup(String name) {}

    @Override
    public void popDebugGroup() {}
}
