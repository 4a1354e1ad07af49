package easel.gl.checked;

import easel.gl.ActiveInfo;
import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.GlPrograms;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.ShaderCode;
import easel.gl.ShaderValidator;
import easel.gl.Variable;
import easel.gl.state.GlObject;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.ProgramState;
import easel.gl.state.ShaderState;
import easel.gl.state.UniformLocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checked calls of {@link GlPrograms}. */
abstract class CheckedPrograms extends CheckedTextures {
    CheckedPrograms(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final int createShader(int stage) {
        enter();
        Require.constant(
                stage == VERTEX_SHADER || stage == FRAGMENT_SHADER,
                "createShader",
                stage,
                "VERTEX_SHADER or FRAGMENT_SHADER");
        ShaderState shader = new ShaderState(stage);
        register(shader, driver.createShader(stage));
        nowExists(shader);
        return shader.handle;
    }

    @Override
    public final void deleteShader(int shader) {
        GlObject closed = retire(SHADER, shader);
        if (closed != null) {
            driver.deleteShader(closed.driverHandle);
        }
    }

    @Override
    public final void shaderSource(int handle, String source) {
        ShaderState shader = shader(handle);
        setSource(shader, source, SourceScanner.scan(shader.name(), shader.stage, source), false);
    }

    @Override
    public final void shaderSource(int handle, ShaderCode code) {
        ShaderState shader = shader(handle);
        if (code.stage() != shader.stage) {
            throw Rule.SHADER_COMPILE.broken(code.name() + " was given to a " + GlNames.of(shader.stage) + ".");
        }
        objectLabel(SHADER, handle, code.name());
        setSource(shader, code.source(), code, true);
    }

    @Override
    public final void compileShader(int handle) {
        ShaderState shader = shader(handle);
        shader.compiled = false;
        ShaderValidator validator = shader.prebuilt ? null : host.shaderValidator();
        if (validator != null) {
            shader.code = validator.compile(shader.name(), shader.stage, shader.source);
            shader.declaresUniforms = true;
        } else if (!SourceScanner.isVersion300(shader.source)) {
            // A browser would take it for GLSL ES 1.00, or refuse it without saying what to write.
            throw Rule.SHADER_COMPILE.broken(shader.name() + ":1: error: the first line must be #version 300 es");
        }
        driver.shaderSource(shader.driverHandle, shader.source);
        driver.compileShader(shader.driverHandle);
        if (driver.getShaderi(shader.driverHandle, COMPILE_STATUS) == 0) {
            throw Rule.SHADER_COMPILE.broken(
                    CompileLog.explain(shader.name(), shader.source, driver.getShaderInfoLog(shader.driverHandle)));
        }
        shader.compiled = true;
    }

    @Override
    public final int getShaderi(int shader, int name) {
        Require.constant(name == COMPILE_STATUS, "getShaderi", name, "COMPILE_STATUS");
        return shader(shader).compiled ? 1 : 0;
    }

    @Override
    public final String getShaderInfoLog(int shader) {
        return driver.getShaderInfoLog(shader(shader).driverHandle);
    }

    @Override
    public final int createProgram() {
        enter();
        ProgramState program = new ProgramState();
        register(program, driver.createProgram());
        nowExists(program);
        return program.handle;
    }

    @Override
    public final void deleteProgram(int handle) {
        if (retire(PROGRAM, handle) instanceof ProgramState program) {
            unlink(program);
            program.vertex = null;
            program.fragment = null;
            driver.deleteProgram(program.driverHandle);
        }
    }

    @Override
    public final void attachShader(int programHandle, int shaderHandle) {
        ProgramState program = program(programHandle);
        ShaderState shader = shader(shaderHandle);
        if ((shader.stage == VERTEX_SHADER ? program.vertex : program.fragment) != null) {
            throw Rule.PROGRAM_LINK.broken(
                    program + " was given a second " + GlNames.of(shader.stage) + ", " + shader + ".");
        }
        if (shader.stage == VERTEX_SHADER) {
            program.vertex = shader;
        } else {
            program.fragment = shader;
        }
        driver.attachShader(program.driverHandle, shader.driverHandle);
    }

    @Override
    public final void bindAttribLocation(int handle, int location, String name) {
        ProgramState program = program(handle);
        Require.between("bindAttribLocation", "location", location, 0, Limits.ATTRIBUTES - 1);
        if (!isIdentifier(name) || name.startsWith("gl_") || name.startsWith("webgl_") || name.startsWith("_webgl_")) {
            throw Rule.BAD_VALUE.broken("bindAttribLocation was given \"" + name + "\", which no input can be called.");
        }
        program.requestedLocations.put(name, location);
        driver.bindAttribLocation(program.driverHandle, location, name);
    }

    @Override
    public final void transformFeedbackVaryings(int handle, String[] names, int mode) {
        ProgramState program = program(handle);
        Require.constant(
                mode == INTERLEAVED_ATTRIBS || mode == SEPARATE_ATTRIBS,
                "transformFeedbackVaryings",
                mode,
                "INTERLEAVED_ATTRIBS or SEPARATE_ATTRIBS");
        Require.between(
                "transformFeedbackVaryings",
                "number of names",
                names.length,
                0,
                mode == SEPARATE_ATTRIBS ? Limits.FEEDBACK_BINDINGS : 64);
        requireNotCapturing("transformFeedbackVaryings", true);
        program.requestedCaptures = names.clone();
        program.requestedCaptureMode = mode;
        driver.transformFeedbackVaryings(program.driverHandle, names, mode);
    }

    @Override
    public final void linkProgram(int handle) {
        ProgramState program = program(handle);
        requireNotCapturing("linkProgram", true);
        ShaderState vertex = requireCompiled(program, program.vertex, "vertex");
        ShaderState fragment = requireCompiled(program, program.fragment, "fragment");
        unlink(program);
        ShaderValidator validator = vertex.prebuilt && fragment.prebuilt ? null : host.shaderValidator();
        if (validator != null && vertex.code != null && fragment.code != null) {
            validator.link(vertex.code, fragment.code);
        }
        Variable[] inputs = new Variable[Limits.ATTRIBUTES];
        if (vertex.code != null) {
            placeInputs(program, vertex.code, inputs);
        }
        driver.linkProgram(program.driverHandle);
        if (driver.getProgrami(program.driverHandle, LINK_STATUS) == 0) {
            throw Rule.PROGRAM_LINK.broken(vertex.name() + " and " + fragment.name() + ": "
                    + driver.getProgramInfoLog(program.driverHandle).trim());
        }
        program.linked = new Reflection(driver, program).read(program, vertex, fragment, inputs);
        if (mirror.program == program) {
            driver.useProgram(program.driverHandle);
        }
    }

    @Override
    public final void useProgram(int handle) {
        if (!isReady(handle)) {
            replaceProgram(handle);
        }
    }

    private void replaceProgram(int handle) {
        enter();
        ProgramState program = handle == 0 ? null : linked(handle).program;
        requireNotCapturing("useProgram", program != mirror.program);
        if (!skips(program == mirror.program) && mirror.captureMode == Mirror.NOT_CAPTURING) {
            mirror.program = program;
            changed(BINDING);
            driver.useProgram(driverHandle(program));
        }
        noteReady(handle);
    }

    @Override
    public final int getProgrami(int handle, int name) {
        if (name == LINK_STATUS) {
            return program(handle).linked == null ? 0 : 1;
        }
        boolean known = name == ACTIVE_UNIFORMS
                || name == ACTIVE_ATTRIBUTES
                || name == ACTIVE_UNIFORM_BLOCKS
                || name == TRANSFORM_FEEDBACK_VARYINGS;
        Require.constant(known, "getProgrami", name, "LINK_STATUS or a count such as ACTIVE_UNIFORMS");
        LinkedProgram linked = linked(handle);
        // Mesa counts the names that wait for the next link.
        return name == TRANSFORM_FEEDBACK_VARYINGS
                ? linked.captureCount
                : driver.getProgrami(linked.program.driverHandle, name);
    }

    @Override
    public final String getProgramInfoLog(int program) {
        return driver.getProgramInfoLog(program(program).driverHandle);
    }

    @Override
    public final ActiveInfo getActiveAttrib(int program, int index) {
        return driver.getActiveAttrib(withIndex(program, ACTIVE_ATTRIBUTES, index), index);
    }

    @Override
    public final int getAttribLocation(int program, String name) {
        for (Variable input : linked(program).inputs) {
            if (input.name().equals(name)) {
                return input.location();
            }
        }
        return -1;
    }

    @Override
    public final ActiveInfo getActiveUniform(int program, int index) {
        return driver.getActiveUniform(withIndex(program, ACTIVE_UNIFORMS, index), index);
    }

    @Override
    public final int getActiveUniformi(int program, int index, int name) {
        Require.constant(
                name >= UNIFORM_BLOCK_INDEX && name <= UNIFORM_IS_ROW_MAJOR,
                "getActiveUniformi",
                name,
                "a property such as UNIFORM_OFFSET");
        return driver.getActiveUniformi(withIndex(program, ACTIVE_UNIFORMS, index), index, name);
    }

    @Override
    public final ActiveInfo getTransformFeedbackVarying(int program, int index) {
        return driver.getTransformFeedbackVarying(withIndex(program, TRANSFORM_FEEDBACK_VARYINGS, index), index);
    }

    final LinkedProgram linked(int handle) {
        return linked(program(handle));
    }

    private static LinkedProgram linked(ProgramState program) {
        if (program.linked == null) {
            throw notLinked(program);
        }
        return program.linked;
    }

    private static EaselException notLinked(ProgramState program) {
        requireOpen(program);
        return Rule.NO_PROGRAM.broken(program + " is not linked.");
    }

    /** The program that a draw or a uniform call acts on. */
    final LinkedProgram programInUse(String call) {
        ProgramState program = mirror.program;
        if (program == null) {
            throw Rule.NO_PROGRAM.broken(call + " was called with no program in use.");
        }
        return linked(program);
    }

    final ProgramState program(int handle) {
        enter();
        return (ProgramState) find(PROGRAM, handle);
    }

    private ShaderState shader(int handle) {
        enter();
        return (ShaderState) find(SHADER, handle);
    }

    /** The driver's handle of a program whose list of this kind has such an index. */
    private int withIndex(int program, int list, int index) {
        Require.between(GlNames.of(list), "index", index, 0, getProgrami(program, list) - 1);
        return program(program).driverHandle;
    }

    private static void setSource(ShaderState shader, String source, @Nullable ShaderCode code, boolean prebuilt) {
        shader.source = source;
        shader.code = code;
        shader.prebuilt = prebuilt;
        shader.declaresUniforms = prebuilt;
        shader.compiled = false;
    }

    private static ShaderState requireCompiled(ProgramState program, @Nullable ShaderState shader, String stage) {
        if (shader == null || !shader.compiled) {
            throw Rule.PROGRAM_LINK.broken(program + " has no compiled " + stage + " shader attached.");
        }
        return shader;
    }

    /** Gives inputs that have no location the lowest free ones, in order. Left alone, each driver has its own way. */
    private void placeInputs(ProgramState program, ShaderCode vertex, Variable[] usedByLocation) {
        List<Variable> inputs = vertex.inputs();
        int taken = 0;
        for (Variable input : inputs) {
            int location = chosenLocation(program, input);
            taken |= location < 0 ? 0 : ((1 << input.type().columns()) - 1) << location;
        }

        for (Variable input : inputs) {
            int location = chosenLocation(program, input);
            if (location < 0) {
                int needed = (1 << input.type().columns()) - 1;
                location = 0;
                while (location < Limits.ATTRIBUTES - 1 && (taken & (needed << location)) != 0) {
                    location++;
                }
                taken |= needed << location;
                driver.bindAttribLocation(program.driverHandle, location, input.name());
            }
            if (vertex.used().contains(input.name())) {
                Reflection.place(program, new Variable(input.name(), input.type(), 0, location), usedByLocation);
            }
        }
    }

    private static int chosenLocation(ProgramState program, Variable input) {
        return input.location() >= 0 ? input.location() : program.requestedLocations.getOrDefault(input.name(), -1);
    }

    private void unlink(ProgramState program) {
        if (program.linked != null) {
            for (UniformLocation location : program.linked.locations.values()) {
                mirror.locations.close(location);
            }
            program.linked = null;
        }
        if (mirror.program == program) {
            // GL would go on drawing with the old code, and WebGL2 would not.
            driver.useProgram(0);
            noteReady(0);
            noteChange(BINDING);
        }
    }

    private static boolean isIdentifier(String name) {
        return name.length() <= 256 && name.length() > 0 && SourceScanner.isWord(name);
    }
}
