package easel.web.gl;

import easel.gl.ActiveInfo;
import easel.gl.GlPrograms;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.webgl.WebGLActiveInfo;

/** Shaders and programs on WebGL2. */
abstract class WebPrograms extends WebTextures implements GlPrograms {
    WebPrograms(WebGl2Context gl) {
        super(gl);
    }

    @Override
    public final int createShader(int stage) {
        return objects.add(gl.createShader(stage));
    }

    @Override
    public final void deleteShader(int shader) {
        gl.deleteShader(objects.remove(shader));
    }

    @Override
    public final void shaderSource(int shader, String source) {
        gl.shaderSource(objects.get(shader), source);
    }

    @Override
    public final void compileShader(int shader) {
        gl.compileShader(objects.get(shader));
    }

    @Override
    public final int getShaderi(int shader, int name) {
        return toInt(gl.getShaderParameter(objects.get(shader), name));
    }

    @Override
    public final String getShaderInfoLog(int shader) {
        return gl.getShaderInfoLog(objects.get(shader));
    }

    @Override
    public final int createProgram() {
        return objects.add(gl.createProgram());
    }

    @Override
    public final void deleteProgram(int program) {
        locations.forget(program);
        gl.deleteProgram(objects.remove(program));
    }

    @Override
    public final void attachShader(int program, int shader) {
        gl.attachShader(objects.get(program), objects.get(shader));
    }

    @Override
    public final void bindAttribLocation(int program, int location, String name) {
        gl.bindAttribLocation(objects.get(program), location, name);
    }

    @Override
    public final void transformFeedbackVaryings(int program, String[] names, int mode) {
        gl.transformFeedbackVaryings(objects.get(program), names, mode);
    }

    @Override
    public final void linkProgram(int program) {
        locations.forget(program);
        gl.linkProgram(objects.get(program));
    }

    @Override
    public final void useProgram(int program) {
        gl.useProgram(objects.get(program));
    }

    @Override
    public final int getProgrami(int program, int name) {
        return toInt(gl.getProgramParameter(objects.get(program), name));
    }

    @Override
    public final String getProgramInfoLog(int program) {
        return gl.getProgramInfoLog(objects.get(program));
    }

    @Override
    public final ActiveInfo getActiveAttrib(int program, int index) {
        return describe(gl.getActiveAttrib(objects.get(program), index));
    }

    @Override
    public final int getAttribLocation(int program, String name) {
        return gl.getAttribLocation(objects.get(program), name);
    }

    @Override
    public final ActiveInfo getActiveUniform(int program, int index) {
        return describe(gl.getActiveUniform(objects.get(program), index));
    }

    @Override
    public final int getActiveUniformi(int program, int index, int name) {
        return toInt(first(gl.getActiveUniforms(objects.get(program), new int[] {index}, name)));
    }

    @Override
    public final String getActiveUniformBlockName(int program, int blockIndex) {
        return gl.getActiveUniformBlockName(objects.get(program), blockIndex);
    }

    @Override
    public final int getActiveUniformBlocki(int program, int blockIndex, int name) {
        return toInt(gl.getActiveUniformBlockParameter(objects.get(program), blockIndex, name));
    }

    @Override
    public final ActiveInfo getTransformFeedbackVarying(int program, int index) {
        return describe(gl.getTransformFeedbackVarying(objects.get(program), index));
    }

    @JSBody(params = "list", script = "return list[0];")
    private static native JSObject first(JSObject list);

    private static ActiveInfo describe(WebGLActiveInfo info) {
        return new ActiveInfo(info.getName(), info.getType(), info.getSize());
    }
}
