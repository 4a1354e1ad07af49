package easel.gl;

/** The part of {@link Gl} for the fixed stages around the shaders: culling, depth, stencil and blending. */
public interface GlRenderState {
    /** Turns on a stage such as {@code DEPTH_TEST}. */
    void enable(int capability);

    /** Turns a stage off. */
    void disable(int capability);

    /** Maps clip space to a rectangle of pixels. */
    void viewport(int x, int y, int width, int height);

    /** Sets the rectangle that {@code SCISSOR_TEST} keeps. */
    void scissor(int x, int y, int width, int height);

    /** Says which side {@code CULL_FACE} drops. */
    void cullFace(int face);

    /** Says which winding, {@code CCW} or {@code CW}, is the front. */
    void frontFace(int winding);

    /** Sets the comparison of {@code DEPTH_TEST}. */
    void depthFunc(int comparison);

    /** Says whether draws and clears write depth. */
    void depthMask(boolean write);

    /** Maps clip-space depth to a part of 0 to 1. */
    void depthRangef(float near, float far);

    /** Sets the depth bias of {@code POLYGON_OFFSET_FILL}. */
    void polygonOffset(float factor, float units);

    /** Says which channels draws and clears write. */
    void colorMask(boolean red, boolean green, boolean blue, boolean alpha);

    /** Sets the factors of {@code BLEND}, for color and alpha apart. */
    void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha);

    /** Sets how the two weighted values are combined, for color and alpha apart. */
    void blendEquationSeparate(int color, int alpha);

    /** Sets the color that the {@code CONSTANT_*} factors use. */
    void blendColor(float red, float green, float blue, float alpha);

    /** Sets the comparison of {@code STENCIL_TEST} for front or back faces. */
    void stencilFuncSeparate(int face, int comparison, int reference, int mask);

    /** Says what happens to the stencil value after each outcome, for front or back faces. */
    void stencilOpSeparate(int face, int stencilFail, int depthFail, int pass);

    /** Says which stencil bits draws and clears write, for front or back faces. */
    void stencilMaskSeparate(int face, int mask);

    /** {@link #blendFuncSeparate}, alike for color and alpha. */
    default void blendFunc(int source, int target) {
        blendFuncSeparate(source, target, source, target);
    }

    /** {@link #blendEquationSeparate}, alike for color and alpha. */
    default void blendEquation(int equation) {
        blendEquationSeparate(equation, equation);
    }

    /** {@link #stencilFuncSeparate} for both faces. */
    default void stencilFunc(int comparison, int reference, int mask) {
        stencilFuncSeparate(Gl.FRONT_AND_BACK, comparison, reference, mask);
    }

    /** {@link #stencilOpSeparate} for both faces. */
    default void stencilOp(int stencilFail, int depthFail, int pass) {
        stencilOpSeparate(Gl.FRONT_AND_BACK, stencilFail, depthFail, pass);
    }

    /** {@link #stencilMaskSeparate} for both faces. */
    default void stencilMask(int mask) {
        stencilMaskSeparate(Gl.FRONT_AND_BACK, mask);
    }
}
