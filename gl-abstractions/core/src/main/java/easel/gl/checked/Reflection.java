package easel.gl.checked;

import easel.gl.ActiveInfo;
import easel.gl.BlockLayout;
import easel.gl.Gl;
import easel.gl.GlslType;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.ShaderCode;
import easel.gl.Variable;
import easel.gl.state.BlockState;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ProgramState;
import easel.gl.state.ShaderState;
import easel.gl.state.UniformState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks a driver what a link produced, and adds what the shaders declared but the driver dropped. */
final class Reflection {
    private final Gl driver;
    private final int handle;

    Reflection(Gl driver, ProgramState program) {
        this.driver = driver;
        this.handle = program.driverHandle;
    }

    /** {@code inputs} holds, by location, those that the vertex stage is known to use. */
    LinkedProgram read(ProgramState program, ShaderState vertex, ShaderState fragment, Variable[] inputs) {
        LinkedProgram linked = new LinkedProgram(program, vertex.source, fragment.source);
        linked.knowsDeclarations = vertex.declaresUniforms && fragment.declaresUniforms;
        List<BlockState> blocks = new ArrayList<>();
        for (int i = 0; i < driver.getProgrami(handle, Gl.ACTIVE_UNIFORM_BLOCKS); i++) {
            blocks.add(new BlockState(driver.getActiveUniformBlockName(handle, i), blockSize(i), true));
        }
        addDeclared(vertex.code, linked, blocks);
        addDeclared(fragment.code, linked, blocks);
        linked.blocks = blocks.toArray(new BlockState[0]);
        readUniforms(linked);
        readInputs(linked, inputs);
        if (fragment.code != null) {
            linked.outputs = byLocation(fragment.code);
        }
        linked.captureCount = program.requestedCaptures.length;
        linked.captureStrides = readCaptures(program);
        return linked;
    }

    private int blockSize(int blockIndex) {
        return (driver.getActiveUniformBlocki(handle, blockIndex, Gl.UNIFORM_BLOCK_DATA_SIZE) + 15) & ~15;
    }

    private static void addDeclared(@Nullable ShaderCode code, LinkedProgram linked, List<BlockState> blocks) {
        if (code == null) {
            return;
        }
        for (Variable uniform : code.uniforms()) {
            UniformState state = linked.uniformsByName.get(uniform.name());
            if (state == null) {
                state = new UniformState(uniform.name(), uniform.type(), uniform.arrayLength());
                linked.add(state);
            }
            String name = uniform.name();
            state.lowp |= state.type.isSampler() && code.lowpSamplers().contains(name);
            // Passed on as an Object, it would bring the equals of all that is in any list into a page.
            String variable = SourceScanner.tokens(uniform.name()).get(0);
            if (code.used().contains(variable)) {
                state.activeElements = Math.max(1, uniform.arrayLength());
            }
        }
        for (BlockLayout layout : code.blocks()) {
            BlockState found = null;
            for (BlockState block : blocks) {
                found = block.name.equals(layout.name()) ? block : found;
            }
            if (found == null) {
                found = new BlockState(layout.name(), layout.size(), false);
                blocks.add(found);
            }
            found.declared = layout;
        }
    }

    private void readUniforms(LinkedProgram linked) {
        List<UniformState> samplers = new ArrayList<>();
        for (int i = 0; i < driver.getProgrami(handle, Gl.ACTIVE_UNIFORMS); i++) {
            ActiveInfo info = driver.getActiveUniform(handle, i);
            String name = info.baseName();
            int block = driver.getActiveUniformi(handle, i, Gl.UNIFORM_BLOCK_INDEX);
            if (block >= 0) {
                linked.blockOfMember.put(name, linked.blocks[block].name);
            } else if (!name.startsWith("gl_")) {
                UniformState uniform = linked.uniformsByName.get(name);
                if (uniform == null) {
                    uniform = new UniformState(name, GlslType.of(info.type()), info.arrayLength());
                    linked.add(uniform);
                }
                uniform.activeElements = Math.max(uniform.activeElements, info.size());
            }
        }
        for (UniformState uniform : linked.uniforms) {
            if (uniform.type.isSampler() && uniform.activeElements > 0) {
                samplers.add(uniform);
            }
        }
        linked.samplers = samplers.toArray(new UniformState[0]);
    }

    private void readInputs(LinkedProgram linked, Variable[] byLocation) {
        for (int i = 0; i < driver.getProgrami(handle, Gl.ACTIVE_ATTRIBUTES); i++) {
            ActiveInfo info = driver.getActiveAttrib(handle, i);
            if (!info.name().startsWith("gl_")) {
                int location = driver.getAttribLocation(handle, info.name());
                place(linked.program, new Variable(info.name(), GlslType.of(info.type()), 0, location), byLocation);
            }
        }
        List<Variable> inputs = new ArrayList<>();
        for (int at = 0; at < byLocation.length; at++) {
            Variable input = byLocation[at];
            if (input != null) {
                Scalar scalar = input.type().scalar();
                linked.inputKinds |= (scalar == Scalar.FLOAT ? 1 : scalar == Scalar.INT ? 2 : 3) << (2 * at);
                if (input.location() == at) {
                    inputs.add(input);
                } else {
                    linked.furtherColumns |= 1 << at;
                }
            }
        }
        linked.inputs = inputs.toArray(new Variable[0]);
    }

    static void place(ProgramState program, Variable input, Variable[] byLocation) {
        for (int at = input.location(); at < input.location() + input.type().columns(); at++) {
            if (at >= byLocation.length
                    || (byLocation[at] != null && !byLocation[at].name().equals(input.name()))) {
                throw Rule.PROGRAM_LINK.broken("input " + input.name() + " of " + program + " needs location " + at
                        + ", which "
                        + (at >= byLocation.length ? "is beyond the last, 15." : byLocation[at].name() + " has."));
            }
            byLocation[at] = input;
        }
    }

    /** To a browser, an output that is never written is not there. */
    private static @Nullable Variable[] byLocation(ShaderCode fragment) {
        @Nullable Variable[] byLocation = new Variable[Limits.COLOR_ATTACHMENTS];
        for (Variable output : fragment.outputs()) {
            int first = Math.max(0, output.location());
            for (int at = first; at < Math.min(byLocation.length, first + Math.max(1, output.arrayLength())); at++) {
                byLocation[at] = fragment.used().contains(output.name()) ? output : null;
            }
        }
        return byLocation;
    }

    private int[] readCaptures(ProgramState program) {
        int count = program.requestedCaptures.length;
        boolean interleaved = program.requestedCaptureMode == Gl.INTERLEAVED_ATTRIBS;
        int[] strides = new int[interleaved ? Math.min(1, count) : count];
        for (int i = 0; i < count; i++) {
            ActiveInfo info = driver.getTransformFeedbackVarying(handle, i);
            strides[interleaved ? 0 : i] += 4 * GlslType.of(info.type()).components() * info.size();
        }
        return strides;
    }
}
