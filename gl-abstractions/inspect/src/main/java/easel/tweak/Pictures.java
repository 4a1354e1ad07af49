package easel.tweak;

import easel.assets.Image;
import easel.debug.FloatImage;
import easel.debug.ImageReader;
import easel.debug.ImageRef;
import easel.debug.MirrorCalls;
import easel.gl.Format;
import easel.gl.Gl;
import easel.gl.Scalar;
import easel.gl.checked.GlTools;
import org.jspecify.annotations.Nullable;

/** Turns what an attachment holds into something that a person can look at. */
final class Pictures {
    private final GlTools tools;
    private @Nullable ImageReader reader;
    private int storageVersion;

    Pictures(Gl gl) {
        this.tools = GlTools.of(gl);
    }

    static double toSrgb(double linear) {
        return linear <= 0.0031308
                ? Math.max(0, 12.92 * linear)
                : Math.min(1, 1.055 * Math.pow(linear, 1 / 2.4) - 0.055);
    }

    @Nullable
    Image of(Attached attached, int longestSide) {
        ImageRef image = ImageRef.of(attached.attachment());
        if (image == null || attached.framebuffer.closed || image.object().closed) {
            return null;
        }
        // A reader keeps a texture of each size that it has met, which would add up while a window is resized.
        if (storageVersion != tools.storageVersion()) {
            storageVersion = tools.storageVersion();
            free();
        }
        if (reader == null) {
            reader = new ImageReader(tools.driver());
        }
        int side = Math.max(image.storage().width(), image.storage().height());
        int stride = (side - 1) / Math.max(1, longestSide) + 1;
        int handle = image.object().driverHandle;
        FloatImage pixels =
                attached.isStencil() ? reader.readStencil(image, handle, stride) : reader.read(image, handle, stride);
        MirrorCalls.sendContext(tools.mirror(), tools.driver());
        return show(pixels, image.storage().format(), attached.isStencil());
    }

    void free() {
        if (reader != null) {
            reader.close();
            reader = null;
        }
    }

    /**
     * Bytes are shown as they are stored, and floats as linear light. Depths, stencil values and integers are stretched
     * from the least to the greatest, since nearly all of their range is unused.
     */
    private static Image show(FloatImage pixels, Format format, boolean stencil) {
        float[] values = pixels.rgba();
        boolean gray = format.hasDepth() || format.channels() == Gl.RED || format.channels() == Gl.RED_INTEGER;
        boolean stretched = format.hasDepth() || format.scalar() != Scalar.FLOAT;
        boolean linear = format.isFloat() || format == Format.SRGB8_ALPHA8;
        boolean depth = format.hasDepth() && !stencil;
        double least = depth ? 1 : 0;
        double greatest = 0;
        for (int i = 0; stretched && i < values.length; i++) {
            // Depth 1 is where nothing was drawn.
            if (i % 4 < (gray ? 1 : 3) && !(depth && values[i] == 1)) {
                least = Math.min(least, values[i]);
                greatest = Math.max(greatest, values[i]);
            }
        }
        byte[] rgba = new byte[values.length];
        for (int i = 0; i < rgba.length; i++) {
            double value = values[gray ? i - i % 4 : i];
            if (stretched && greatest > least) {
                value = (depth ? 0.85 : 1) * (value - least) / (greatest - least) + (depth && value == 1 ? 1 : 0);
            } else if (linear && !stretched) {
                value = toSrgb(value);
            }
            rgba[i] = (byte) (i % 4 == 3 ? 255 : (int) (255 * Math.max(0, Math.min(1, value)) + 0.5));
        }
        return new Image(pixels.width(), pixels.height(), rgba).flipped();
    }
}
