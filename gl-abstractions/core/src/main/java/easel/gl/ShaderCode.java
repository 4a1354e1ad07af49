package easel.gl;

import java.util.List;

/**
 * One validated stage, with all that it declares, used or not. A driver reports only what it kept, and drivers differ.
 *
 * @param name what messages call it, usually its file
 * @param stage {@code VERTEX_SHADER} or {@code FRAGMENT_SHADER}
 * @param source the GLSL ES 3.00 text to hand to the driver, with includes and defines in place
 * @param uniforms the uniforms outside blocks
 * @param blocks the uniform blocks; an array of blocks is listed one by one, as {@code Lights[0]}
 * @param inputs a vertex stage's inputs; empty for a fragment stage
 * @param outputs a fragment stage's outputs, each with its location; empty for a vertex stage
 * @param used the names of the uniforms, inputs and outputs that {@code main} leads to, a struct by its own name. A
 *     browser keeps these, whatever becomes of their values, so the rules hold them to be in use on every driver.
 * @param lowpSamplers the names of the samplers whose precision is {@code lowp}, as in {@code uniforms}
 */
public record ShaderCode(
        String name,
        int stage,
        String source,
        List<Variable> uniforms,
        List<BlockLayout> blocks,
        List<Variable> inputs,
        List<Variable> outputs,
        List<String> used,
        List<String> lowpSamplers) {
    /** A uniform that marks the stand-in for a shader that has never compiled, whose program takes any uniform. */
    public static final String STAND_IN = "easelStandIn";
}
