package easel;

import easel.gl.Gl;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings of the fixed stages for one pipeline. Each draw applies all of them, so none leaks from one draw to the
 * next. A state never changes: start from a preset, and each {@code with} method gives a changed copy.
 */
public final class RenderState {
    /** No tests, no culling and no blending: for 2D, and for passes over the whole screen. */
    public static final RenderState FLAT = new RenderState();
    /** Solid 3D surfaces: depth is tested and written, and back faces are culled. */
    public static final RenderState OPAQUE = FLAT.withDepthTest(Compare.LESS).withCull(Cull.BACK);
    /** See-through surfaces: blended by alpha, with depth tested but not written. Draw them last, from far to near. */
    public static final RenderState TRANSPARENT =
            FLAT.withDepthTest(Compare.LESS).withDepthWrite(false).withBlend(Blend.ALPHA);

    /** The comparison as GL numbers it, or {@code NONE} if the test is off. */
    private int depthFunc = Gl.NONE;

    private boolean depthWrite = true;
    private int cullFace = Gl.NONE;
    private int frontFace = Gl.CCW;
    private @Nullable Blend blend;
    private @Nullable Stencil stencil;
    private boolean red = true;
    private boolean green = true;
    private boolean blue = true;
    private boolean alpha = true;
    private float offsetFactor;
    private float offsetUnits;
    private boolean alphaToCoverage;

    private final Consumer<Gl> calls = this::makeCalls;

    private RenderState() {}

    /** {@code DEPTH_TEST} and {@code glDepthFunc}. Null turns the test off, and GL then writes no depth either. */
    public RenderState withDepthTest(@Nullable Compare test) {
        RenderState copy = copy();
        copy.depthFunc = test == null ? Gl.NONE : test.function();
        return copy;
    }

    /** {@code glDepthMask}. */
    public RenderState withDepthWrite(boolean write) {
        RenderState copy = copy();
        copy.depthWrite = write;
        return copy;
    }

    /** {@code CULL_FACE} and {@code glCullFace}. */
    public RenderState withCull(Cull faces) {
        RenderState copy = copy();
        copy.cullFace = faces == Cull.NONE ? Gl.NONE : faces == Cull.BACK ? Gl.BACK : Gl.FRONT;
        return copy;
    }

    /** {@code glFrontFace}: makes clockwise the front, as a mirrored object or view needs. */
    public RenderState withClockwiseFront(boolean clockwiseFront) {
        RenderState copy = copy();
        copy.frontFace = clockwiseFront ? Gl.CW : Gl.CCW;
        return copy;
    }

    /** {@code BLEND} and its functions. Null turns blending off. */
    public RenderState withBlend(@Nullable Blend newBlend) {
        RenderState copy = copy();
        copy.blend = newBlend;
        return copy;
    }

    /** {@code STENCIL_TEST} and its functions. Null turns the test off. */
    public RenderState withStencil(@Nullable Stencil newStencil) {
        RenderState copy = copy();
        copy.stencil = newStencil;
        return copy;
    }

    /** {@code glColorMask}. */
    public RenderState withColorWrite(boolean writeRed, boolean writeGreen, boolean writeBlue, boolean writeAlpha) {
        RenderState copy = copy();
        copy.red = writeRed;
        copy.green = writeGreen;
        copy.blue = writeBlue;
        copy.alpha = writeAlpha;
        return copy;
    }

    /** {@code glPolygonOffset}: pushes depth away, by a factor of the surface's slope plus a number of least steps. */
    public RenderState withPolygonOffset(float factor, float units) {
        RenderState copy = copy();
        copy.offsetFactor = factor;
        copy.offsetUnits = units;
        return copy;
    }

    /** {@code SAMPLE_ALPHA_TO_COVERAGE}: smooths cut-out edges in a multisampled target. */
    public RenderState withAlphaToCoverage(boolean on) {
        RenderState copy = copy();
        copy.alphaToCoverage = on;
        return copy;
    }

    /** Makes the GL calls for all of its settings. Those that would change nothing never reach the driver. */
    public void applyTo(Gl gl) {
        gl.setAll(calls);
    }

    private void makeCalls(Gl gl) {
        if (depthFunc == Gl.NONE) {
            gl.disable(Gl.DEPTH_TEST);
        } else {
            gl.enable(Gl.DEPTH_TEST);
            gl.depthFunc(depthFunc);
            gl.depthMask(depthWrite);
        }
        if (cullFace == Gl.NONE) {
            gl.disable(Gl.CULL_FACE);
        } else {
            gl.enable(Gl.CULL_FACE);
            gl.cullFace(cullFace);
        }
        gl.frontFace(frontFace);
        if (blend == null) {
            gl.disable(Gl.BLEND);
        } else {
            gl.enable(Gl.BLEND);
            gl.blendFuncSeparate(blend.sourceColor(), blend.targetColor(), blend.sourceAlpha(), blend.targetAlpha());
            gl.blendEquation(blend.equation());
        }
        if (stencil == null) {
            gl.disable(Gl.STENCIL_TEST);
        } else {
            gl.enable(Gl.STENCIL_TEST);
            stencil.applyTo(gl);
        }
        gl.colorMask(red, green, blue, alpha);
        if (offsetFactor == 0 && offsetUnits == 0) {
            gl.disable(Gl.POLYGON_OFFSET_FILL);
        } else {
            gl.enable(Gl.POLYGON_OFFSET_FILL);
            gl.polygonOffset(offsetFactor, offsetUnits);
        }
        if (alphaToCoverage) {
            gl.enable(Gl.SAMPLE_ALPHA_TO_COVERAGE);
        } else {
            gl.disable(Gl.SAMPLE_ALPHA_TO_COVERAGE);
        }
    }

    private RenderState copy() {
        RenderState copy = new RenderState();
        copy.depthFunc = depthFunc;
        copy.depthWrite = depthWrite;
        copy.cullFace = cullFace;
        copy.frontFace = frontFace;
        copy.blend = blend;
        copy.stencil = stencil;
        copy.red = red;
        copy.green = green;
        copy.blue = blue;
        copy.alpha = alpha;
        copy.offsetFactor = offsetFactor;
        copy.offsetUnits = offsetUnits;
        copy.alphaToCoverage = alphaToCoverage;
        return copy;
    }
}
