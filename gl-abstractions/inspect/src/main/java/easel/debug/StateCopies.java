package easel.debug;

import easel.gl.state.AttributeState;
import easel.gl.state.RasterState;
import easel.gl.state.SamplingState;
import easel.gl.state.StencilFace;

/** Copies parts of the mirror, which is changed in place. */
final class StateCopies {
    private StateCopies() {}

    /** A copy that is free to change, and that {@link MirrorCalls#sendRaster} can send. */
    static RasterState of(RasterState from) {
        RasterState copy = new RasterState();
        copy.enabled = from.enabled;
        System.arraycopy(from.viewport, 0, copy.viewport, 0, 4);
        System.arraycopy(from.scissor, 0, copy.scissor, 0, 4);
        copy.viewportSetFor = from.viewportSetFor;
        copy.cullFace = from.cullFace;
        copy.frontFace = from.frontFace;
        copy.depthFunc = from.depthFunc;
        copy.depthMask = from.depthMask;
        copy.depthNear = from.depthNear;
        copy.depthFar = from.depthFar;
        copy.offsetFactor = from.offsetFactor;
        copy.offsetUnits = from.offsetUnits;
        copy.colorMask = from.colorMask;
        System.arraycopy(from.blendFactors, 0, copy.blendFactors, 0, 4);
        copy.colorEquation = from.colorEquation;
        copy.alphaEquation = from.alphaEquation;
        System.arraycopy(from.blendColor, 0, copy.blendColor, 0, 4);
        copy(from.front, copy.front);
        copy(from.back, copy.back);
        System.arraycopy(from.clearColor, 0, copy.clearColor, 0, 4);
        copy.clearDepth = from.clearDepth;
        copy.clearStencil = from.clearStencil;
        return copy;
    }

    static SamplingState of(SamplingState from) {
        SamplingState copy = new SamplingState();
        copy.minFilter = from.minFilter;
        copy.magFilter = from.magFilter;
        copy.wrapS = from.wrapS;
        copy.wrapT = from.wrapT;
        copy.wrapR = from.wrapR;
        copy.compareMode = from.compareMode;
        copy.compareFunc = from.compareFunc;
        copy.minLod = from.minLod;
        copy.maxLod = from.maxLod;
        copy.anisotropy = from.anisotropy;
        return copy;
    }

    static AttributeState of(AttributeState from) {
        AttributeState copy = new AttributeState();
        copy.enabled = from.enabled;
        copy.buffer = from.buffer;
        copy.size = from.size;
        copy.type = from.type;
        copy.normalized = from.normalized;
        copy.scalar = from.scalar;
        copy.stride = from.stride;
        copy.offset = from.offset;
        copy.divisor = from.divisor;
        copy.bytes = from.bytes;
        return copy;
    }

    private static void copy(StencilFace from, StencilFace to) {
        to.comparison = from.comparison;
        to.reference = from.reference;
        to.readMask = from.readMask;
        to.writeMask = from.writeMask;
        to.stencilFail = from.stencilFail;
        to.depthFail = from.depthFail;
        to.pass = from.pass;
    }
}
