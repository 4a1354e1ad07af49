package easel.debug.explain;

import easel.debug.MirrorCalls;
import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.Variable;
import easel.gl.state.LinkedProgram;
import java.util.HashMap;
import java.util.Map;

/** A copy of a program that captures {@code gl_Position}, and whose fragment shader is plain white. */
final class ProbeProgram {
    private static final String WHITE = """
            #version 300 es
            precision highp float;
            out vec4 color;
            void main() { color = vec4(1.0); }
            """;

    private final Gl gl;
    private final int handle;
    private final boolean linked;
    private final Map<String, Integer> locations = new HashMap<>();
    private final Map<String, Integer> blockIndices = new HashMap<>();

    ProbeProgram(Gl driver, LinkedProgram original) {
        this.gl = driver;
        handle = gl.createProgram();
        attach(Gl.VERTEX_SHADER, original.vertexSource);
        attach(Gl.FRAGMENT_SHADER, WHITE);
        for (Variable input : original.inputs) {
            gl.bindAttribLocation(handle, input.location(), input.name());
        }
        gl.transformFeedbackVaryings(handle, new String[] {"gl_Position"}, Gl.INTERLEAVED_ATTRIBS);
        gl.linkProgram(handle);
        linked = gl.getProgrami(handle, Gl.LINK_STATUS) != 0;
    }

    boolean isLinked() {
        return linked;
    }

    /** Puts it in use, with the values that the original had for a draw. */
    void use(Step.Draw draw) {
        gl.useProgram(handle);
        for (Step.UniformValue value : draw.uniforms()) {
            int location = locations.computeIfAbsent(value.uniform().name, name -> gl.getUniformLocation(handle, name));
            if (location >= 0) {
                MirrorCalls.sendUniform(value, 0, location, gl);
            }
        }
        for (Step.BlockUse use : draw.blocks()) {
            int index = blockIndices.computeIfAbsent(use.block().name, name -> gl.getUniformBlockIndex(handle, name));
            if (index >= 0) {
                gl.uniformBlockBinding(handle, index, use.binding());
            }
        }
    }

    void delete() {
        gl.deleteProgram(handle);
    }

    private void attach(int stage, String source) {
        int shader = gl.createShader(stage);
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(handle, shader);
        // The program keeps it alive.
        gl.deleteShader(shader);
    }
}
