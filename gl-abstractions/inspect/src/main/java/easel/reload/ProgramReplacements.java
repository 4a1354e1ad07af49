package easel.reload;

import easel.gl.Gl;
import easel.gl.ShaderCode;
import easel.gl.checked.GlTools;
import easel.gl.state.BlockState;
import easel.gl.state.GlObject;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ProgramState;
import easel.gl.state.ShaderState;
import easel.gl.state.UniformLocation;
import easel.gl.state.UniformState;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Links programs again with edited stages, keeping the mirror's records of their uniforms, which hold the values. */
final class ProgramReplacements {
    private final Gl gl;
    private final Map<ShaderState, ShaderCode> edited;
    private final Swap swap;
    private final Map<ShaderState, GlObject> stageReplacements = new HashMap<>();

    ProgramReplacements(Gl gl, Map<ShaderState, ShaderCode> edited, Swap swap) {
        this.gl = gl;
        this.edited = edited;
        this.swap = swap;
        for (ShaderState stage : edited.keySet()) {
            // The scene may yet link it into another program.
            if (!stage.closed) {
                swap.exchangeOnCommit(stage, replacementOf(stage));
            }
        }
    }

    /** Links a replacement if either stage is edited, and says whether it can take the program's place. */
    boolean prepare(ProgramState program) {
        LinkedProgram linked = program.linked;
        ShaderState vertex = program.vertex;
        ShaderState fragment = program.fragment;
        if (vertex == null || fragment == null || !(edited.containsKey(vertex) || edited.containsKey(fragment))) {
            return true;
        }
        if (linked == null) {
            return false;
        }
        ProgramState replacement = (ProgramState) swap.replacement(gl.createProgram());
        gl.objectLabel(replacement.kind, replacement.handle, program.name());
        gl.attachShader(replacement.handle, replacementOf(vertex).handle);
        gl.attachShader(replacement.handle, replacementOf(fragment).handle);
        for (Map.Entry<String, Integer> input : program.requestedLocations.entrySet()) {
            gl.bindAttribLocation(replacement.handle, input.getValue(), input.getKey());
        }
        if (program.requestedCaptures.length > 0) {
            gl.transformFeedbackVaryings(replacement.handle, program.requestedCaptures, program.requestedCaptureMode);
        }
        gl.linkProgram(replacement.handle);
        LinkedProgram next = Objects.requireNonNull(replacement.linked);
        if (!fits(linked, next)) {
            return false;
        }
        for (Map.Entry<String, UniformLocation> location : linked.locations.entrySet()) {
            int inDriver = GlTools.of(gl).locate(replacement.handle, location.getKey()).driverHandle;
            swap.onCommit(() -> location.getValue().driverHandle = inDriver);
        }
        swap.exchangeOnCommit(program, replacement);
        swap.onCommit(() -> takeOver(linked, next));
        return true;
    }

    private GlObject replacementOf(ShaderState stage) {
        GlObject replacement = stageReplacements.get(stage);
        if (replacement == null) {
            replacement = swap.replacement(gl.createShader(stage.stage));
            stageReplacements.put(stage, replacement);
            ShaderCode code = edited.getOrDefault(stage, stage.code);
            if (stage.prebuilt && code != null) {
                gl.shaderSource(replacement.handle, code);
            } else {
                gl.shaderSource(replacement.handle, stage.source);
            }
            gl.compileShader(replacement.handle);
        }
        return replacement;
    }

    /** The scene may hold a block's index, which depends on the blocks that the driver kept. */
    private static boolean fits(LinkedProgram linked, LinkedProgram next) {
        boolean fits = linked.uniformsByName.keySet().equals(next.uniformsByName.keySet())
                && Arrays.equals(linked.captureStrides, next.captureStrides)
                && linked.blocks.length == next.blocks.length;
        for (int index = 0; fits && index < linked.blocks.length; index++) {
            BlockState block = linked.blocks[index];
            fits = block.name.equals(next.blocks[index].name) && block.active == next.blocks[index].active;
        }
        return fits;
    }

    private static void takeOver(LinkedProgram linked, LinkedProgram next) {
        linked.vertexSource = next.vertexSource;
        linked.fragmentSource = next.fragmentSource;
        linked.inputs = next.inputs;
        linked.outputs = next.outputs;
        for (UniformState uniform : next.uniforms) {
            namesake(linked, uniform).activeElements = uniform.activeElements;
            namesake(linked, uniform).lowp = uniform.lowp;
        }
        linked.samplers = new UniformState[next.samplers.length];
        for (int i = 0; i < linked.samplers.length; i++) {
            linked.samplers[i] = namesake(linked, next.samplers[i]);
        }
        // The new code may use a uniform that was never set.
        linked.allSet = false;
    }

    private static UniformState namesake(LinkedProgram linked, UniformState uniform) {
        return Objects.requireNonNull(linked.uniformsByName.get(uniform.name));
    }
}
