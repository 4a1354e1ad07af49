package easel.web;

import easel.gl.Seldom;
import easel.gl.state.UniformLocation;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * A browser's way to know that a matrix has not changed, without reading its 16 numbers from 16 places. The compiler
 * plugin gives {@link Matrix4f} a field, the mark, which every write to an element sets to 0.
 */
public final class MatrixMarks {
    /** The largest int that V8 keeps unboxed. No mark is given twice, so from here on matrices are compared. */
    private static final int LAST = (1 << 30) - 1;

    private static int newest;

    private MatrixMarks() {}

    /** Takes the place of {@code Matrices.mark}. A subclass is not marked, as it may keep its numbers elsewhere. */
    @Seldom
    public static int mark(Matrix4fc m) {
        if (m.getClass() != Matrix4f.class || newest == LAST) {
            return UniformLocation.NO_MARK;
        }
        if (read(m) == 0) {
            write(m, ++newest);
        }
        return read(m);
    }

    /** Takes the place of {@code Matrices.bears}. */
    public static boolean bears(Matrix4fc m, int mark) {
        return read(m) == mark;
    }

    /** Any other kind of matrix gives undefined, which equals no number. Asking for its kind first costs 10 ns. */
    private static native int read(Matrix4fc m);

    private static native void write(Matrix4fc m, int mark);
}
