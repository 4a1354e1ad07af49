package easel;

import easel.gl.Gl;

/** How vertices are joined. */
public enum Primitive {
    POINTS(Gl.POINTS),
    LINES(Gl.LINES),
    LINE_LOOP(Gl.LINE_LOOP),
    LINE_STRIP(Gl.LINE_STRIP),
    TRIANGLES(Gl.TRIANGLES),
    TRIANGLE_STRIP(Gl.TRIANGLE_STRIP),
    TRIANGLE_FAN(Gl.TRIANGLE_FAN);

    private final int mode;

    Primitive(int mode) {
        this.mode = mode;
    }

    /** GL's constant for it. */
    public int mode() {
        return mode;
    }
}
