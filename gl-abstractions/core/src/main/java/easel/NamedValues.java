package easel;

import easel.gl.GlslType;
import org.joml.Matrix3fc;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/** Something whose values are set by their GLSL names, such as {@code color} or {@code lights[2].position}. */
public interface NamedValues {
    /** The value with this name. Keeping it saves looking the name up again. */
    ShaderValue uniform(String name);

    /** Sets an {@code int}. */
    default void setInt(String name, int x) {
        uniform(name).setInt(x);
    }

    /** Sets a {@code uint}. */
    default void setUint(String name, int x) {
        uniform(name).setUint(x);
    }

    /** Sets a {@code bool}. */
    default void setBool(String name, boolean x) {
        uniform(name).setBool(x);
    }

    /** Sets a {@code float}. */
    default void setFloat(String name, float x) {
        uniform(name).setFloat(x);
    }

    /** Sets a {@code vec2}. */
    default void setVec2(String name, float x, float y) {
        uniform(name).setVec2(x, y);
    }

    /** Sets a {@code vec2}. */
    default void setVec2(String name, Vector2fc value) {
        uniform(name).setVec2(value);
    }

    /** Sets a {@code vec3}. */
    default void setVec3(String name, float x, float y, float z) {
        uniform(name).setVec3(x, y, z);
    }

    /** Sets a {@code vec3}. */
    default void setVec3(String name, Vector3fc value) {
        uniform(name).setVec3(value);
    }

    /** Sets a {@code vec4}. */
    default void setVec4(String name, float x, float y, float z, float w) {
        uniform(name).setVec4(x, y, z, w);
    }

    /** Sets a {@code vec4}. */
    default void setVec4(String name, Vector4fc value) {
        uniform(name).setVec4(value);
    }

    /** Sets a {@code mat3}. */
    default void setMat3(String name, Matrix3fc value) {
        uniform(name).setMat3(value);
    }

    /** Sets a {@code mat4}. */
    default void setMat4(String name, Matrix4fc value) {
        uniform(name).setMat4(value);
    }

    /** Sets an array of {@code int}. */
    default void setInts(String name, int[] values) {
        uniform(name).setInts(values);
    }

    /** Sets an array of {@code float}. */
    default void setFloats(String name, float[] values) {
        uniform(name).setFloats(values);
    }

    /** Sets an array of {@code vec3}. */
    default void setVec3s(String name, Vector3fc[] values) {
        uniform(name).setVec3s(values);
    }

    /** Sets an array of {@code mat4}. */
    default void setMat4s(String name, Matrix4fc[] values) {
        uniform(name).setMat4s(values);
    }

    /** Sets a value or an array of any float type, from tightly packed floats. Matrices go column by column. */
    default void set(String name, GlslType type, float[] values) {
        uniform(name).set(type, values);
    }

    /** Sets a value or an array of any integer type, from tightly packed ints. Signed ints also set booleans. */
    default void set(String name, GlslType type, int[] values) {
        uniform(name).set(type, values);
    }
}
