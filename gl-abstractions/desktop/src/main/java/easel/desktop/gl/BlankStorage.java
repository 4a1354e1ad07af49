package easel.desktop.gl;

import easel.gl.Format;
import easel.gl.Gl;
import java.nio.ByteBuffer;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * Fills new textures and renderbuffers as WebGL2 does: with zeros, and depth with 1. A desktop driver hands out
 * whatever its memory last held. No GL state is left changed.
 */
final class BlankStorage {
    private static final int BAND_BYTES = 1 << 20;

    private BlankStorage() {}

    /** Fills every level and face of the bound texture. */
    static void texture(int target, int levels, int internalFormat, int width, int height, int depth) {
        boolean cube = target == Gl.TEXTURE_CUBE_MAP;
        for (int level = 0; level < levels; level++) {
            int layers = target == Gl.TEXTURE_3D ? halved(depth, level) : depth;
            for (int face = 0; face < (cube ? 6 : 1); face++) {
                int image = cube ? Gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target;
                level(image, level, internalFormat, halved(width, level), halved(height, level), layers);
            }
        }
    }

    private static int halved(int size, int times) {
        return Math.max(1, size >> times);
    }

    /** Fills one level by uploading, which needs no state and works for formats that cannot be drawn to. */
    static void level(int target, int level, int internalFormat, int width, int height, int layers) {
        Format format = Format.of(internalFormat);
        if (format == null || width < 1 || height < 1) {
            return;
        }
        int type = format == Format.DEPTH32F_STENCIL8 ? GLES30.GL_FLOAT_32_UNSIGNED_INT_24_8_REV : format.type();
        long rowBytes = (long) width * format.bytesPerPixel();
        int bandRows = (int) Math.min(height, BAND_BYTES / rowBytes + 1);
        long band = blankPixels(format, bandRows * rowBytes);
        for (int layer = 0; layer < layers; layer++) {
            for (int y = 0; y < height; y += bandRows) {
                int rows = Math.min(bandRows, height - y);
                if (target == Gl.TEXTURE_3D || target == Gl.TEXTURE_2D_ARRAY) {
                    GLES30.nglTexSubImage3D(target, level, 0, y, layer, width, rows, 1, format.channels(), type, band);
                } else {
                    GLES30.nglTexSubImage2D(target, level, 0, y, width, rows, format.channels(), type, band);
                }
            }
        }
        MemoryUtil.nmemFree(band);
    }

    private static long blankPixels(Format format, long bytes) {
        long pixels = MemoryUtil.nmemCallocChecked(1, bytes + Integer.BYTES);
        if (format.hasDepth()) {
            int farthest = switch (format) {
                case DEPTH24_STENCIL8 -> 0xFFFFFF00;
                case DEPTH_COMPONENT32F, DEPTH32F_STENCIL8 -> Float.floatToIntBits(1);
                default -> 0xFFFFFFFF;
            };
            int step = Math.max(Integer.BYTES, format.bytesPerPixel());
            for (long offset = 0; offset < bytes; offset += step) {
                MemoryUtil.memPutInt(pixels + offset, farthest);
            }
        }
        return pixels;
    }

    /** Clears the bound renderbuffer, with everything that could stand in the way of a clear set aside. */
    static void renderbuffer(int internalFormat) {
        Format format = Format.of(internalFormat);
        if (format == null) {
            return;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            boolean scissor = GLES30.glIsEnabled(Gl.SCISSOR_TEST);
            boolean discard = GLES30.glIsEnabled(Gl.RASTERIZER_DISCARD);
            boolean depthMask = GLES30.glGetBoolean(GLES30.GL_DEPTH_WRITEMASK);
            int stencilMask = GLES30.glGetInteger(GLES30.GL_STENCIL_WRITEMASK);
            ByteBuffer colorMask = stack.malloc(4);
            GLES30.glGetBooleanv(GLES30.GL_COLOR_WRITEMASK, colorMask);

            GLES30.glDisable(Gl.SCISSOR_TEST);
            GLES30.glDisable(Gl.RASTERIZER_DISCARD);
            GLES30.glDepthMask(true);
            GLES30.glStencilMaskSeparate(Gl.FRONT, -1);
            GLES30.glColorMask(true, true, true, true);
            clearThroughFramebuffer(format, stack.ncalloc(Integer.BYTES, 4, Integer.BYTES));

            Driver.setEnabled(Gl.SCISSOR_TEST, scissor);
            Driver.setEnabled(Gl.RASTERIZER_DISCARD, discard);
            GLES30.glDepthMask(depthMask);
            GLES30.glStencilMaskSeparate(Gl.FRONT, stencilMask);
            GLES30.glColorMask(
                    colorMask.get(0) != 0, colorMask.get(1) != 0, colorMask.get(2) != 0, colorMask.get(3) != 0);
        }
    }

    private static void clearThroughFramebuffer(Format format, long fourZeros) {
        int previous = GLES30.glGetInteger(GLES30.GL_DRAW_FRAMEBUFFER_BINDING);
        int framebuffer = GLES30.glGenFramebuffers();
        int attachment = format.hasStencil()
                ? Gl.DEPTH_STENCIL_ATTACHMENT
                : format.hasDepth() ? Gl.DEPTH_ATTACHMENT : Gl.COLOR_ATTACHMENT0;
        GLES30.glBindFramebuffer(Gl.DRAW_FRAMEBUFFER, framebuffer);
        GLES30.glFramebufferRenderbuffer(
                Gl.DRAW_FRAMEBUFFER, attachment, Gl.RENDERBUFFER, GLES30.glGetInteger(GLES30.GL_RENDERBUFFER_BINDING));
        if (GLES30.glCheckFramebufferStatus(Gl.DRAW_FRAMEBUFFER) == Gl.FRAMEBUFFER_COMPLETE) {
            if (format.hasDepth()) {
                GLES30.glClearBufferfi(Gl.DEPTH_STENCIL, 0, 1, 0);
            } else {
                switch (format.scalar()) {
                    case INT -> GLES30.nglClearBufferiv(Gl.COLOR, 0, fourZeros);
                    case UINT -> GLES30.nglClearBufferuiv(Gl.COLOR, 0, fourZeros);
                    default -> GLES30.nglClearBufferfv(Gl.COLOR, 0, fourZeros);
                }
            }
        }
        GLES30.glBindFramebuffer(Gl.DRAW_FRAMEBUFFER, previous);
        GLES30.glDeleteFramebuffers(framebuffer);
    }
}
