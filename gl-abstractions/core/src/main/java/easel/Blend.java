package easel;

import easel.gl.Gl;

/**
 * How a fragment's color joins what is already there: {@code source * sourceFactor + target * targetFactor}, or another
 * equation. The fields are GL's constants, as {@code glBlendFuncSeparate} and {@code glBlendEquation} take them.
 */
public record Blend(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha, int equation) {
    /** Covers what is behind by the fragment's alpha. */
    public static final Blend ALPHA =
            new Blend(Gl.SRC_ALPHA, Gl.ONE_MINUS_SRC_ALPHA, Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA, Gl.FUNC_ADD);
    /** As {@link #ALPHA}, for colors that are already multiplied by their alpha. */
    public static final Blend PREMULTIPLIED = of(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
    /** Adds light. */
    public static final Blend ADD = of(Gl.ONE, Gl.ONE);
    /** Tints what is behind, like colored glass. */
    public static final Blend MULTIPLY = of(Gl.DST_COLOR, Gl.ZERO);

    /** A sum with the same two factors for color and alpha. */
    public static Blend of(int sourceFactor, int targetFactor) {
        return new Blend(sourceFactor, targetFactor, sourceFactor, targetFactor, Gl.FUNC_ADD);
    }
}
