package easel.gl;

/**
 * What a GPU is, and what it can do beyond ES 3.0.
 *
 * @param renderer the GPU's name, as the driver gives it
 * @param version the driver's version string
 * @param floatTargets whether float formats can be drawn to (EXT_color_buffer_float)
 * @param floatFiltering whether 32-bit float textures can be filtered (OES_texture_float_linear)
 * @param floatBlending whether 32-bit float targets can be blended into (EXT_float_blend)
 * @param timerQueries whether {@code TIME_ELAPSED} queries work (EXT_disjoint_timer_query)
 * @param maxAnisotropy the most anisotropy that a texture can have; 1 where there is none
 */
public record Capabilities(
        String renderer,
        String version,
        boolean floatTargets,
        boolean floatFiltering,
        boolean floatBlending,
        boolean timerQueries,
        float maxAnisotropy) {}
