package easel;

import easel.gl.Gl;

/** What lies outside the texture coordinates 0 to 1. ES 3.0 has no border color. */
public enum Wrap {
    REPEAT(Gl.REPEAT),
    MIRROR(Gl.MIRRORED_REPEAT),
    CLAMP(Gl.CLAMP_TO_EDGE);

    private final int mode;

    Wrap(int mode) {
        this.mode = mode;
    }

    /** GL's constant for it. */
    public int mode() {
        return mode;
    }
}
