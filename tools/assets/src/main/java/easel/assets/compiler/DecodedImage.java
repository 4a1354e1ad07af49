package easel.assets.compiler;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.stb.STBIEOFCallback;
import org.lwjgl.stb.STBIIOCallbacks;
import org.lwjgl.stb.STBIReadCallback;
import org.lwjgl.stb.STBISkipCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** An image as stb_image decodes it, in native memory: RGBA with the top row first. Not for a {@link RadianceFile}. */
final class DecodedImage implements AutoCloseable {
    /** stb_image fills a buffer of this size ahead of need; any other read is for bytes that it must have. */
    private static final int READ_AHEAD = 128;

    private final int width;
    private final int height;
    private final ByteBuffer file;
    private final Texels.Type type;
    private final long pixels;
    private long position;
    private boolean ranOut;

    DecodedImage(ByteBuffer file, Report report) {
        this.file = file;
        ImageSize size = ImageSize.of(file, report);
        width = size.width();
        height = size.height();
        type = STBImage.stbi_is_16_bit_from_memory(file) ? Texels.Type.SHORT : Texels.Type.BYTE;
        Limits.checkDecoded(4L * width * height * type.bytes);
        pixels = decode();
        if (ranOut) {
            close();
            throw BadAsset.pixelsStopAfter(file.limit());
        }
        if (pixels == MemoryUtil.NULL) {
            throw new BadAsset("is damaged, or of a variety that is not supported: stb_image says \""
                    + STBImage.stbi_failure_reason() + "\".");
        }
    }

    /** Decodes through callbacks, because from memory stb_image takes whatever a truncated file lacks to be black. */
    private long decode() {
        try (MemoryStack stack = MemoryStack.stackPush();
                STBIReadCallback read = STBIReadCallback.create((user, data, size) -> read(data, size));
                STBISkipCallback skip = STBISkipCallback.create((user, count) -> position += count);
                STBIEOFCallback end = STBIEOFCallback.create(user -> position >= file.limit() ? 1 : 0)) {
            long callbacks = STBIIOCallbacks.malloc(stack).set(read, skip, end).address();
            // The size and the number of channels, which are known already.
            long unused = stack.nmalloc(Integer.BYTES, 3 * Integer.BYTES);
            return type == Texels.Type.SHORT
                    ? STBImage.nstbi_load_16_from_callbacks(
                            callbacks, MemoryUtil.NULL, unused, unused + 4, unused + 8, 4)
                    : STBImage.nstbi_load_from_callbacks(callbacks, MemoryUtil.NULL, unused, unused + 4, unused + 8, 4);
        }
    }

    private int read(long destination, int size) {
        int count = position < 0 ? 0 : (int) Math.max(0, Math.min(size, file.limit() - position));
        ranOut |= count < size && (count == 0 || size != READ_AHEAD);
        if (count > 0) {
            MemoryUtil.memCopy(MemoryUtil.memAddress0(file) + position, destination, count);
        }
        position += count;
        return count;
    }

    /** The texels, which last until this is closed. */
    Texels texels() {
        ByteBuffer rgba = MemoryUtil.memByteBuffer(pixels, 4 * width * height * type.bytes);
        // stb_image leaves a PNM's 16-bit values big-endian, as they are in the file.
        rgba.order(Signatures.head(file).startsWith("P") ? ByteOrder.BIG_ENDIAN : ByteOrder.nativeOrder());
        return new Texels(width, height, type, rgba, Exif.UPRIGHT);
    }

    @Override
    public void close() {
        STBImage.nstbi_image_free(pixels);
    }
}
