package easel.assets.compiler;

import easel.assets.Compiled;
import easel.assets.ImageTrailer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/**
 * Makes any image into one that a browser decodes to the same texels as stb_image. An ordinary PNG or JPEG only loses
 * its metadata; any other becomes a plain PNG, or for HDR a file of Easel's own. The format is told by the bytes alone.
 */
final class ImageConverter {
    private static final String HDR_RESULT = Conversion.RESULT + "floats";

    /** Comes before a result's name, for a copy that lacks its {@link ImageTrailer}. */
    private static final String PLAIN = "plain-";

    private ImageConverter() {}

    static void convert(ByteBuffer file, Path output, Report report) throws IOException {
        if (RadianceFile.matches(file)) {
            RadianceFile.unpack(file, ImageSize.of(file, report), output.resolve(HDR_RESULT));
        } else if (JpegFile.matches(file)) {
            convert(file, JpegFile.read(file), output, "jpg", report);
        } else if (PngFile.matches(file)) {
            convert(file, PngFile.read(file, report), output, "png", report);
        } else {
            write(decode(file, report), output, report);
        }
    }

    /** What a model uses of a result: 8 bits a channel, and never turned, since its uvs fit the rows as they are stored. */
    static Path forModel(Path result) {
        Path plain = result.resolveSibling(PLAIN + Listings.name(result));
        return Files.exists(plain) ? plain : result;
    }

    /** Decodes any image but a {@link RadianceFile}. */
    static Texels decode(ByteBuffer file, Report report) throws IOException {
        if (WebpFile.matches(file)) {
            return WebpFile.decode(file, report);
        } else if (ExrFile.matches(file)) {
            return ExrFile.decode(file, report);
        } else if (KtxFile.matches(file)) {
            return KtxFile.decode(file, report);
        } else if (BasisFile.matches(file)) {
            return BasisFile.decode(file, report);
        }
        try (DecodedImage image = new DecodedImage(file, report)) {
            GifFile.reportFrames(file, report);
            return image.texels().copy();
        }
    }

    private static void convert(ByteBuffer file, PortableImage portable, Path output, String extension, Report report)
            throws IOException {
        // Even a file that ships as it is gets decoded, so that damage shows now and alike for both backends.
        try (DecodedImage image = new DecodedImage(file, report)) {
            if (portable.pieces().isEmpty()) {
                write(image.texels().withOrientation(portable.orientation()), output, report);
            } else {
                write(portable, ByteBuffer.allocate(0), output.resolve(Conversion.RESULT + extension));
            }
        }
    }

    private static void write(Texels texels, Path output, Report report) throws IOException {
        if (texels.type() == Texels.Type.FLOAT) {
            FloatImageWriter.write(texels, output.resolve(HDR_RESULT), report);
            return;
        }
        int[] channels = texels.usedChannels();
        ByteBuffer high = ByteBuffer.allocateDirect(channels.length * texels.pixels());
        ByteBuffer low = ByteBuffer.allocate(texels.type() == Texels.Type.SHORT ? high.capacity() : 0);
        for (int pixel = 0; pixel < texels.pixels(); pixel++) {
            for (int channel : channels) {
                high.put((byte) texels.getByte(pixel, channel));
                if (low.hasRemaining()) {
                    low.put((byte) texels.get(pixel, channel));
                }
            }
        }
        // Eight bits that were saved as sixteen have each byte twice.
        if (low.flip().equals(high.flip())) {
            low.limit(0);
        }
        List<ByteBuffer> png = png(texels.width(), texels.height(), channels.length, high);
        write(new PortableImage(png, texels.orientation()), low, output.resolve(Conversion.RESULT + "png"));
    }

    private static void write(PortableImage image, ByteBuffer lowBytes, Path result) throws IOException {
        List<ByteBuffer> pieces = new ArrayList<>(image.pieces());
        if (image.orientation() != Exif.UPRIGHT || lowBytes.hasRemaining()) {
            write(pieces, result.resolveSibling(PLAIN + Listings.name(result)));
            pieces.add(lowBytes);
            pieces.add(ByteBuffer.allocate(2 * Integer.BYTES)
                    .putInt(lowBytes.limit())
                    .putInt(image.orientation())
                    .flip());
            pieces.add(ByteBuffer.wrap(Compiled.IMAGE_TRAILER.header()));
        }
        write(pieces, result);
    }

    static void writePng(int width, int height, ByteBuffer rgba, Path file) throws IOException {
        write(png(width, height, 4, rgba), file);
    }

    private static List<ByteBuffer> png(int width, int height, int channels, ByteBuffer values) {
        List<ByteBuffer> pieces = new ArrayList<>();
        try (STBIWriteCallback collect =
                STBIWriteCallback.create((context, data, size) -> pieces.add(ByteBuffer.allocateDirect(size)
                        .put(STBIWriteCallback.getData(data, size))
                        .flip()))) {
            if (!STBImageWrite.stbi_write_png_to_func(collect, MemoryUtil.NULL, width, height, channels, values, 0)) {
                throw new OutOfMemoryError("while writing a PNG");
            }
        }
        return pieces;
    }

    static void write(List<ByteBuffer> pieces, Path file) throws IOException {
        try (BinaryWriter out = new BinaryWriter(file)) {
            for (ByteBuffer piece : pieces) {
                out.bytes(piece);
            }
        }
    }
}
