package easel.desktop;

import easel.assets.Image;
import easel.gl.Rule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.BiPredicate;
import java.util.zip.CRC32;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImage;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Reads images and writes them, with stb. */
public final class Images {
    /** The longest side of an image, which is also the most that desktop GPUs commonly take. */
    public static final int LONGEST_SIDE = 16384;

    /** A PNG's signature and its IHDR chunk, after which any other chunk may come. */
    private static final int HEADER_BYTES = 33;

    private static final int JPEG_QUALITY = 85;

    private static final int MARK_BYTES = mark(new byte[HEADER_BYTES], HEADER_BYTES).length;

    private Images() {}

    /** Reads a PNG or JPEG file. */
    public static Image read(Path file) throws IOException {
        return decode(file.toString(), Files.readAllBytes(file));
    }

    /**
     * Decodes an image's bytes. {@code name} is what an error calls it.
     *
     * @throws easel.gl.EaselException if they are no image, or one past {@link #LONGEST_SIDE}
     */
    public static Image decode(String name, byte[] file) {
        return decode(name, file, LONGEST_SIDE);
    }

    /** The same, with a lower limit on a side, which is checked before any memory goes into the pixels. */
    public static Image decode(String name, byte[] file, int longestSide) {
        ByteBuffer encoded = offHeap(file);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            IntBuffer channels = stack.callocInt(1);
            // On x86-64 Linux, stb_image would write past its memory for some of these.
            if (STBImage.stbi_is_hdr_from_memory(encoded)) {
                throw Rule.ASSET_UNREADABLE.broken("\"" + name + "\" is an HDR image, where a PNG or JPEG is needed.");
            }
            if (STBImage.stbi_info_from_memory(encoded, width, height, channels)
                    && Math.max(width.get(0), height.get(0)) > longestSide) {
                throw Rule.ASSET_UNREADABLE.broken("\"" + name + "\" is " + width.get(0) + "x" + height.get(0)
                        + " pixels, and a side can be at most " + longestSide + ".");
            }
            ByteBuffer pixels = STBImage.stbi_load_from_memory(encoded, width, height, channels, 4);
            if (pixels == null) {
                throw Rule.ASSET_UNREADABLE.broken(
                        "\"" + name + "\" could not be decoded as an image (" + STBImage.stbi_failure_reason() + ").");
            }
            byte[] rgba = new byte[pixels.remaining()];
            pixels.get(0, rgba);
            STBImage.stbi_image_free(pixels);
            return new Image(width.get(0), height.get(0), rgba);
        } finally {
            MemoryUtil.memFree(encoded);
        }
    }

    /** Writes a PNG file, in place of any file of that name. */
    public static void write(Image image, Path file) throws IOException {
        Files.write(file, encode(image));
    }

    /** The bytes of a PNG file that {@link #isWrittenByEasel} will recognize. */
    public static byte[] encode(Image image) {
        byte[] png = encodeWith(
                image,
                (output, pixels) ->
                        STBImageWrite.stbi_write_png_to_func(output, 0, image.width(), image.height(), 4, pixels, 0));
        return ByteBuffer.allocate(png.length + MARK_BYTES)
                .put(png, 0, HEADER_BYTES)
                .put(mark(png, HEADER_BYTES))
                .put(png, HEADER_BYTES, png.length - HEADER_BYTES)
                .array();
    }

    /** The bytes of a JPEG file, which is much smaller than a PNG, and has no alpha. */
    public static byte[] encodeJpeg(Image image) {
        return encodeWith(
                image,
                (output, pixels) -> STBImageWrite.stbi_write_jpg_to_func(
                                output, 0, image.width(), image.height(), 4, pixels, JPEG_QUALITY)
                        != 0);
    }

    private static byte[] encodeWith(Image image, BiPredicate<STBIWriteCallback, ByteBuffer> encoder) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteBuffer pixels = offHeap(image.rgba());
        try (STBIWriteCallback collect = STBIWriteCallback.create((context, data, size) -> {
            byte[] part = new byte[size];
            MemoryUtil.memCopy(data, part);
            output.writeBytes(part);
        })) {
            if (!encoder.test(collect, pixels)) {
                throw new OutOfMemoryError("No room to encode a " + image.width() + "x" + image.height() + " image");
            }
        } finally {
            MemoryUtil.memFree(pixels);
        }
        return output.toByteArray();
    }

    /** Whether these are the bytes of a PNG that Easel wrote, and that nobody has edited since. */
    public static boolean isWrittenByEasel(byte[] file) {
        int body = HEADER_BYTES + MARK_BYTES;
        return file.length > body && Arrays.equals(Arrays.copyOfRange(file, HEADER_BYTES, body), mark(file, body));
    }

    /** A text chunk that names Easel. Editors keep such chunks, so it also has a checksum of all that follows it. */
    private static byte[] mark(byte[] png, int bodyStart) {
        String text = "tEXtSoftware\0Easel " + HexFormat.of().toHexDigits(checksum(png, bodyStart));
        byte[] typeAndData = text.getBytes(StandardCharsets.US_ASCII);
        return ByteBuffer.allocate(typeAndData.length + 8)
                .putInt(typeAndData.length - 4)
                .put(typeAndData)
                .putInt(checksum(typeAndData, 0))
                .array();
    }

    private static int checksum(byte[] bytes, int from) {
        CRC32 crc = new CRC32();
        crc.update(bytes, from, bytes.length - from);
        return (int) crc.getValue();
    }

    private static ByteBuffer offHeap(byte[] bytes) {
        return MemoryUtil.memAlloc(bytes.length).put(0, bytes);
    }
}
