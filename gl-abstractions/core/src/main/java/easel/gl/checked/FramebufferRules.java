package easel.gl.checked;

import easel.gl.EaselException;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.Variable;
import easel.gl.state.Attachment;
import easel.gl.state.FramebufferState;
import easel.gl.state.Limits;
import easel.gl.state.LinkedProgram;
import easel.gl.state.Mirror;
import easel.gl.state.RasterState;
import easel.gl.state.StencilFace;
import easel.gl.state.Storage;
import org.jspecify.annotations.Nullable;

/** Whether a framebuffer's attachments fit together, and fit a draw's outputs and render state. */
final class FramebufferRules {
    private FramebufferRules() {}

    /** Also notes the framebuffer's size, sample count and formats. */
    static void requireComplete(CheckedTextures gl, FramebufferState framebuffer) {
        Storage first = null;
        int firstPoint = 0;
        framebuffer.holdsIntegers = false;
        for (int point = 0; point < framebuffer.attachments.length; point++) {
            framebuffer.formats[point] = framebuffer.attachments[point].format();
            if (!framebuffer.has(point)) {
                continue;
            }
            Storage storage = requireUsable(gl, framebuffer, point);
            framebuffer.holdsIntegers |=
                    point < FramebufferState.DEPTH && storage.format().scalar() != Scalar.FLOAT;
            if (first == null) {
                first = storage;
                firstPoint = point;
            }
            if (storage.width() != first.width()
                    || storage.height() != first.height()
                    || storage.samples() != first.samples()) {
                throw incomplete(
                        framebuffer,
                        point,
                        "is " + storage + ", and " + FramebufferState.pointName(firstPoint) + " is " + first);
            }
            for (int earlier = 0; earlier < point && point < FramebufferState.DEPTH; earlier++) {
                if (framebuffer.attachments[earlier].isSameImage(framebuffer.attachments[point])) {
                    throw incomplete(framebuffer, point, "is also " + FramebufferState.pointName(earlier));
                }
            }
        }
        if (first == null) {
            throw Rule.FRAMEBUFFER_INCOMPLETE.broken(framebuffer + " has no attachments.");
        }
        if (framebuffer.has(FramebufferState.DEPTH)
                && framebuffer.has(FramebufferState.STENCIL)
                && !framebuffer.attachments[FramebufferState.DEPTH].isSameImage(
                        framebuffer.attachments[FramebufferState.STENCIL])) {
            throw incomplete(framebuffer, FramebufferState.STENCIL, "is not the depth attachment's image");
        }
        framebuffer.width = first.width();
        framebuffer.height = first.height();
        framebuffer.samples = first.samples();
    }

    /** Validates a draw into the bound framebuffer, which is complete. */
    static void validateDraw(Mirror mirror, LinkedProgram program, Hints hints) {
        FramebufferState target = mirror.drawFramebuffer;
        RasterState raster = mirror.raster;
        if (raster.isOn(RasterState.STENCIL_TEST)) {
            requireAlike(raster.front, raster.back);
        }
        for (int point = 0; target.drawBuffers >> point != 0; point++) {
            Format format = target.drawnFormat(point);
            if (format != null) {
                if (raster.isOn(RasterState.BLEND) && format.isFloat32()) {
                    throw Rule.FLOAT_BLEND.broken(
                            program + " blends into " + describe(target, point) + ", which is " + format + ".");
                }
                if (program.outputs != null && !raster.isOn(RasterState.RASTERIZER_DISCARD)) {
                    requireOutput(program, program.outputs[point], target, point, format, raster.colorMask != 0);
                }
            }
        }
        if (raster.isOn(RasterState.RASTERIZER_DISCARD)) {
            // It could see nothing, and Chromium's software GPU waits for its result forever.
            if (mirror.queries[0] != null) {
                throw Rule.QUERY_ORDER.broken(mirror.queries[0] + " must end before a draw with RASTERIZER_DISCARD.");
            }
            return;
        }
        boolean lacksDepth = raster.isOn(RasterState.DEPTH_TEST) && !target.has(FramebufferState.DEPTH);
        if (lacksDepth || (raster.isOn(RasterState.STENCIL_TEST) && !target.has(FramebufferState.STENCIL))) {
            // A pipeline asked for the test. Raw GL often leaves one on through passes that have no use for it.
            if (program.program.explicitBindings || hints.wants(Rule.IDLE_TEST)) {
                String buffer = lacksDepth ? "depth" : "stencil";
                String what = program + " draws with the " + buffer + " test on, and " + target + " has no " + buffer
                        + " attachment.";
                if (program.program.explicitBindings) {
                    throw Rule.NO_DEPTH_OR_STENCIL.broken(what);
                }
                hints.give(Rule.IDLE_TEST, what);
            }
        }
        advise(mirror, program, hints);
    }

    static String describe(FramebufferState framebuffer, int point) {
        return FramebufferState.pointName(point) + " of " + framebuffer;
    }

    private static void advise(Mirror mirror, LinkedProgram program, Hints hints) {
        FramebufferState target = mirror.drawFramebuffer;
        RasterState raster = mirror.raster;
        for (int point = 1; !target.drawBuffersChosen && point < Limits.COLOR_ATTACHMENTS; point++) {
            Variable output = program.outputs == null ? null : program.outputs[point];
            if (output != null && target.has(point) && hints.wants(Rule.OUTPUT_UNLISTED)) {
                hints.give(
                        Rule.OUTPUT_UNLISTED,
                        program + " writes " + output.type() + " " + output.name() + " for " + describe(target, point)
                                + ".");
            }
        }
        if (raster.isOn(RasterState.DEPTH_TEST) && target.has(FramebufferState.DEPTH)) {
            if (raster.depthMask && raster.isOn(RasterState.BLEND) && hints.wants(Rule.BLEND_WRITES_DEPTH)) {
                hints.give(Rule.BLEND_WRITES_DEPTH, program + " draws with both blending and depth writes on.");
            }
            if (target == mirror.backbuffer
                    && !mirror.depthCleared
                    && raster.depthFunc != Gl.ALWAYS
                    && hints.wants(Rule.DEPTH_NOT_CLEARED)) {
                hints.give(
                        Rule.DEPTH_NOT_CLEARED,
                        program + " tests against the backbuffer's depth, which this frame has not cleared.");
            }
        }
        int[] viewport = raster.viewport;
        if (raster.viewportSetFor != target
                && (viewport[2] != target.width || viewport[3] != target.height)
                && hints.wants(Rule.STALE_VIEWPORT)) {
            hints.give(
                    Rule.STALE_VIEWPORT,
                    target + " is " + target.width + "x" + target.height + ", and the viewport is still " + viewport[2]
                            + "x" + viewport[3] + ".");
        }
    }

    private static Storage requireUsable(CheckedTextures gl, FramebufferState framebuffer, int point) {
        Attachment attachment = framebuffer.attachments[point];
        if (attachment.object != null) {
            CheckedCalls.requireOpen(attachment.object);
        }
        Storage storage = attachment.storage();
        if (storage == null) {
            throw incomplete(framebuffer, point, "has no storage");
        }
        Format format = storage.format();
        boolean suitsPoint = point == FramebufferState.STENCIL
                ? format.hasStencil()
                : format.hasDepth() == (point == FramebufferState.DEPTH);
        if (!suitsPoint || !gl.isRenderable(format)) {
            throw Rule.NOT_RENDERABLE.broken(describe(framebuffer, point) + " is " + attachment.object + ", which is "
                    + format
                    + (suitsPoint && format.isRenderable() ? ", and this GPU lacks EXT_color_buffer_float." : "."));
        }
        if (gl.textureRules != null) {
            gl.textureRules.requireAttachable(framebuffer, point);
        }
        return storage;
    }

    private static void requireOutput(
            LinkedProgram program,
            @Nullable Variable output,
            FramebufferState target,
            int point,
            Format format,
            boolean writesColor) {
        if (output == null && writesColor) {
            throw Rule.OUTPUT_MISSING.broken(
                    program + " writes no output at location " + point + " for " + describe(target, point) + ".");
        }
        if (output != null && output.type().scalar() != format.scalar()) {
            throw Rule.OUTPUT_TYPE.broken(program + " writes " + output.type() + " " + output.name() + " to "
                    + describe(target, point) + ", which is " + format + ".");
        }
    }

    /** Only the eight bits of a stencil buffer count, and a reference is clamped to them. */
    private static void requireAlike(StencilFace front, StencilFace back) {
        boolean sameReference =
                Math.max(0, Math.min(255, front.reference)) == Math.max(0, Math.min(255, back.reference));
        if (!sameReference || (((front.readMask ^ back.readMask) | (front.writeMask ^ back.writeMask)) & 255) != 0) {
            throw Rule.STENCIL_FACES.broken(
                    "front faces have " + describe(front) + "; back faces have " + describe(back) + ".");
        }
    }

    private static String describe(StencilFace face) {
        return "reference " + face.reference + ", read mask " + (face.readMask & 255) + " and write mask "
                + (face.writeMask & 255);
    }

    static EaselException incomplete(FramebufferState framebuffer, int point, String fault) {
        return Rule.FRAMEBUFFER_INCOMPLETE.broken(
                describe(framebuffer, point) + ", " + framebuffer.attachments[point].object + ", " + fault + ".");
    }
}
