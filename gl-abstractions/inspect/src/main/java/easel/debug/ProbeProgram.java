package easel.debug;

import easel.gl.Gl;
import easel.gl.Variable;
import easel.gl.state.LinkedProgram;
import java.util.HashMap;
import java.util.Map;

/** A copy of a program that captures {@code gl_Position}, and whose fragment shader is plain white. */
public final class ProbeProgram {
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

    /** With {@code sizes}, it captures {@code gl_PointSize} after each position. */
    ProbeProgram(Gl driver, LinkedProgram original, boolean sizes) {
        this.gl = driver;
        handle = gl.createProgram();
        DriverObjects.attachShader(gl, handle, Gl.VERTEX_SHADER, original.vertexSource);
        DriverObjects.attachShader(gl, handle, Gl.FRAGMENT_SHADER, WHITE);
        for (Variable input : original.inputs) {
            gl.bindAttribLocation(handle, input.location(), input.name());
        }
        gl.transformFeedbackVaryings(
                handle,
                sizes ? new String[] {"gl_Position", "gl_PointSize"} : new String[] {"gl_Position"},
                Gl.INTERLEAVED_ATTRIBS);
        gl.linkProgram(handle);
        linked = gl.getProgrami(handle, Gl.LINK_STATUS) != 0;
    }

    /** Whether the driver took it. */
    public boolean isLinked() {
        return linked;
    }

    /** Puts it in use, with the values that the original had for a draw. */
    public void use(Step.Draw draw) {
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
}
