package easel.debug.pixel;

import easel.debug.Recording;
import easel.gl.Gl;
import easel.gl.state.LinkedProgram;
import easel.gl.state.ShaderState;
import easel.shaders.run.RunnableShader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The equipment that all the draws of a frame share. */
final class Workbench {
    final Quad quad;
    final Contents contents;
    final GpuFunctions functions;
    final GpuCoverage coverage;

    private final Map<List<String>, RunnableShader> shaders = new HashMap<>();

    Workbench(Recording recording) {
        quad = new Quad(recording.replay());
        contents = new Contents(recording, quad);
        functions = new GpuFunctions(quad);
        coverage = new GpuCoverage(quad);
    }

    RunnableShader shader(LinkedProgram program, int stage) {
        boolean vertex = stage == Gl.VERTEX_SHADER;
        ShaderState shader = vertex ? program.program.vertex : program.program.fragment;
        String name = shader != null ? shader.name() : program.program.name();
        String source = vertex ? program.vertexSource : program.fragmentSource;
        return shaders.computeIfAbsent(List.of(name, source), unused -> new RunnableShader(name, stage, source));
    }

    void free() {
        contents.free();
        functions.free();
        quad.free();
    }
}
