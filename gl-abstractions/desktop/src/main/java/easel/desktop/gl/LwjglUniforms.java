package easel.desktop.gl;

import easel.gl.GlslType;
import easel.shaders.language.DesktopNames;
import org.lwjgl.opengles.GLES30;

/** Uniforms. Arrays go through native memory, since LWJGL's array overloads have JNI copy them there and back. */
abstract class LwjglUniforms extends LwjglPrograms {
    LwjglUniforms(Driver driver) {
        super(driver);
    }

    @Override
    public final int getUniformLocation(int program, String name) {
        return GLES30.glGetUniformLocation(program, DesktopNames.toDriver(name));
    }

    @Override
    public final int getUniformBlockIndex(int program, String name) {
        return GLES30.glGetUniformBlockIndex(program, DesktopNames.toDriver(name));
    }

    @Override
    public final void uniformBlockBinding(int program, int blockIndex, int binding) {
        GLES30.glUniformBlockBinding(program, blockIndex, binding);
    }

    @Override
    public final void uniform1i(int location, int x) {
        GLES30.glUniform1i(location, x);
    }

    @Override
    public final void uniform1f(int location, float x) {
        GLES30.glUniform1f(location, x);
    }

    @Override
    public final void uniform2f(int location, float x, float y) {
        GLES30.glUniform2f(location, x, y);
    }

    @Override
    public final void uniform3f(int location, float x, float y, float z) {
        GLES30.glUniform3f(location, x, y, z);
    }

    @Override
    public final void uniform4f(int location, float x, float y, float z, float w) {
        GLES30.glUniform4f(location, x, y, z, w);
    }

    /** The commonest stands apart, so that it is short enough to be inlined. */
    @Override
    public final void uniformMatrix4fv(int location, float[] values) {
        GLES30.nglUniformMatrix4fv(location, values.length / 16, false, transfer.holding(values, values.length));
    }

    @Override
    public final void uniformfv(int location, GlslType type, float[] values, int length) {
        long data = transfer.holding(values, length);
        switch (type) {
            case FLOAT, BOOL -> GLES30.nglUniform1fv(location, length, data);
            case VEC2, BVEC2 -> GLES30.nglUniform2fv(location, length / 2, data);
            case VEC3, BVEC3 -> GLES30.nglUniform3fv(location, length / 3, data);
            case VEC4, BVEC4 -> GLES30.nglUniform4fv(location, length / 4, data);
            case MAT2 -> GLES30.nglUniformMatrix2fv(location, length / 4, false, data);
            case MAT2X3 -> GLES30.nglUniformMatrix2x3fv(location, length / 6, false, data);
            case MAT2X4 -> GLES30.nglUniformMatrix2x4fv(location, length / 8, false, data);
            case MAT3X2 -> GLES30.nglUniformMatrix3x2fv(location, length / 6, false, data);
            case MAT3 -> GLES30.nglUniformMatrix3fv(location, length / 9, false, data);
            case MAT3X4 -> GLES30.nglUniformMatrix3x4fv(location, length / 12, false, data);
            case MAT4X2 -> GLES30.nglUniformMatrix4x2fv(location, length / 8, false, data);
            case MAT4X3 -> GLES30.nglUniformMatrix4x3fv(location, length / 12, false, data);
            case MAT4 -> GLES30.nglUniformMatrix4fv(location, length / 16, false, data);
            default -> throw new IllegalArgumentException(type + " is not made of floats");
        }
    }

    @Override
    public final void uniformiv(int location, GlslType type, int[] values, int length) {
        long data = transfer.holding(values, 0, length);
        switch (type) {
            case UINT -> GLES30.nglUniform1uiv(location, length, data);
            case UVEC2 -> GLES30.nglUniform2uiv(location, length / 2, data);
            case UVEC3 -> GLES30.nglUniform3uiv(location, length / 3, data);
            case UVEC4 -> GLES30.nglUniform4uiv(location, length / 4, data);
            case IVEC2, BVEC2 -> GLES30.nglUniform2iv(location, length / 2, data);
            case IVEC3, BVEC3 -> GLES30.nglUniform3iv(location, length / 3, data);
            case IVEC4, BVEC4 -> GLES30.nglUniform4iv(location, length / 4, data);
            default -> GLES30.nglUniform1iv(location, length, data); // An int, a bool or a sampler.
        }
    }
}
