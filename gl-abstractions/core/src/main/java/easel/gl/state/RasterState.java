package easel.gl.state;

import easel.gl.Gl;
import org.jspecify.annotations.Nullable;

/** The settings of the fixed stages, starting from GL's defaults. */
public final class RasterState {
    /** Bits of {@link #enabled}. */
    public static final int BLEND = 1;

    public static final int CULL_FACE = 2;
    public static final int DEPTH_TEST = 4;
    public static final int STENCIL_TEST = 8;
    public static final int SCISSOR_TEST = 16;
    public static final int POLYGON_OFFSET_FILL = 32;
    public static final int SAMPLE_ALPHA_TO_COVERAGE = 64;
    public static final int RASTERIZER_DISCARD = 128;

    public int enabled;
    /** x, y, width and height. A width of -1 stands for the driver's initial rectangle, which is its surface. */
    public final int[] viewport = {0, 0, -1, -1};

    public final int[] scissor = {0, 0, -1, -1};
    /** The framebuffer that was being drawn to when the viewport was last set. */
    public @Nullable FramebufferState viewportSetFor;

    public int cullFace = Gl.BACK;
    public int frontFace = Gl.CCW;
    public int depthFunc = Gl.LESS;
    public boolean depthMask = true;
    public float depthNear;
    public float depthFar = 1;
    public float offsetFactor;
    public float offsetUnits;
    /** Bits 0 to 3 stand for red, green, blue and alpha. */
    public int colorMask = 15;
    /** Source color, target color, source alpha and target alpha. */
    public final int[] blendFactors = {Gl.ONE, Gl.ZERO, Gl.ONE, Gl.ZERO};

    public int colorEquation = Gl.FUNC_ADD;
    public int alphaEquation = Gl.FUNC_ADD;
    public final float[] blendColor = new float[4];
    public final StencilFace front = new StencilFace();
    public final StencilFace back = new StencilFace();

    public final float[] clearColor = new float[4];
    public float clearDepth = 1;
    public int clearStencil;

    /** Whether the stage with this bit is on. */
    public boolean isOn(int bit) {
        return (enabled & bit) != 0;
    }
}
