package easel.debug;

import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.state.RasterState;
import easel.gl.state.Storage;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads any image back as floats, although {@code glReadPixels} reads no depth, no stencil, nothing multisampled and
 * only formats that can be drawn to. A shader copies the bits of each texel to an RGBA32UI target, which every device
 * can draw to and read. It works on the bare driver, and leaves bindings and render state changed.
 */
public final class ImageReader implements AutoCloseable {
    private final Gl gl;
    private final ReadingPrograms programs;

    /** Textures to copy into and to draw to, by their size and format. */
    private final Map<Storage, ImageRef> scratch = new HashMap<>();

    private final int framebuffer;
    private final int vertexArray;
    private final int sampler;

    /** Makes its own objects on a driver. */
    public ImageReader(Gl driver) {
        gl = driver;
        programs = new ReadingPrograms(driver);
        framebuffer = gl.createFramebuffer();
        vertexArray = gl.createVertexArray();
        sampler = gl.createSampler();
        gl.samplerParameteri(sampler, Gl.TEXTURE_MIN_FILTER, Gl.NEAREST);
        gl.samplerParameteri(sampler, Gl.TEXTURE_MAG_FILTER, Gl.NEAREST);
    }

    /** Every {@code stride}-th pixel of an image of the driver's object {@code handle}. Samples are resolved. */
    public FloatImage read(ImageRef image, int handle, int stride) {
        return read(
                image,
                handle,
                new Area(0, 0, image.storage().width(), image.storage().height()),
                stride);
    }

    /** Likewise, of one area. */
    public FloatImage read(ImageRef image, int handle, Area area, int stride) {
        if (image.target() == Gl.RENDERBUFFER) {
            ImageRef copy = copyOf(image, handle);
            return read(copy, copy.object().driverHandle, area, stride);
        }
        Storage storage = image.storage();
        Scalar scalar = storage.format().scalar();
        int width = (area.width() + stride - 1) / stride;
        int height = (area.height() + stride - 1) / stride;
        begin(scratch(Format.RGBA32UI, width, height, 1));
        int target = image.target();
        gl.bindTexture(target, handle);
        gl.bindSampler(0, sampler);
        gl.texParameteri(target, Gl.TEXTURE_BASE_LEVEL, image.level());
        gl.texParameteri(target, Gl.TEXTURE_MAX_LEVEL, image.level());
        programs.useCopier(target, scalar, area, stride, image.face() + image.layer());
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        gl.texParameteri(target, Gl.TEXTURE_BASE_LEVEL, image.baseLevel());
        gl.texParameteri(target, Gl.TEXTURE_MAX_LEVEL, image.maxLevel());

        int[] bits = new int[4 * width * height];
        gl.readPixels(0, 0, width, height, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, bits);
        float[] rgba = new float[bits.length];
        for (int i = 0; i < bits.length; i++) {
            rgba[i] = Float.intBitsToFloat(bits[i]);
        }
        return new FloatImage(width, height, rgba);
    }

    /** As {@link #read}, for stencil values. No shader can sample those, so each bit is tested by a draw of its own. */
    public FloatImage readStencil(ImageRef image, int handle, int stride) {
        ImageRef copy = copyOf(image, handle);
        int fullWidth = image.storage().width();
        int fullHeight = image.storage().height();
        begin(scratch(Format.RGBA8, fullWidth, fullHeight, 1));
        copy.attach(gl, Gl.FRAMEBUFFER, Gl.DEPTH_STENCIL_ATTACHMENT, copy.object().driverHandle);
        gl.clear(Gl.COLOR_BUFFER_BIT);
        gl.enable(Gl.STENCIL_TEST);
        gl.enable(Gl.BLEND);
        gl.blendFunc(Gl.ONE, Gl.ONE);
        for (int bit = 1; bit < 256; bit *= 2) {
            gl.stencilFunc(Gl.EQUAL, bit, bit);
            programs.useFiller(bit / 255f);
            gl.drawArrays(Gl.TRIANGLES, 0, 3);
        }
        byte[] sums = new byte[4 * fullWidth * fullHeight];
        gl.readPixels(0, 0, fullWidth, fullHeight, Gl.RGBA, Gl.UNSIGNED_BYTE, sums);
        gl.framebufferRenderbuffer(Gl.FRAMEBUFFER, Gl.DEPTH_STENCIL_ATTACHMENT, Gl.RENDERBUFFER, 0);

        int width = (fullWidth + stride - 1) / stride;
        int height = (fullHeight + stride - 1) / stride;
        float[] rgba = new float[4 * width * height];
        for (int pixel = 0; pixel < width * height; pixel++) {
            rgba[4 * pixel] = sums[4 * stride * (pixel / width * fullWidth + pixel % width)] & 0xFF;
            rgba[4 * pixel + 3] = 1;
        }
        return new FloatImage(width, height, rgba);
    }

    /** Frees its objects. */
    @Override
    public void close() {
        for (ImageRef image : scratch.values()) {
            gl.deleteTexture(image.object().driverHandle);
        }
        programs.free();
        gl.deleteFramebuffer(framebuffer);
        gl.deleteVertexArray(vertexArray);
        gl.deleteSampler(sampler);
    }

    /** Draws a 2D texture's colors or depths into every sample of an image, which no blit can do. */
    void spread(ImageRef texture, ImageRef target, int targetHandle) {
        int drawing = DriverObjects.bindAlone(gl, Gl.DRAW_FRAMEBUFFER, target, targetHandle);
        cover(target);
        gl.enable(Gl.DEPTH_TEST);
        gl.depthFunc(Gl.ALWAYS);
        gl.bindTexture(Gl.TEXTURE_2D, texture.object().driverHandle);
        gl.bindSampler(0, sampler);
        programs.useSpreader();
        gl.drawArrays(Gl.TRIANGLES, 0, 3);
        gl.deleteFramebuffer(drawing);
    }

    private ImageRef copyOf(ImageRef image, int handle) {
        Storage storage = image.storage();
        ImageRef copy = scratch(storage.format(), storage.width(), storage.height(), 0);
        DriverObjects.copy(gl, image, handle, copy, copy.object().driverHandle);
        return copy;
    }

    /** A 2D texture. The use keeps one that is drawn to apart from one of the same format that is read. */
    private ImageRef scratch(Format format, int width, int height, int use) {
        return scratch.computeIfAbsent(
                new Storage(format, width, height, 1, use), key -> DriverObjects.newImage(gl, format, width, height));
    }

    private void begin(ImageRef target) {
        gl.bindFramebuffer(Gl.FRAMEBUFFER, framebuffer);
        target.attach(gl, Gl.FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, target.object().driverHandle);
        cover(target);
    }

    private void cover(ImageRef target) {
        MirrorCalls.sendRaster(new RasterState(), gl);
        gl.viewport(0, 0, target.storage().width(), target.storage().height());
        gl.bindVertexArray(vertexArray);
        gl.activeTexture(Gl.TEXTURE0);
    }
}
