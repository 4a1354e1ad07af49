package easel.gl;

import org.joml.Matrix4fc;

/**
 * Compares and copies a {@code mat4}. Every draw comes through here, so the elements are written out.
 *
 * @hidden
 */
public final class Matrices {
    private Matrices() {}

    /** Whether the floats hold this matrix. The translation is compared first, as it is the likeliest to differ. */
    public static boolean equal(Matrix4fc m, float[] floats) {
        return floats[12] == m.m30()
                && floats[13] == m.m31()
                && floats[14] == m.m32()
                && floats[0] == m.m00()
                && floats[1] == m.m01()
                && floats[2] == m.m02()
                && floats[3] == m.m03()
                && floats[4] == m.m10()
                && floats[5] == m.m11()
                && floats[6] == m.m12()
                && floats[7] == m.m13()
                && floats[8] == m.m20()
                && floats[9] == m.m21()
                && floats[10] == m.m22()
                && floats[11] == m.m23()
                && floats[15] == m.m33();
    }

    /** False if it may hold NaN or only zeros, for which there are rules. */
    public static boolean isPlain(Matrix4fc m) {
        double first = ((double) m.m00() + m.m01()) + ((double) m.m02() + m.m03());
        double second = ((double) m.m10() + m.m11()) + ((double) m.m12() + m.m13());
        double third = ((double) m.m20() + m.m21()) + ((double) m.m22() + m.m23());
        double fourth = ((double) m.m30() + m.m31()) + ((double) m.m32() + m.m33());
        // Any NaN comes through. A browser adds doubles faster, since it need not round them.
        return !Double.isNaN((first + second) + (third + fourth)) && (m.m33() != 0 || m.m23() != 0);
    }

    /** Copies its floats, column by column. */
    public static void copy(Matrix4fc m, float[] floats) {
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
    }

    /** Copies its floats as their bits, column by column. */
    public static void copy(Matrix4fc m, int[] words, int first) {
        words[first] = Float.floatToRawIntBits(m.m00());
        words[first + 1] = Float.floatToRawIntBits(m.m01());
        words[first + 2] = Float.floatToRawIntBits(m.m02());
        words[first + 3] = Float.floatToRawIntBits(m.m03());
        words[first + 4] = Float.floatToRawIntBits(m.m10());
        words[first + 5] = Float.floatToRawIntBits(m.m11());
        words[first + 6] = Float.floatToRawIntBits(m.m12());
        words[first + 7] = Float.floatToRawIntBits(m.m13());
        words[first + 8] = Float.floatToRawIntBits(m.m20());
        words[first + 9] = Float.floatToRawIntBits(m.m21());
        words[first + 10] = Float.floatToRawIntBits(m.m22());
        words[first + 11] = Float.floatToRawIntBits(m.m23());
        words[first + 12] = Float.floatToRawIntBits(m.m30());
        words[first + 13] = Float.floatToRawIntBits(m.m31());
        words[first + 14] = Float.floatToRawIntBits(m.m32());
        words[first + 15] = Float.floatToRawIntBits(m.m33());
    }
}
