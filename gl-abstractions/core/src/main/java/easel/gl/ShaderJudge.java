package easel.gl;

/** Gives a browser's verdict on shaders made from strings, on platforms whose own compiler would let more through. */
public interface ShaderJudge {
    /**
     * Judges one stage, exactly as it is written.
     *
     * @throws EaselException for {@link Rule#SHADER_COMPILE}, if WebGL2 would refuse it
     */
    ShaderCode compile(String name, int stage, String source);

    /**
     * Judges two stages as a pair.
     *
     * @throws EaselException for {@link Rule#PROGRAM_LINK}, if WebGL2 would not link them
     */
    void link(ShaderCode vertex, ShaderCode fragment);
}
