package easel.reload;

import easel.gl.ShaderCode;
import easel.gl.checked.CheckedGl;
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
final class ProgramTwins {
    private final CheckedGl gl;
    private final Map<ShaderState, ShaderCode> edited;
    private final Swap swap;
    private final Map<ShaderState, GlObject> stageTwins = new HashMap<>();

    ProgramTwins(CheckedGl gl, Map<ShaderState, ShaderCode> edited, Swap swap) {
        this.gl = gl;
        this.edited = edited;
        this.swap = swap;
        for (ShaderState stage : edited.keySet()) {
            // The scene may yet link it into another program.
            if (!stage.closed) {
                swap.exchangeOnCommit(stage, twinOf(stage));
            }
        }
    }

    /** Links a twin if either stage is edited, and says whether it can take the program's place. */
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
        ProgramState twin = (ProgramState) swap.twin(gl.createProgram());
        gl.objectLabel(twin.kind, twin.handle, program.name());
        gl.attachShader(twin.handle, twinOf(vertex).handle);
        gl.attachShader(twin.handle, twinOf(fragment).handle);
        for (Map.Entry<String, Integer> input : program.requestedLocations.entrySet()) {
            gl.bindAttribLocation(twin.handle, input.getValue(), input.getKey());
        }
        if (program.requestedCaptures.length > 0) {
            gl.transformFeedbackVaryings(twin.handle, program.requestedCaptures, program.requestedCaptureMode);
        }
        gl.linkProgram(twin.handle);
        LinkedProgram next = Objects.requireNonNull(twin.linked);
        if (!fits(linked, next)) {
            return false;
        }
        for (Map.Entry<String, UniformLocation> location : linked.locations.entrySet()) {
            int inDriver = gl.locate(twin.handle, location.getKey()).driverHandle;
            swap.onCommit(() -> location.getValue().driverHandle = inDriver);
        }
        swap.exchangeOnCommit(program, twin);
        swap.onCommit(() -> takeOver(linked, next));
        return true;
    }

    private GlObject twinOf(ShaderState stage) {
        GlObject twin = stageTwins.get(stage);
        if (twin == null) {
            twin = swap.twin(gl.createShader(stage.stage));
            stageTwins.put(stage, twin);
            ShaderCode code = edited.getOrDefault(stage, stage.code);
            if (stage.prebuilt && code != null) {
                gl.shaderSource(twin.handle, code);
            } else {
                gl.shaderSource(twin.handle, stage.source);
            }
            gl.compileShader(twin.handle);
        }
        return twin;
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
