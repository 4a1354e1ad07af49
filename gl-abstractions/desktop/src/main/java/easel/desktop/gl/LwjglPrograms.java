package easel.desktop.gl;

import static easel.shaders.language.DesktopNames.fromDriver;
import static easel.shaders.language.DesktopNames.toDriver;

import easel.gl.ActiveInfo;
import easel.shaders.language.DesktopNames;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.system.MemoryStack;

/** Shaders and programs. The driver knows their variables by {@link DesktopNames}, and no caller sees those. */
abstract class LwjglPrograms extends LwjglTextures {
    final LastShaders lastShaders = new LastShaders();
    final ShaderLoops loops = new ShaderLoops();

    LwjglPrograms(Driver driver) {
        super(driver);
    }

    @Override
    public final int createShader(int stage) {
        return GLES30.glCreateShader(stage);
    }

    @Override
    public final void deleteShader(int shader) {
        lastShaders.forget(shader);
        loops.forget(shader);
        GLES30.glDeleteShader(shader);
    }

    @Override
    public final void shaderSource(int shader, String source) {
        int stage = GLES30.glGetShaderi(shader, GLES30.GL_SHADER_TYPE);
        String text = driver.takesEs3() ? ShaderDialect.es(stage, source) : ShaderDialect.core410(stage, source);
        loops.source(shader, text);
        GLES30.glShaderSource(shader, text);
    }

    @Override
    public final void compileShader(int shader) {
        lastShaders.build(shader);
        GLES30.glCompileShader(shader);
    }

    @Override
    public final int getShaderi(int shader, int name) {
        return GLES30.glGetShaderi(shader, name);
    }

    @Override
    public final String getShaderInfoLog(int shader) {
        return fromDriver(GLES30.glGetShaderInfoLog(shader));
    }

    @Override
    public final int createProgram() {
        return GLES30.glCreateProgram();
    }

    @Override
    public final void deleteProgram(int program) {
        lastShaders.forget(program);
        loops.forget(program);
        GLES30.glDeleteProgram(program);
    }

    @Override
    public final void attachShader(int program, int shader) {
        lastShaders.attach(program, shader);
        loops.attach(program, shader);
        GLES30.glAttachShader(program, shader);
    }

    @Override
    public final void bindAttribLocation(int program, int location, String name) {
        GLES30.glBindAttribLocation(program, location, toDriver(name));
    }

    @Override
    public final void transformFeedbackVaryings(int program, String[] names, int mode) {
        GLES30.glTransformFeedbackVaryings(
                program, Arrays.stream(names).map(DesktopNames::toDriver).toArray(String[]::new), mode);
    }

    @Override
    public final void linkProgram(int program) {
        lastShaders.build(program);
        GLES30.glLinkProgram(program);
    }

    @Override
    public final void useProgram(int program) {
        if (loops.isOnTrial() && lastShaders.hasDrawn()) {
            GLES30.glFinish();
            loops.passTrial();
        }
        loops.use(program);
        lastShaders.use(program);
        GLES30.glUseProgram(program);
    }

    @Override
    public final int getProgrami(int program, int name) {
        return GLES30.glGetProgrami(program, name);
    }

    @Override
    public final String getProgramInfoLog(int program) {
        return fromDriver(GLES30.glGetProgramInfoLog(program));
    }

    @Override
    public final ActiveInfo getActiveAttrib(int program, int index) {
        return describe(GLES30::glGetActiveAttrib, program, index);
    }

    @Override
    public final int getAttribLocation(int program, String name) {
        return GLES30.glGetAttribLocation(program, toDriver(name));
    }

    @Override
    public final ActiveInfo getActiveUniform(int program, int index) {
        return describe(GLES30::glGetActiveUniform, program, index);
    }

    @Override
    public final int getActiveUniformi(int program, int index, int name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer value = stack.callocInt(1);
            GLES30.glGetActiveUniformsiv(program, stack.ints(index), name, value);
            return value.get(0);
        }
    }

    @Override
    public final String getActiveUniformBlockName(int program, int blockIndex) {
        return fromDriver(GLES30.glGetActiveUniformBlockName(program, blockIndex));
    }

    @Override
    public final int getActiveUniformBlocki(int program, int blockIndex, int name) {
        return GLES30.glGetActiveUniformBlocki(program, blockIndex, name);
    }

    @Override
    public final ActiveInfo getTransformFeedbackVarying(int program, int index) {
        return describe(GLES30::glGetTransformFeedbackVarying, program, index);
    }

    private static ActiveInfo describe(VariableQuery query, int program, int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer size = stack.callocInt(1);
            IntBuffer type = stack.callocInt(1);
            String name = query.name(program, index, size, type);
            return new ActiveInfo(fromDriver(name), type.get(0), size.get(0));
        }
    }

    private interface VariableQuery {
        String name(int program, int index, IntBuffer size, IntBuffer type);
    }
}
