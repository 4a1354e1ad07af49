package easel.gl;

/**
 * Validates shaders made from strings as a browser would, on platforms whose own compiler accepts more.
 *
 * @hidden
 */
public interface ShaderValidator {
    /**
     * Validates one stage, exactly as it is written.
     *
     * @throws EaselException for {@link Rule#SHADER_COMPILE}, if WebGL2 would refuse it
     */
    ShaderCode compile(String name, int stage, String source);

    /**
     * Validates two stages as a pair.
     *
     * @throws EaselException for {@link Rule#PROGRAM_LINK}, if WebGL2 would not link them
     */
    void link(ShaderCode vertex, ShaderCode fragment);
}
