package easel.gl.checked;

import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.GlRenderState;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.state.RasterState;
import easel.gl.state.StencilFace;
import java.util.function.Consumer;

/** The checked calls of {@link GlRenderState}. */
abstract class CheckedRenderState extends CheckedCalls {
    final RasterState raster = mirror.raster;

    CheckedRenderState(Gl driver, Host host) {
        super(driver, host);
    }

    /** Says whether a call that sets one piece of render state must reach the driver, and if so starts it. */
    private boolean takesEffect(boolean differs) {
        if (skips(!differs)) {
            return false;
        }
        enter();
        changed(TARGET);
        noteApplied(null);
        return true;
    }

    @Override
    public final void setAll(Consumer<Gl> renderStateCalls) {
        if (!isApplied(renderStateCalls)) {
            renderStateCalls.accept(this);
            noteApplied(renderStateCalls);
        }
    }

    @Override
    public final void enable(int capability) {
        int bit = bitOf("enable", capability);
        if (takesEffect(!raster.isOn(bit))) {
            raster.enabled |= bit;
            driver.enable(capability);
        }
    }

    @Override
    public final void disable(int capability) {
        int bit = bitOf("disable", capability);
        if (takesEffect(raster.isOn(bit))) {
            raster.enabled &= ~bit;
            driver.disable(capability);
        }
    }

    @Override
    public final boolean isEnabled(int capability) {
        enter();
        return raster.isOn(bitOf("isEnabled", capability));
    }

    @Override
    public final void viewport(int x, int y, int width, int height) {
        if (setRectangle("viewport", raster.viewport, x, y, width, height)) {
            driver.viewport(x, y, width, height);
        }
        raster.viewportSetFor = mirror.drawFramebuffer;
    }

    @Override
    public final void scissor(int x, int y, int width, int height) {
        if (setRectangle("scissor", raster.scissor, x, y, width, height)) {
            driver.scissor(x, y, width, height);
        }
    }

    @Override
    public final void cullFace(int face) {
        requireFace("cullFace", face);
        if (takesEffect(raster.cullFace != face)) {
            raster.cullFace = face;
            driver.cullFace(face);
        }
    }

    @Override
    public final void frontFace(int winding) {
        Require.constant(winding == CW || winding == CCW, "frontFace", winding, "CW or CCW");
        if (takesEffect(raster.frontFace != winding)) {
            raster.frontFace = winding;
            driver.frontFace(winding);
        }
    }

    @Override
    public final void depthFunc(int comparison) {
        Require.comparison("depthFunc", comparison);
        if (takesEffect(raster.depthFunc != comparison)) {
            raster.depthFunc = comparison;
            driver.depthFunc(comparison);
        }
    }

    @Override
    public final void depthMask(boolean write) {
        if (takesEffect(raster.depthMask != write)) {
            raster.depthMask = write;
            driver.depthMask(write);
        }
    }

    @Override
    public final void depthRangef(float near, float far) {
        Require.fraction("depthRangef", near);
        Require.fraction("depthRangef", far);
        if (near > far) {
            throw Rule.BAD_VALUE.broken("depthRangef was given a near value beyond its far value.");
        }
        if (takesEffect(raster.depthNear != near || raster.depthFar != far)) {
            raster.depthNear = near;
            raster.depthFar = far;
            driver.depthRangef(near, far);
        }
    }

    @Override
    public final void polygonOffset(float factor, float units) {
        Require.number("polygonOffset", factor + units);
        if (takesEffect(raster.offsetFactor != factor || raster.offsetUnits != units)) {
            raster.offsetFactor = factor;
            raster.offsetUnits = units;
            driver.polygonOffset(factor, units);
        }
    }

    @Override
    public final void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        int mask = (red ? 1 : 0) | (green ? 2 : 0) | (blue ? 4 : 0) | (alpha ? 8 : 0);
        if (takesEffect(raster.colorMask != mask)) {
            raster.colorMask = mask;
            driver.colorMask(red, green, blue, alpha);
        }
    }

    @Override
    public final void blendFuncSeparate(int sourceColor, int targetColor, int sourceAlpha, int targetAlpha) {
        requireFactor(sourceColor, true);
        requireFactor(targetColor, false);
        requireFactor(sourceAlpha, true);
        requireFactor(targetAlpha, false);
        if (isConstantFactor(sourceColor)
                && isConstantFactor(targetColor)
                && (sourceColor < CONSTANT_ALPHA) != (targetColor < CONSTANT_ALPHA)) {
            throw Rule.CONSTANT_BLEND.broken(
                    "the blend factors are " + GlNames.of(sourceColor) + " and " + GlNames.of(targetColor) + ".");
        }
        if (takesEffect(differs(raster.blendFactors, sourceColor, targetColor, sourceAlpha, targetAlpha))) {
            set(raster.blendFactors, sourceColor, targetColor, sourceAlpha, targetAlpha);
            driver.blendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
        }
    }

    @Override
    public final void blendEquationSeparate(int color, int alpha) {
        requireEquation(color);
        requireEquation(alpha);
        if (takesEffect(raster.colorEquation != color || raster.alphaEquation != alpha)) {
            raster.colorEquation = color;
            raster.alphaEquation = alpha;
            driver.blendEquationSeparate(color, alpha);
        }
    }

    @Override
    public final void blendColor(float red, float green, float blue, float alpha) {
        Require.fraction("blendColor", Math.min(Math.min(red, green), Math.min(blue, alpha)));
        Require.fraction("blendColor", Math.max(Math.max(red, green), Math.max(blue, alpha)));
        if (setColor(raster.blendColor, red, green, blue, alpha)) {
            driver.blendColor(red, green, blue, alpha);
        }
    }

    @Override
    public final void stencilFuncSeparate(int face, int comparison, int reference, int mask) {
        requireFace("stencilFunc", face);
        Require.comparison("stencilFunc", comparison);
        StencilFace first = face == BACK ? raster.back : raster.front;
        StencilFace last = face == FRONT ? raster.front : raster.back;
        if (takesEffect(
                testDiffers(first, comparison, reference, mask) || testDiffers(last, comparison, reference, mask))) {
            first.comparison = last.comparison = comparison;
            first.reference = last.reference = reference;
            first.readMask = last.readMask = mask;
            driver.stencilFuncSeparate(face, comparison, reference, mask);
        }
    }

    @Override
    public final void stencilOpSeparate(int face, int stencilFail, int depthFail, int pass) {
        requireFace("stencilOp", face);
        requireOperation(stencilFail);
        requireOperation(depthFail);
        requireOperation(pass);
        StencilFace first = face == BACK ? raster.back : raster.front;
        StencilFace last = face == FRONT ? raster.front : raster.back;
        if (takesEffect(operationsDiffer(first, stencilFail, depthFail, pass)
                || operationsDiffer(last, stencilFail, depthFail, pass))) {
            first.stencilFail = last.stencilFail = stencilFail;
            first.depthFail = last.depthFail = depthFail;
            first.pass = last.pass = pass;
            driver.stencilOpSeparate(face, stencilFail, depthFail, pass);
        }
    }

    @Override
    public final void stencilMaskSeparate(int face, int mask) {
        requireFace("stencilMask", face);
        StencilFace first = face == BACK ? raster.back : raster.front;
        StencilFace last = face == FRONT ? raster.front : raster.back;
        if (takesEffect(first.writeMask != mask || last.writeMask != mask)) {
            first.writeMask = last.writeMask = mask;
            driver.stencilMaskSeparate(face, mask);
        }
    }

    @Override
    public final void clearColor(float red, float green, float blue, float alpha) {
        Require.number("clearColor", red + green + blue + alpha);
        if (setColor(raster.clearColor, red, green, blue, alpha)) {
            driver.clearColor(red, green, blue, alpha);
        }
    }

    @Override
    public final void clearDepthf(float depth) {
        Require.fraction("clearDepthf", depth);
        if (takesEffect(raster.clearDepth != depth)) {
            raster.clearDepth = depth;
            driver.clearDepthf(depth);
        }
    }

    @Override
    public final void clearStencil(int value) {
        if (takesEffect(raster.clearStencil != value)) {
            raster.clearStencil = value;
            driver.clearStencil(value);
        }
    }

    private boolean setRectangle(String call, int[] rectangle, int x, int y, int width, int height) {
        Require.atLeast(call, "width", width, 0);
        Require.atLeast(call, "height", height, 0);
        if (!takesEffect(differs(rectangle, x, y, width, height))) {
            return false;
        }
        set(rectangle, x, y, width, height);
        return true;
    }

    private boolean setColor(float[] color, float red, float green, float blue, float alpha) {
        if (!takesEffect(color[0] != red || color[1] != green || color[2] != blue || color[3] != alpha)) {
            return false;
        }
        color[0] = red;
        color[1] = green;
        color[2] = blue;
        color[3] = alpha;
        return true;
    }

    private static boolean differs(int[] values, int a, int b, int c, int d) {
        return values[0] != a || values[1] != b || values[2] != c || values[3] != d;
    }

    private static void set(int[] values, int a, int b, int c, int d) {
        values[0] = a;
        values[1] = b;
        values[2] = c;
        values[3] = d;
    }

    private static boolean testDiffers(StencilFace face, int comparison, int reference, int mask) {
        return face.comparison != comparison || face.reference != reference || face.readMask != mask;
    }

    private static boolean operationsDiffer(StencilFace face, int stencilFail, int depthFail, int pass) {
        return face.stencilFail != stencilFail || face.depthFail != depthFail || face.pass != pass;
    }

    private static int bitOf(String call, int capability) {
        return switch (capability) {
            case BLEND -> RasterState.BLEND;
            case CULL_FACE -> RasterState.CULL_FACE;
            case DEPTH_TEST -> RasterState.DEPTH_TEST;
            case STENCIL_TEST -> RasterState.STENCIL_TEST;
            case SCISSOR_TEST -> RasterState.SCISSOR_TEST;
            case POLYGON_OFFSET_FILL -> RasterState.POLYGON_OFFSET_FILL;
            case SAMPLE_ALPHA_TO_COVERAGE -> RasterState.SAMPLE_ALPHA_TO_COVERAGE;
            case RASTERIZER_DISCARD -> RasterState.RASTERIZER_DISCARD;
            default -> throw Require.badConstant(call, capability, "a stage such as DEPTH_TEST or BLEND");
        };
    }

    private static void requireFace(String call, int face) {
        Require.constant(
                face == FRONT || face == BACK || face == FRONT_AND_BACK, call, face, "FRONT, BACK or FRONT_AND_BACK");
    }

    private static boolean isConstantFactor(int factor) {
        return factor >= CONSTANT_COLOR && factor <= ONE_MINUS_CONSTANT_ALPHA;
    }

    private static void requireFactor(int factor, boolean isSource) {
        int last = isSource ? SRC_ALPHA_SATURATE : ONE_MINUS_DST_COLOR;
        boolean allowed =
                factor == ZERO || factor == ONE || (factor >= SRC_COLOR && factor <= last) || isConstantFactor(factor);
        Require.constant(allowed, "blendFunc", factor, "a factor such as ONE_MINUS_SRC_ALPHA");
    }

    private static void requireEquation(int equation) {
        boolean allowed = (equation >= FUNC_ADD && equation <= MAX)
                || equation == FUNC_SUBTRACT
                || equation == FUNC_REVERSE_SUBTRACT;
        Require.constant(allowed, "blendEquation", equation, "an equation such as FUNC_ADD");
    }

    private static void requireOperation(int operation) {
        boolean allowed = (operation >= KEEP && operation <= DECR)
                || operation == ZERO
                || operation == INVERT
                || operation == INCR_WRAP
                || operation == DECR_WRAP;
        Require.constant(allowed, "stencilOp", operation, "an operation such as KEEP or REPLACE");
    }
}
