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
    /** The largest int that V8 keeps unboxed. A matrix never gets the same mark twice, so from here on it is compared. */
    private static final int LAST = (1 << 30) - 1;

    private MatrixMarks() {}

    /** Takes the place of {@code Matrices.mark}. A subclass is not marked, as it may keep its numbers elsewhere. */
    @Seldom
    public static void mark(Matrix4fc m, UniformLocation location) {
        if (m.getClass() == Matrix4f.class && marksGiven(m) < LAST) {
            if (read(m) == 0) {
                give(m, marksGiven(m) + 1);
            }
            location.marked = m;
            location.mark = read(m);
        }
    }

    /** Takes the place of {@code Matrices.isMarked}. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isMarked(Matrix4fc m, UniformLocation location) {
        return read(m) == location.mark && m == location.marked;
    }

    /** Any other kind of matrix gives undefined, which equals no number. Asking for its kind first costs 10 ns. */
    private static native int read(Matrix4fc m);

    private static native int marksGiven(Matrix4fc m);

    /** Sets both the mark and the count of marks given. */
    private static native void give(Matrix4fc m, int mark);
}
