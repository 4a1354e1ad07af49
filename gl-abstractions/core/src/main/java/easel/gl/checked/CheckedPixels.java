package easel.gl.checked;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Host;
import easel.gl.Rule;
import easel.gl.Scalar;
import easel.gl.state.FramebufferState;
import easel.gl.state.Limits;

/** The checked calls that clear, copy and read a framebuffer's pixels. */
abstract class CheckedPixels extends CheckedAttachments {
    private static final int ALL_BITS = COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT;
    /** Far beyond any image, and small enough that no width or height overflows. */
    private static final int FARTHEST = 1 << 20;

    CheckedPixels(Gl driver, Host host) {
        super(driver, host);
    }

    @Override
    public final void clear(int mask) {
        enter();
        requireMask("clear", mask);
        FramebufferState target = complete(mirror.drawFramebuffer);
        if (target.holdsIntegers && (mask & COLOR_BUFFER_BIT) != 0) {
            for (int point = 0; point < Limits.COLOR_ATTACHMENTS; point++) {
                requireClearType("clear", target, point, Scalar.FLOAT);
            }
        }
        noteClear(mask);
        driver.clear(mask);
    }

    @Override
    public final void clearBufferfv(int buffer, int drawBuffer, float[] value) {
        if (clearsAnything("clearBufferfv", buffer, DEPTH, drawBuffer, Scalar.FLOAT, value.length)) {
            if (buffer == DEPTH) {
                Require.fraction("clearBufferfv", value[0]);
            } else {
                Require.number("clearBufferfv", value[0] + value[1] + value[2] + value[3]);
            }
            driver.clearBufferfv(buffer, drawBuffer, value);
        }
    }

    @Override
    public final void clearBufferiv(int buffer, int drawBuffer, int[] value) {
        if (clearsAnything("clearBufferiv", buffer, STENCIL, drawBuffer, Scalar.INT, value.length)) {
            driver.clearBufferiv(buffer, drawBuffer, value);
        }
    }

    @Override
    public final void clearBufferuiv(int buffer, int drawBuffer, int[] value) {
        if (clearsAnything("clearBufferuiv", buffer, COLOR, drawBuffer, Scalar.UINT, value.length)) {
            driver.clearBufferuiv(buffer, drawBuffer, value);
        }
    }

    @Override
    public final void blitFramebuffer(
            int sourceX0,
            int sourceY0,
            int sourceX1,
            int sourceY1,
            int targetX0,
            int targetY0,
            int targetX1,
            int targetY1,
            int mask,
            int filter) {
        enter();
        requireMask("blitFramebuffer", mask);
        Require.constant(filter == NEAREST || filter == LINEAR, "blitFramebuffer", filter, "NEAREST or LINEAR");
        requireCorners(sourceX0, sourceY0, sourceX1, sourceY1);
        requireCorners(targetX0, targetY0, targetX1, targetY1);
        FramebufferState source = complete(mirror.readFramebuffer);
        FramebufferState target = complete(mirror.drawFramebuffer);
        if (target == source || target.samples > 0) {
            throw Rule.BLIT_MISMATCH.broken(
                    source + " is copied into " + (target == source ? "itself." : target + ", which is multisampled."));
        }
        if (source.samples > 0
                && (sourceX0 != targetX0 || sourceY0 != targetY0 || sourceX1 != targetX1 || sourceY1 != targetY1)) {
            throw Rule.BLIT_MISMATCH.broken(source + " is resolved into a different rectangle of " + target + ".");
        }
        if ((mask & COLOR_BUFFER_BIT) != 0) {
            requireReadBuffer(source);
            for (int point = 0; point < Limits.COLOR_ATTACHMENTS; point++) {
                if (target.drawnFormat(point) != null) {
                    requireCopyable(source, source.readBuffer, target, point, filter);
                }
            }
        }
        if ((mask & STENCIL_BUFFER_BIT) != 0) {
            requireCopyable(source, FramebufferState.STENCIL, target, FramebufferState.STENCIL, filter);
        }
        if ((mask & DEPTH_BUFFER_BIT) != 0) {
            requireCopyable(source, FramebufferState.DEPTH, target, FramebufferState.DEPTH, filter);
            mirror.depthCleared |= target == mirror.backbuffer;
        }
        driver.blitFramebuffer(
                sourceX0, sourceY0, sourceX1, sourceY1, targetX0, targetY0, targetX1, targetY1, mask, filter);
    }

    @Override
    public final void readPixels(int x, int y, int width, int height, int channels, int type, Object pixels) {
        enter();
        FramebufferState source = complete(mirror.readFramebuffer);
        Format format = requireReadBuffer(source);
        if (source.samples > 0) {
            throw Rule.MULTISAMPLED_READ.broken(
                    "readPixels reads " + source + ", which has " + source.samples + " samples.");
        }
        Scalar scalar = format.scalar();
        int readChannels = scalar == Scalar.FLOAT ? RGBA : RGBA_INTEGER;
        int readType = scalar == Scalar.INT
                ? INT
                : scalar == Scalar.UINT ? UNSIGNED_INT : format.isFloat() ? FLOAT : UNSIGNED_BYTE;
        if (channels != readChannels || type != readType) {
            throw Rule.PIXEL_FORMAT.broken(
                    source + " is read as " + GlNames.of(channels) + " and " + GlNames.of(type) + ", but " + format
                            + " is read as " + GlNames.of(readChannels) + " and " + GlNames.of(readType) + ".");
        }
        Require.between("readPixels", "width", width, 0, 1 << 14);
        Require.between("readPixels", "height", height, 0, 1 << 14);
        requireCorners(x, y, x, y);
        Require.pixels(source, pixels, channels, type, width, height, 1);
        if (x >= 0 && y >= 0 && x + width <= source.width && y + height <= source.height) {
            driver.readPixels(x, y, width, height, channels, type, pixels);
        } else {
            readClipped(x, y, width, height, channels, type, pixels);
        }
    }

    /** WebGL2 leaves alone the part of the array that lies outside the framebuffer; other drivers need not. */
    private void readClipped(int x, int y, int width, int height, int channels, int type, Object pixels) {
        int left = Math.max(0, x);
        int bottom = Math.max(0, y);
        int columns = Math.min(x + width, mirror.readFramebuffer.width) - left;
        int rows = Math.min(y + height, mirror.readFramebuffer.height) - bottom;
        if (columns > 0 && rows > 0) {
            int length = 4 * columns * rows;
            Object inside =
                    type == UNSIGNED_BYTE ? new byte[length] : type == FLOAT ? new float[length] : new int[length];
            driver.readPixels(left, bottom, columns, rows, channels, type, inside);
            for (int row = 0; row < rows; row++) {
                System.arraycopy(
                        inside, 4 * columns * row, pixels, 4 * ((bottom - y + row) * width + left - x), 4 * columns);
            }
        }
    }

    private boolean clearsAnything(
            String call, int buffer, int otherBuffer, int drawBuffer, Scalar scalar, int length) {
        enter();
        Require.constant(
                buffer == COLOR || buffer == otherBuffer,
                call,
                buffer,
                otherBuffer == DEPTH ? "COLOR or DEPTH" : otherBuffer == STENCIL ? "COLOR or STENCIL" : "COLOR");
        Require.between(call, "draw buffer", drawBuffer, 0, buffer == COLOR ? Limits.COLOR_ATTACHMENTS - 1 : 0);
        Require.atLeast(call, "array's length", length, buffer == COLOR ? 4 : 1);
        FramebufferState target = complete(mirror.drawFramebuffer);
        if (buffer == COLOR) {
            requireClearType(call, target, drawBuffer, scalar);
            noteClear(COLOR_BUFFER_BIT);
            return target.drawnFormat(drawBuffer) != null;
        }
        noteClear(buffer == DEPTH ? DEPTH_BUFFER_BIT : STENCIL_BUFFER_BIT);
        return target.has(buffer == DEPTH ? FramebufferState.DEPTH : FramebufferState.STENCIL);
    }

    private void noteClear(int mask) {
        boolean depth = (mask & DEPTH_BUFFER_BIT) != 0;
        mirror.depthCleared |= depth && mirror.drawFramebuffer == mirror.backbuffer;
        String masked = depth && !raster.depthMask
                ? "depth"
                : (mask & STENCIL_BUFFER_BIT) != 0 && (raster.front.writeMask & 255) == 0
                        ? "stencil"
                        : (mask & COLOR_BUFFER_BIT) != 0 && raster.colorMask == 0 ? "color" : null;
        if (masked != null && hints.wants(Rule.CLEAR_MASKED)) {
            hints.give(
                    Rule.CLEAR_MASKED,
                    "the " + masked + " of " + mirror.drawFramebuffer + " is cleared while its writes are off.");
        }
    }

    private static void requireClearType(String call, FramebufferState target, int point, Scalar scalar) {
        Format format = target.drawnFormat(point);
        if (format != null && format.scalar() != scalar) {
            throw Rule.CLEAR_TYPE.broken(call + " writes " + scalar + " values to "
                    + FramebufferRules.describe(target, point) + ", which is " + format + ".");
        }
    }

    private static Format requireReadBuffer(FramebufferState source) {
        if (source.readBuffer < 0) {
            throw Rule.MISSING_ATTACHMENT.broken(source + " is read, and its read buffer is NONE.");
        }
        return requireAttached(source, source.readBuffer);
    }

    private static Format requireAttached(FramebufferState framebuffer, int point) {
        Format format = framebuffer.attachments[point].format();
        if (format == null) {
            throw Rule.MISSING_ATTACHMENT.broken(
                    FramebufferRules.describe(framebuffer, point) + " is used, but nothing is attached there.");
        }
        return format;
    }

    private static void requireCopyable(
            FramebufferState source, int sourcePoint, FramebufferState target, int targetPoint, int filter) {
        Format from = requireAttached(source, sourcePoint);
        Format to = requireAttached(target, targetPoint);

        boolean formatsFit = (source.samples > 0 || from.hasDepth()) ? from == to : from.scalar() == to.scalar();
        String fault = source.attachments[sourcePoint].isSameImage(target.attachments[targetPoint])
                ? "is the same image."
                : !formatsFit ? "is " + to + "." : filter == LINEAR && !from.isFilterable() ? "needs NEAREST." : null;
        if (fault != null) {
            throw Rule.BLIT_MISMATCH.broken(
                    FramebufferRules.describe(source, sourcePoint) + " (" + source.attachments[sourcePoint].storage()
                            + ") is copied to " + FramebufferRules.describe(target, targetPoint) + ", which " + fault);
        }
    }

    private static void requireMask(String call, int mask) {
        Require.constant((mask & ~ALL_BITS) == 0, call, mask, "bits such as COLOR_BUFFER_BIT");
    }

    private static void requireCorners(int x0, int y0, int x1, int y1) {
        Require.between(
                "a copy of pixels",
                "least coordinate",
                Math.min(Math.min(x0, y0), Math.min(x1, y1)),
                -FARTHEST,
                FARTHEST);
        Require.between(
                "a copy of pixels",
                "greatest coordinate",
                Math.max(Math.max(x0, y0), Math.max(x1, y1)),
                -FARTHEST,
                FARTHEST);
    }
}
