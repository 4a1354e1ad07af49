package easel.web.gl;

import easel.gl.GlRenderState;

/** Render state on WebGL2. */
abstract class WebRenderState extends WebFramebuffers implements GlRenderState {
    WebRenderState(WebGl2Context gl) {
        super(gl);
    }

    @Override
    public final void enable(int capability) {
        gl.enable(capability);
    }

    @Override
    public final void disable(int capability) {
        gl.disable(capability);
    }

    @Override
    public final void viewport(int x, int y, int width, int height) {
        gl.viewport(x, y, width, height);
    }

    @Override
    public final void scissor(int x, int y, int width, int height) {
        gl.scissor(x, y, width, height);
    }

    @Override
    public final void cullFace(int face) {
        gl.cullFace(face);
    }

    @Override
    public final void frontFace(int winding) {
        gl.frontFace(winding);
    }

    @Override
    public final void depthFunc(int comparison) {
        gl.depthFunc(comparison);
    }

    @Override
    public final void depthMask(boolean write) {
        gl.depthMask(write);
    }

    @Override
    public final void depthRangef(float near, float far) {
        gl.depthRange(near, far);
    }

    @Override
    public final void polygonOffset(float factor, float units) {
        gl.polygonOffset(factor, units);
    }

    @Override
    public final void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        gl.colorMask(red, green, blue, alpha);
    }

    @Override
    public final void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha) {
        gl.blendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
    }

    @Override
    public final void blendEquationSeparate(int color, int alpha) {
        gl.blendEquationSeparate(color, alpha);
    }

    @Override
    public final void blendColor(float red, float green, float blue, float alpha) {
        gl.blendColor(red, green, blue, alpha);
    }

    @Override
    public final void stencilFuncSeparate(int face, int comparison, int reference, int mask) {
        gl.stencilFuncSeparate(face, comparison, reference, mask);
    }

    @Override
    public final void stencilOpSeparate(int face, int stencilFail, int depthFail, int pass) {
        gl.stencilOpSeparate(face, stencilFail, depthFail, pass);
    }

    @Override
    public final void stencilMaskSeparate(int face, int mask) {
        gl.stencilMaskSeparate(face, mask);
    }
}
