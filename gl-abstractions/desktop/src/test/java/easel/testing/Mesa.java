package easel.testing;

import java.util.Map;

/** Settings for a {@link ChildProcess} that make Mesa act as another driver. */
public final class Mesa {
    /** Makes Mesa what macOS is: OpenGL 4.1 with no ES 3, and nothing that came from it. */
    public static final Map<String, String> LIKE_MACOS = Map.of(
            "MESA_GLES_VERSION_OVERRIDE", "2.0",
            "MESA_GL_VERSION_OVERRIDE", "4.1",
            "MESA_GLSL_VERSION_OVERRIDE", "410",
            "MESA_SHADER_CACHE_DISABLE", "true",
            "MESA_EXTENSION_OVERRIDE",
                    "-GL_ARB_ES3_compatibility -GL_ARB_ES3_1_compatibility -GL_ARB_ES3_2_compatibility");

    /** Runs GL calls on a worker thread, as NVIDIA's driver does in a window. */
    public static final Map<String, String> THREADED = Map.of("mesa_glthread", "true");

    private Mesa() {}
}
