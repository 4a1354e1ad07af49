package easel;

import easel.gl.Gl;

/** When a new value passes against a stored one, in the depth test, the stencil test or a shadow sampler. */
public enum Compare {
    NEVER,
    LESS,
    EQUAL,
    LESS_OR_EQUAL,
    GREATER,
    NOT_EQUAL,
    GREATER_OR_EQUAL,
    ALWAYS;

    /** GL's constant for it. GL numbers the comparisons in this order. */
    @SuppressWarnings("EnumOrdinal")
    public int function() {
        return Gl.NEVER + ordinal();
    }
}
