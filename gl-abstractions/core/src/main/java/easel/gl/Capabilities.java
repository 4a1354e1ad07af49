package easel.gl;

/**
 * What a GPU is, and what it can do beyond ES 3.0.
 *
 * @param renderer the GPU's name, as the driver gives it
 * @param version the driver's version string
 * @param floatTargets whether float formats can be drawn to (EXT_color_buffer_float)
 * @param timerQueries whether {@code TIME_ELAPSED} queries work (EXT_disjoint_timer_query)
 * @param maxAnisotropy the most anisotropy that a texture can have; 1 where there is none
 */
public record Capabilities(
        String renderer, String version, boolean floatTargets, boolean timerQueries, float maxAnisotropy) {}
