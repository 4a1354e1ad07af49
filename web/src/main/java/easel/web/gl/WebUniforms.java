package easel.web.gl;

import easel.gl.Gl;
import easel.gl.GlUniforms;
import easel.gl.GlslType;
import easel.gl.Scalar;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** Uniforms on WebGL2. */
abstract class WebUniforms extends WebPrograms implements GlUniforms {
    WebUniforms(WebGl2Context gl) {
        super(gl);
    }

    @Override
    public final int getUniformLocation(int program, String name) {
        return locations.find(program, name, gl.getUniformLocation(objects.get(program), name));
    }

    @Override
    public final int getUniformBlockIndex(int program, String name) {
        return toUnsigned(JSNumber.valueOf(gl.getUniformBlockIndex(objects.get(program), name)));
    }

    @Override
    public final void uniformBlockBinding(int program, int blockIndex, int binding) {
        gl.uniformBlockBinding(objects.get(program), blockIndex, binding);
    }

    @Override
    public final void uniform1i(int location, int x) {
        gl.uniform1i(places.get(location + 1), x);
    }

    @Override
    public final void uniform1f(int location, float x) {
        gl.uniform1f(places.get(location + 1), x);
    }

    @Override
    public final void uniform2f(int location, float x, float y) {
        gl.uniform2f(places.get(location + 1), x, y);
    }

    @Override
    public final void uniform3f(int location, float x, float y, float z) {
        gl.uniform3f(places.get(location + 1), x, y, z);
    }

    @Override
    public final void uniform4f(int location, float x, float y, float z, float w) {
        gl.uniform4f(places.get(location + 1), x, y, z, w);
    }

    @Override
    public final void uniformMatrix4fv(int location, float[] values) {
        gl.uniformMatrix4fv(places.get(location + 1), false, Float32Array.fromJavaArray(values));
    }

    @Override
    public final void uniformfv(int location, GlslType type, float[] values, int length) {
        WebGLUniformLocation place = places.get(location + 1);
        Float32Array data = Float32Array.fromJavaArray(values);
        switch (type.glConstant()) {
            case Gl.FLOAT_MAT4 -> gl.uniformMatrix4fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT3 -> gl.uniformMatrix3fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT2 -> gl.uniformMatrix2fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT2X3 -> gl.uniformMatrix2x3fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT2X4 -> gl.uniformMatrix2x4fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT3X2 -> gl.uniformMatrix3x2fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT3X4 -> gl.uniformMatrix3x4fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT4X2 -> gl.uniformMatrix4x2fv(place, false, data, 0, length);
            case Gl.FLOAT_MAT4X3 -> gl.uniformMatrix4x3fv(place, false, data, 0, length);
            case Gl.FLOAT_VEC4, Gl.BOOL_VEC4 -> gl.uniform4fv(place, data, 0, length);
            case Gl.FLOAT_VEC3, Gl.BOOL_VEC3 -> gl.uniform3fv(place, data, 0, length);
            case Gl.FLOAT_VEC2, Gl.BOOL_VEC2 -> gl.uniform2fv(place, data, 0, length);
            default -> gl.uniform1fv(place, data, 0, length);
        }
    }

    @Override
    public final void uniformiv(int location, GlslType type, int[] values, int length) {
        WebGLUniformLocation place = places.get(location + 1);
        ArrayBufferView data =
                type.scalar() == Scalar.UINT ? arrays.as(Gl.UNSIGNED_INT, values) : Int32Array.fromJavaArray(values);
        switch (type.glConstant()) {
            case Gl.UNSIGNED_INT_VEC4 -> gl.uniform4uiv(place, data, 0, length);
            case Gl.UNSIGNED_INT_VEC3 -> gl.uniform3uiv(place, data, 0, length);
            case Gl.UNSIGNED_INT_VEC2 -> gl.uniform2uiv(place, data, 0, length);
            case Gl.UNSIGNED_INT -> gl.uniform1uiv(place, data, 0, length);
            case Gl.INT_VEC4, Gl.BOOL_VEC4 -> gl.uniform4iv(place, data, 0, length);
            case Gl.INT_VEC3, Gl.BOOL_VEC3 -> gl.uniform3iv(place, data, 0, length);
            case Gl.INT_VEC2, Gl.BOOL_VEC2 -> gl.uniform2iv(place, data, 0, length);
            default -> gl.uniform1iv(place, data, 0, length);
        }
    }
}
