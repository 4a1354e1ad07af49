package easel.debug;

import easel.gl.Gl;
import easel.gl.Variable;
import easel.gl.state.BlockState;
import easel.gl.state.LinkedProgram;
import java.util.HashMap;
import java.util.Map;

/** A changed copy of a program, which can stand in for it in a recorded draw. */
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

    /** One that is plain white, and captures {@code gl_Position}. With {@code sizes}, {@code gl_PointSize} follows. */
    ProbeProgram(Gl driver, LinkedProgram original, boolean sizes) {
        this(
                driver,
                original,
                original.vertexSource,
                WHITE,
                sizes ? new String[] {"gl_Position", "gl_PointSize"} : new String[] {"gl_Position"});
    }

    /** A copy with other code in its two stages, which captures these outputs. The caller deletes it. */
    public ProbeProgram(Gl driver, LinkedProgram original, String vertex, String fragment, String... captures) {
        this.gl = driver;
        handle = gl.createProgram();
        DriverObjects.attachShader(gl, handle, Gl.VERTEX_SHADER, vertex);
        DriverObjects.attachShader(gl, handle, Gl.FRAGMENT_SHADER, fragment);
        for (Variable input : original.inputs) {
            gl.bindAttribLocation(handle, input.location(), input.name());
        }
        if (captures.length > 0) {
            gl.transformFeedbackVaryings(handle, captures, Gl.INTERLEAVED_ATTRIBS);
        }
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
            int location = location(value.uniform().name);
            if (location >= 0) {
                MirrorCalls.sendUniform(value, 0, location, gl);
            }
        }
        for (BlockState block : draw.program().blocks) {
            // The copy may need a block that the driver dropped from the original.
            if (!block.active) {
                bind(block, block.binding);
            }
        }
        for (Step.BlockUse use : draw.blocks()) {
            bind(use.block(), use.binding());
        }
    }

    /** Where one of its uniforms is, or -1. */
    public int location(String uniform) {
        return locations.computeIfAbsent(uniform, name -> gl.getUniformLocation(handle, name));
    }

    /** Frees it. */
    public void delete() {
        gl.deleteProgram(handle);
    }

    private void bind(BlockState block, int binding) {
        int index = blockIndices.computeIfAbsent(block.name, name -> gl.getUniformBlockIndex(handle, name));
        if (index >= 0 && binding >= 0) {
            gl.uniformBlockBinding(handle, index, binding);
        }
    }
}
