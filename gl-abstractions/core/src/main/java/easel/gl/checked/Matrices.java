package easel.gl.checked;

import easel.gl.DataTypes;
import easel.gl.state.UniformLocation;
import org.joml.Matrix4fc;

/** A {@code mat4} against its mirrored floats. Every draw comes through here, so the elements are written out. */
final class Matrices {
    private Matrices() {}

    /** Gives a matrix a mark, which it bears until it changes. Only the compiler plugin can, for a browser. */
    static int mark(Matrix4fc m) {
        return UniformLocation.NO_MARK;
    }

    static boolean bears(Matrix4fc m, int mark) {
        return false;
    }

    /** The translation is compared first, as it is the likeliest to differ. */
    static boolean equal(Matrix4fc m, float[] floats) {
        return floats[12] == DataTypes.asStored(m.m30())
                && floats[13] == DataTypes.asStored(m.m31())
                && floats[14] == DataTypes.asStored(m.m32())
                && floats[0] == DataTypes.asStored(m.m00())
                && floats[1] == DataTypes.asStored(m.m01())
                && floats[2] == DataTypes.asStored(m.m02())
                && floats[3] == DataTypes.asStored(m.m03())
                && floats[4] == DataTypes.asStored(m.m10())
                && floats[5] == DataTypes.asStored(m.m11())
                && floats[6] == DataTypes.asStored(m.m12())
                && floats[7] == DataTypes.asStored(m.m13())
                && floats[8] == DataTypes.asStored(m.m20())
                && floats[9] == DataTypes.asStored(m.m21())
                && floats[10] == DataTypes.asStored(m.m22())
                && floats[11] == DataTypes.asStored(m.m23())
                && floats[15] == DataTypes.asStored(m.m33());
    }

    /** Copies a matrix, unless it may hold NaN or only zeros, for which there are rules. */
    static boolean copyIfPlain(Matrix4fc m, float[] floats) {
        float first = m.m00() + m.m01() + m.m02() + m.m03();
        float second = m.m10() + m.m11() + m.m12() + m.m13();
        float third = m.m20() + m.m21() + m.m22() + m.m23();
        float fourth = m.m30() + m.m31() + m.m32() + m.m33();
        // Any NaN comes through. TeaVM would join a sum of sums into one long chain, but keeps differences apart.
        if (Float.isNaN((first - second) - (third - fourth)) || (m.m33() == 0 && m.m23() == 0)) {
            return false;
        }
        floats[0] = m.m00();
        floats[1] = m.m01();
        floats[2] = m.m02();
        floats[3] = m.m03();
        floats[4] = m.m10();
        floats[5] = m.m11();
        floats[6] = m.m12();
        floats[7] = m.m13();
        floats[8] = m.m20();
        floats[9] = m.m21();
        floats[10] = m.m22();
        floats[11] = m.m23();
        floats[12] = m.m30();
        floats[13] = m.m31();
        floats[14] = m.m32();
        floats[15] = m.m33();
        return true;
    }
}
