package easel.debug;

import easel.gl.ActiveInfo;
import easel.gl.Gl;
import easel.gl.GlslType;
import java.util.Arrays;

/** Turns the calls on programs and uniforms into values. A replay uses programs as they are, and builds none. */
abstract class TapPrograms extends TapTextures {
    TapPrograms(Gl driver) {
        super(driver);
    }

    @Override
    public final int createShader(int stage) {
        int result = driver.createShader(stage);
        note("createShader", "e=H", stage, result);
        return result;
    }

    @Override
    public final void deleteShader(int shader) {
        delete("deleteShader", "H", (gl, handles) -> gl.deleteShader(shader), shader);
    }

    @Override
    public final void shaderSource(int shader, String source) {
        driver.shaderSource(shader, source);
        note("shaderSource", "Hi", shader, source);
    }

    @Override
    public final void compileShader(int shader) {
        driver.compileShader(shader);
        note("compileShader", "H", shader);
    }

    @Override
    public final int getShaderi(int shader, int name) {
        int result = driver.getShaderi(shader, name);
        note("getShaderi", "He=i", shader, name, result);
        return result;
    }

    @Override
    public final String getShaderInfoLog(int shader) {
        String result = driver.getShaderInfoLog(shader);
        note("getShaderInfoLog", "H=i", shader, result);
        return result;
    }

    @Override
    public final int createProgram() {
        int result = driver.createProgram();
        note("createProgram", "=P", result);
        return result;
    }

    @Override
    public final void deleteProgram(int program) {
        delete("deleteProgram", "P", (gl, handles) -> gl.deleteProgram(program), program);
    }

    @Override
    public final void attachShader(int program, int shader) {
        driver.attachShader(program, shader);
        note("attachShader", "PH", program, shader);
    }

    @Override
    public final void bindAttribLocation(int program, int location, String name) {
        driver.bindAttribLocation(program, location, name);
        note("bindAttribLocation", "Pii", program, location, name);
    }

    @Override
    public final void transformFeedbackVaryings(int program, String[] names, int mode) {
        String[] copy = names.clone();
        driver.transformFeedbackVaryings(program, names, mode);
        note("transformFeedbackVaryings", "Pae", program, copy, mode);
    }

    @Override
    public final void linkProgram(int program) {
        driver.linkProgram(program);
        note("linkProgram", "P", program);
    }

    @Override
    public final void useProgram(int program) {
        send("useProgram", "P", (gl, handles) -> gl.useProgram(program), program);
    }

    @Override
    public final int getProgrami(int program, int name) {
        int result = driver.getProgrami(program, name);
        note("getProgrami", "Pe=i", program, name, result);
        return result;
    }

    @Override
    public final String getProgramInfoLog(int program) {
        String result = driver.getProgramInfoLog(program);
        note("getProgramInfoLog", "P=i", program, result);
        return result;
    }

    @Override
    public final ActiveInfo getActiveAttrib(int program, int index) {
        ActiveInfo result = driver.getActiveAttrib(program, index);
        note("getActiveAttrib", "Pi=i", program, index, result);
        return result;
    }

    @Override
    public final int getAttribLocation(int program, String name) {
        int result = driver.getAttribLocation(program, name);
        note("getAttribLocation", "Pi=i", program, name, result);
        return result;
    }

    @Override
    public final ActiveInfo getActiveUniform(int program, int index) {
        ActiveInfo result = driver.getActiveUniform(program, index);
        note("getActiveUniform", "Pi=i", program, index, result);
        return result;
    }

    @Override
    public final int getActiveUniformi(int program, int index, int name) {
        int result = driver.getActiveUniformi(program, index, name);
        note("getActiveUniformi", "Pie=i", program, index, name, result);
        return result;
    }

    @Override
    public final String getActiveUniformBlockName(int program, int blockIndex) {
        String result = driver.getActiveUniformBlockName(program, blockIndex);
        note("getActiveUniformBlockName", "Pi=i", program, blockIndex, result);
        return result;
    }

    @Override
    public final int getActiveUniformBlocki(int program, int blockIndex, int name) {
        int result = driver.getActiveUniformBlocki(program, blockIndex, name);
        note("getActiveUniformBlocki", "Pie=i", program, blockIndex, name, result);
        return result;
    }

    @Override
    public final ActiveInfo getTransformFeedbackVarying(int program, int index) {
        ActiveInfo result = driver.getTransformFeedbackVarying(program, index);
        note("getTransformFeedbackVarying", "Pi=i", program, index, result);
        return result;
    }

    @Override
    public final int getUniformLocation(int program, String name) {
        int result = driver.getUniformLocation(program, name);
        note("getUniformLocation", "Pi=i", program, name, result);
        return result;
    }

    @Override
    public final int getUniformBlockIndex(int program, String name) {
        int result = driver.getUniformBlockIndex(program, name);
        note("getUniformBlockIndex", "Pi=i", program, name, result);
        return result;
    }

    @Override
    public final void uniformBlockBinding(int program, int blockIndex, int binding) {
        send(
                "uniformBlockBinding",
                "Pbi",
                (gl, handles) -> gl.uniformBlockBinding(program, blockIndex, binding),
                program,
                blockIndex,
                binding);
    }

    @Override
    public final void uniform1i(int location, int x) {
        send("uniform1i", "ui", (gl, handles) -> gl.uniform1i(location, x), location, x);
    }

    @Override
    public final void uniform1f(int location, float x) {
        send("uniform1f", "ui", (gl, handles) -> gl.uniform1f(location, x), location, x);
    }

    @Override
    public final void uniform2f(int location, float x, float y) {
        send("uniform2f", "uii", (gl, handles) -> gl.uniform2f(location, x, y), location, x, y);
    }

    @Override
    public final void uniform3f(int location, float x, float y, float z) {
        send("uniform3f", "uiii", (gl, handles) -> gl.uniform3f(location, x, y, z), location, x, y, z);
    }

    @Override
    public final void uniform4f(int location, float x, float y, float z, float w) {
        send("uniform4f", "uiiii", (gl, handles) -> gl.uniform4f(location, x, y, z, w), location, x, y, z, w);
    }

    @Override
    public final void uniformfv(int location, GlslType type, float[] values, int length) {
        float[] copy = Arrays.copyOf(values, length);
        send("uniformfv", "ua", (gl, handles) -> gl.uniformfv(location, type, copy, length), location, copy, type);
    }

    @Override
    public final void uniformiv(int location, GlslType type, int[] values, int length) {
        int[] copy = Arrays.copyOf(values, length);
        send("uniformiv", "ua", (gl, handles) -> gl.uniformiv(location, type, copy, length), location, copy, type);
    }
}
