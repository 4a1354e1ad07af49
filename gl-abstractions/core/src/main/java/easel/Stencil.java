package easel;

import easel.gl.Gl;

/**
 * The stencil test, and what it writes: {@code glStencilFunc}, {@code glStencilOpSeparate}, {@code glStencilMask}.
 *
 * @param test when the reference passes against the stored value
 * @param reference the value that is compared, and that {@code REPLACE} writes
 * @param readMask the bits that are compared
 * @param writeMask the bits that may change
 * @param front what front faces do to the stored value
 * @param back what back faces do to it
 */
public record Stencil(Compare test, int reference, int readMask, int writeMask, Operations front, Operations back) {
    /** What happens to the stored value after each outcome: {@code Gl.KEEP}, {@code Gl.REPLACE} and so on. */
    public record Operations(int stencilFail, int depthFail, int pass) {}

    /** Writes a value wherever something is drawn. */
    public static Stencil write(int value) {
        Operations replace = new Operations(Gl.KEEP, Gl.KEEP, Gl.REPLACE);
        return new Stencil(Compare.ALWAYS, value, 0xFF, 0xFF, replace, replace);
    }

    /** Draws only where the value passes against the stored one, and writes nothing. */
    public static Stencil where(Compare test, int value) {
        Operations keep = new Operations(Gl.KEEP, Gl.KEEP, Gl.KEEP);
        return new Stencil(test, value, 0xFF, 0xFF, keep, keep);
    }

    /** The same test, with other operations. */
    public Stencil withOperations(Operations frontFaces, Operations backFaces) {
        return new Stencil(test, reference, readMask, writeMask, frontFaces, backFaces);
    }

    void applyTo(Gl gl) {
        gl.stencilFunc(test.function(), reference, readMask);
        gl.stencilMask(writeMask);
        gl.stencilOpSeparate(Gl.FRONT, front.stencilFail, front.depthFail, front.pass);
        gl.stencilOpSeparate(Gl.BACK, back.stencilFail, back.depthFail, back.pass);
    }
}
