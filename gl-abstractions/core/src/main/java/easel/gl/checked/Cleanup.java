package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.state.Limits;

/** Leaves a context as it was found, so that the next scene can start on it with a fresh mirror. */
final class Cleanup {
    private Cleanup() {}

    /** Bindings need no resetting, since deleting an object unbinds it. */
    static void resetState(Gl gl) {
        int[] stages = {
            Gl.BLEND,
            Gl.CULL_FACE,
            Gl.DEPTH_TEST,
            Gl.STENCIL_TEST,
            Gl.SCISSOR_TEST,
            Gl.POLYGON_OFFSET_FILL,
            Gl.SAMPLE_ALPHA_TO_COVERAGE,
            Gl.RASTERIZER_DISCARD
        };
        for (int stage : stages) {
            gl.disable(stage);
        }
        gl.cullFace(Gl.BACK);
        gl.frontFace(Gl.CCW);
        gl.depthFunc(Gl.LESS);
        gl.depthMask(true);
        gl.depthRangef(0, 1);
        gl.polygonOffset(0, 0);
        gl.colorMask(true, true, true, true);
        gl.blendFunc(Gl.ONE, Gl.ZERO);
        gl.blendEquation(Gl.FUNC_ADD);
        gl.blendColor(0, 0, 0, 0);
        gl.stencilFunc(Gl.ALWAYS, 0, -1);
        gl.stencilOp(Gl.KEEP, Gl.KEEP, Gl.KEEP);
        gl.stencilMask(-1);
        gl.clearColor(0, 0, 0, 0);
        gl.clearDepthf(1);
        gl.clearStencil(0);
        gl.bindVertexArray(0);
        for (int location = 0; location < Limits.ATTRIBUTES; location++) {
            gl.disableVertexAttribArray(location);
            gl.vertexAttribDivisor(location, 0);
        }
    }
}
