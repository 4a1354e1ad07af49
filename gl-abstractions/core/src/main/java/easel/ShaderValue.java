package easel;

import easel.gl.GlslType;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** One value that shaders read: a uniform, or a member of a block. Setters copy what they are given. */
public abstract class ShaderValue {
    private float[] floats = new float[4];
    private final int[] integer = new int[1];

    /** As {@link #set(GlslType, float[])}, with the first {@code length} floats. */
    public abstract void set(GlslType type, float[] values, int length);

    /** As {@link #set(GlslType, int[])}, with the first {@code length} ints. */
    public abstract void set(GlslType type, int[] values, int length);

    /** Sets an {@code int}. */
    public void setInt(int x) {
        setInteger(GlslType.INT, x);
    }

    /** Sets a {@code uint}. */
    public final void setUint(int x) {
        setInteger(GlslType.UINT, x);
    }

    /** Sets a {@code bool}. */
    public final void setBool(boolean x) {
        setInt(x ? 1 : 0);
    }

    /** Sets a {@code float}. */
    public void setFloat(float x) {
        setVector(GlslType.FLOAT, x, 0, 0, 0);
    }

    /** Sets a {@code vec2}. */
    public void setVec2(float x, float y) {
        setVector(GlslType.VEC2, x, y, 0, 0);
    }

    /** Sets a {@code vec2}. */
    public void setVec2(Vector2fc value) {
        setVec2(value.x(), value.y());
    }

    /** Sets a {@code vec3}. */
    public void setVec3(float x, float y, float z) {
        setVector(GlslType.VEC3, x, y, z, 0);
    }

    /** Sets a {@code vec3}. */
    public void setVec3(Vector3fc value) {
        setVec3(value.x(), value.y(), value.z());
    }

    /** Sets a {@code vec4}. */
    public void setVec4(float x, float y, float z, float w) {
        setVector(GlslType.VEC4, x, y, z, w);
    }

    /** Sets a {@code vec4}. */
    public void setVec4(Vector4fc value) {
        setVec4(value.x(), value.y(), value.z(), value.w());
    }

    /** Sets a {@code mat3}. */
    public final void setMat3(Matrix3fc value) {
        set(GlslType.MAT3, value.get(floats(9)), 9);
    }

    /** Sets a {@code mat4}. */
    public void setMat4(Matrix4fc value) {
        set(GlslType.MAT4, value.get(floats(16)), 16);
    }

    /** Sets an array of {@code int}. */
    public final void setInts(int[] values) {
        set(GlslType.INT, values, values.length);
    }

    /** Sets an array of {@code float}. */
    public final void setFloats(float[] values) {
        set(GlslType.FLOAT, values, values.length);
    }

    /** Sets an array of {@code vec3}. */
    public final void setVec3s(Vector3fc[] values) {
        float[] packed = floats(3 * values.length);
        for (int i = 0; i < values.length; i++) {
            packed[3 * i] = values[i].x();
            packed[3 * i + 1] = values[i].y();
            packed[3 * i + 2] = values[i].z();
        }
        set(GlslType.VEC3, packed, 3 * values.length);
    }

    /** Sets an array of {@code mat4}. */
    public final void setMat4s(Matrix4fc[] values) {
        float[] packed = floats(16 * values.length);
        for (int i = 0; i < values.length; i++) {
            values[i].get(packed, 16 * i);
        }
        set(GlslType.MAT4, packed, 16 * values.length);
    }

    /** Sets a value or an array of any float type, from tightly packed floats. Matrices go column by column. */
    public final void set(GlslType type, float[] values) {
        set(type, values, values.length);
    }

    /** Sets a value or an array of any integer type, from tightly packed ints. Signed ints also set booleans. */
    public final void set(GlslType type, int[] values) {
        set(type, values, values.length);
    }

    /** Sets a float or a vector from as many of the components as its type has. */
    void setVector(GlslType type, float x, float y, float z, float w) {
        float[] packed = floats;
        packed[0] = x;
        packed[1] = y;
        packed[2] = z;
        packed[3] = w;
        set(type, packed, type.rows());
    }

    private void setInteger(GlslType type, int x) {
        integer[0] = x;
        set(type, integer, 1);
    }

    private float[] floats(int length) {
        if (floats.length < length) {
            floats = new float[length];
        }
        return floats;
    }
}
