package easel.gl;

import org.joml.Matrix4fc;

/** The part of {@link Gl} for uniforms. Values go to the program in use; matrices go column by column. */
public interface GlUniforms {
    /**
     * Where a uniform, an array element or a struct member is. A driver answers -1 for one that it does not have. A
     * scene's {@code Gl} throws for a name that the shaders do not declare, and accepts one that the compiler dropped.
     */
    int getUniformLocation(int program, String name);

    /** The index of a uniform block. Unknown names are treated as in {@link #getUniformLocation}. */
    int getUniformBlockIndex(int program, String name);

    /** Makes a block read from the buffer at a binding point. */
    void uniformBlockBinding(int program, int blockIndex, int binding);

    /** Sets an {@code int} or {@code bool}, or a sampler's texture unit. */
    void uniform1i(int location, int x);

    /** Sets a {@code float}. */
    void uniform1f(int location, float x);

    /** Sets a {@code vec2}. */
    void uniform2f(int location, float x, float y);

    /** Sets a {@code vec3}. */
    void uniform3f(int location, float x, float y, float z);

    /** Sets a {@code vec4}. */
    void uniform4f(int location, float x, float y, float z, float w);

    /** Any {@code glUniform*fv} or {@code glUniformMatrix*fv}, chosen by type, with the first {@code length} floats. */
    void uniformfv(int location, GlslType type, float[] values, int length);

    /** Any {@code glUniform*iv} or {@code glUniform*uiv}, chosen by type, with the first {@code length} ints. */
    void uniformiv(int location, GlslType type, int[] values, int length);

    /** Sets one {@code float} or an array of them. */
    default void uniform1fv(int location, float[] values) {
        uniformfv(location, GlslType.FLOAT, values, values.length);
    }

    /** Sets one {@code vec2} or an array of them. */
    default void uniform2fv(int location, float[] values) {
        uniformfv(location, GlslType.VEC2, values, values.length);
    }

    /** Sets one {@code vec3} or an array of them. */
    default void uniform3fv(int location, float[] values) {
        uniformfv(location, GlslType.VEC3, values, values.length);
    }

    /** Sets one {@code vec4} or an array of them. */
    default void uniform4fv(int location, float[] values) {
        uniformfv(location, GlslType.VEC4, values, values.length);
    }

    /** Sets one {@code int} or an array of them. */
    default void uniform1iv(int location, int[] values) {
        uniformiv(location, GlslType.INT, values, values.length);
    }

    /** Sets one {@code ivec2} or an array of them. */
    default void uniform2iv(int location, int[] values) {
        uniformiv(location, GlslType.IVEC2, values, values.length);
    }

    /** Sets one {@code ivec3} or an array of them. */
    default void uniform3iv(int location, int[] values) {
        uniformiv(location, GlslType.IVEC3, values, values.length);
    }

    /** Sets one {@code ivec4} or an array of them. */
    default void uniform4iv(int location, int[] values) {
        uniformiv(location, GlslType.IVEC4, values, values.length);
    }

    /** Sets one {@code uint} or an array of them. */
    default void uniform1uiv(int location, int[] values) {
        uniformiv(location, GlslType.UINT, values, values.length);
    }

    /** Sets one {@code uvec2} or an array of them. */
    default void uniform2uiv(int location, int[] values) {
        uniformiv(location, GlslType.UVEC2, values, values.length);
    }

    /** Sets one {@code uvec3} or an array of them. */
    default void uniform3uiv(int location, int[] values) {
        uniformiv(location, GlslType.UVEC3, values, values.length);
    }

    /** Sets one {@code uvec4} or an array of them. */
    default void uniform4uiv(int location, int[] values) {
        uniformiv(location, GlslType.UVEC4, values, values.length);
    }

    /** Sets one {@code mat2} or an array of them. */
    default void uniformMatrix2fv(int location, float[] values) {
        uniformfv(location, GlslType.MAT2, values, values.length);
    }

    /** Sets one {@code mat3} or an array of them. */
    default void uniformMatrix3fv(int location, float[] values) {
        uniformfv(location, GlslType.MAT3, values, values.length);
    }

    /** Sets one {@code mat4} or an array of them. */
    default void uniformMatrix4fv(int location, float[] values) {
        uniformfv(location, GlslType.MAT4, values, values.length);
    }

    /** Sets one {@code mat4} from a JOML matrix. */
    default void uniformMatrix4fv(int location, Matrix4fc matrix) {
        uniformMatrix4fv(location, matrix.get(new float[16]));
    }
}
