package easel.shaders.language;

import java.util.List;

/**
 * A stage that compiles, and all that it shares with the other stage and with Java.
 *
 * @param kind {@code VERTEX_SHADER} or {@code FRAGMENT_SHADER}
 * @param source the text for a driver
 * @param builtInVaryings those of {@code gl_FragCoord} and its like that it uses, which take room among the varyings
 */
public record Stage(
        String name,
        int kind,
        String source,
        List<Symbol> uniforms,
        List<Symbol> blocks,
        List<Symbol> inputs,
        List<Symbol> outputs,
        List<Symbol> builtInVaryings) {}
