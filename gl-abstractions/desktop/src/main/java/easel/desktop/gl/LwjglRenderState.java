package easel.desktop.gl;

import easel.gl.Gl;
import org.lwjgl.opengles.GLES30;

/** The fixed stages. {@link LwjglGl} is built up from here, one class for each topic. */
abstract class LwjglRenderState implements Gl {
    final Driver driver;
    final DebugLabels labels;

    /** Carries arrays to and from the driver. */
    final Scratch transfer = new Scratch();

    LwjglRenderState(Driver driver) {
        this.driver = driver;
        labels = new DebugLabels(driver.hasDebugOutput());
    }

    @Override
    public final void enable(int capability) {
        GLES30.glEnable(capability);
    }

    @Override
    public final void disable(int capability) {
        GLES30.glDisable(capability);
    }

    @Override
    public final void viewport(int x, int y, int width, int height) {
        GLES30.glViewport(x, y, width, height);
    }

    @Override
    public final void scissor(int x, int y, int width, int height) {
        GLES30.glScissor(x, y, width, height);
    }

    @Override
    public final void cullFace(int face) {
        GLES30.glCullFace(face);
    }

    @Override
    public final void frontFace(int winding) {
        GLES30.glFrontFace(winding);
    }

    @Override
    public final void depthFunc(int comparison) {
        GLES30.glDepthFunc(comparison);
    }

    @Override
    public final void depthMask(boolean write) {
        GLES30.glDepthMask(write);
    }

    @Override
    public final void depthRangef(float near, float far) {
        GLES30.glDepthRangef(near, far);
    }

    @Override
    public final void polygonOffset(float factor, float units) {
        GLES30.glPolygonOffset(factor, units);
    }

    @Override
    public final void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        GLES30.glColorMask(red, green, blue, alpha);
    }

    @Override
    public final void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha) {
        GLES30.glBlendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
    }

    @Override
    public final void blendEquationSeparate(int color, int alpha) {
        GLES30.glBlendEquationSeparate(color, alpha);
    }

    @Override
    public final void blendColor(float red, float green, float blue, float alpha) {
        GLES30.glBlendColor(red, green, blue, alpha);
    }

    @Override
    public final void stencilFuncSeparate(int face, int comparison, int reference, int mask) {
        GLES30.glStencilFuncSeparate(face, comparison, reference, mask);
    }

    @Override
    public final void stencilOpSeparate(int face, int stencilFail, int depthFail, int pass) {
        GLES30.glStencilOpSeparate(face, stencilFail, depthFail, pass);
    }

    @Override
    public final void stencilMaskSeparate(int face, int mask) {
        GLES30.glStencilMaskSeparate(face, mask);
    }
}
