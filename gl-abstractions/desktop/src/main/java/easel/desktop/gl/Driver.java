package easel.desktop.gl;

import easel.gl.Capabilities;
import java.util.HashSet;
import java.util.Set;
import org.lwjgl.opengles.GLES;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.opengles.GLESCapabilities;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * The driver behind one context: its functions, and where it differs from WebGL2.
 *
 * @param functions finds its functions by name
 * @param bindings LWJGL's table of those functions
 * @param capabilities what scenes are told
 * @param isCore whether the context is desktop OpenGL, not ES
 * @param takesEs3 whether it takes ES 3.0's shaders and constants as they are
 * @param switchesSrgb whether sRGB encoding is something to turn on and off
 * @param hasDebugOutput whether it has KHR_debug
 */
public record Driver(
        FunctionProvider functions,
        GLESCapabilities bindings,
        Capabilities capabilities,
        boolean isCore,
        boolean takesEs3,
        boolean switchesSrgb,
        boolean hasDebugOutput) {
    private static final int MAX_TEXTURE_MAX_ANISOTROPY = 0x84FF;

    /**
     * Points LWJGL's ES bindings at the current context, and asks what it can do.
     *
     * @param only41 whether to do without all that OpenGL 4.1 on macOS lacks, even if this driver has it
     */
    public static Driver ofCurrentContext(FunctionProvider functions, boolean isCore, boolean only41) {
        loadBindings();
        GLES.destroy();
        GLES.create(isCore ? withoutKhrSuffix(functions) : functions);
        GLESCapabilities bindings = GLES.createCapabilities();

        Set<String> extensions = new HashSet<>();
        for (int i = GLES30.glGetInteger(GLES30.GL_NUM_EXTENSIONS) - 1; i >= 0; i--) {
            extensions.add(GLES30.glGetStringi(GLES30.GL_EXTENSIONS, i));
        }
        boolean anisotropic = extensions.contains("GL_EXT_texture_filter_anisotropic")
                || extensions.contains("GL_ARB_texture_filter_anisotropic");
        Capabilities capabilities = new Capabilities(
                String.valueOf(GLES30.glGetString(GLES30.GL_RENDERER)),
                String.valueOf(GLES30.glGetString(GLES30.GL_VERSION)),
                isCore || extensions.contains("GL_EXT_color_buffer_float"),
                isCore || extensions.contains("GL_EXT_disjoint_timer_query"),
                anisotropic ? GLES30.glGetFloat(MAX_TEXTURE_MAX_ANISOTROPY) : 1);
        return new Driver(
                functions,
                bindings,
                capabilities,
                isCore,
                !isCore || (!only41 && extensions.contains("GL_ARB_ES3_compatibility")),
                isCore || extensions.contains("GL_EXT_sRGB_write_control"),
                !only41 && extensions.contains("GL_KHR_debug"));
    }

    /** Loads LWJGL's native code. That takes a while and needs no context, so another thread can do it ahead. */
    public static void loadBindings() {
        Configuration.OPENGLES_EXPLICIT_INIT.set(true);
        GLES.getFunctionProvider();
        MemoryStack.stackGet();
    }

    /** KHR_debug's functions end in KHR on ES, and have no suffix on desktop OpenGL. */
    private static FunctionProvider withoutKhrSuffix(FunctionProvider functions) {
        return nullTerminated -> {
            String name = MemoryUtil.memASCII(MemoryUtil.memAddress(nullTerminated));
            return name.endsWith("KHR")
                    ? functions.getFunctionAddress(name.substring(0, name.length() - 3))
                    : functions.getFunctionAddress(nullTerminated);
        };
    }

    static void setEnabled(int capability, boolean enabled) {
        if (enabled) {
            GLES30.glEnable(capability);
        } else {
            GLES30.glDisable(capability);
        }
    }
}
