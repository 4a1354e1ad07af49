package easel.debug;

import easel.gl.Gl;

/** Turns the calls on the fixed stages into values. */
abstract class TapRenderState extends TapFramebuffers {
    TapRenderState(Gl driver) {
        super(driver);
    }

    @Override
    public final void enable(int capability) {
        send("enable", "e", (gl, handles) -> gl.enable(capability), capability);
    }

    @Override
    public final void disable(int capability) {
        send("disable", "e", (gl, handles) -> gl.disable(capability), capability);
    }

    @Override
    public final void viewport(int x, int y, int width, int height) {
        send("viewport", "iiii", (gl, handles) -> gl.viewport(x, y, width, height), x, y, width, height);
    }

    @Override
    public final void scissor(int x, int y, int width, int height) {
        send("scissor", "iiii", (gl, handles) -> gl.scissor(x, y, width, height), x, y, width, height);
    }

    @Override
    public final void cullFace(int face) {
        send("cullFace", "e", (gl, handles) -> gl.cullFace(face), face);
    }

    @Override
    public final void frontFace(int winding) {
        send("frontFace", "e", (gl, handles) -> gl.frontFace(winding), winding);
    }

    @Override
    public final void depthFunc(int comparison) {
        send("depthFunc", "e", (gl, handles) -> gl.depthFunc(comparison), comparison);
    }

    @Override
    public final void depthMask(boolean write) {
        send("depthMask", "i", (gl, handles) -> gl.depthMask(write), write);
    }

    @Override
    public final void depthRangef(float near, float far) {
        send("depthRangef", "ii", (gl, handles) -> gl.depthRangef(near, far), near, far);
    }

    @Override
    public final void polygonOffset(float factor, float units) {
        send("polygonOffset", "ii", (gl, handles) -> gl.polygonOffset(factor, units), factor, units);
    }

    @Override
    public final void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        send("colorMask", "iiii", (gl, handles) -> gl.colorMask(red, green, blue, alpha), red, green, blue, alpha);
    }

    @Override
    public final void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha) {
        send(
                "blendFuncSeparate",
                "kkkk",
                (gl, handles) -> gl.blendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha),
                sourceColor,
                targetColor,
                sourceAlpha,
                targetAlpha);
    }

    @Override
    public final void blendEquationSeparate(int color, int alpha) {
        send("blendEquationSeparate", "ee", (gl, handles) -> gl.blendEquationSeparate(color, alpha), color, alpha);
    }

    @Override
    public final void blendColor(float red, float green, float blue, float alpha) {
        send("blendColor", "iiii", (gl, handles) -> gl.blendColor(red, green, blue, alpha), red, green, blue, alpha);
    }

    @Override
    public final void stencilFuncSeparate(int face, int comparison, int reference, int mask) {
        send(
                "stencilFuncSeparate",
                "eeix",
                (gl, handles) -> gl.stencilFuncSeparate(face, comparison, reference, mask),
                face,
                comparison,
                reference,
                mask);
    }

    @Override
    public final void stencilOpSeparate(int face, int stencilFail, int depthFail, int pass) {
        send(
                "stencilOpSeparate",
                "ekkk",
                (gl, handles) -> gl.stencilOpSeparate(face, stencilFail, depthFail, pass),
                face,
                stencilFail,
                depthFail,
                pass);
    }

    @Override
    public final void stencilMaskSeparate(int face, int mask) {
        send("stencilMaskSeparate", "ex", (gl, handles) -> gl.stencilMaskSeparate(face, mask), face, mask);
    }
}
