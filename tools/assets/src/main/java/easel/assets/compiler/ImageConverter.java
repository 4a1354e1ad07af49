package easel.assets.compiler;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.stb.STBImageWrite;
import org.lwjgl.system.MemoryUtil;

/**
 * Makes any image into one that a browser decodes to the same texels as stb_image. An ordinary PNG or JPEG only loses
 * its metadata; any other becomes a plain PNG, or for HDR a file of Easel's own.
 */
final class ImageConverter {
    static final String HDR_RESULT = Conversion.RESULT + "rgbe";

    private ImageConverter() {}

    static void convert(ByteBuffer file, Path output, Report report) throws IOException {
        if (RadianceFile.matches(file)) {
            RadianceFile.unpack(file, ImageSize.of(file, report), output.resolve(HDR_RESULT));
            return;
        }
        boolean jpeg = JpegFile.matches(file);
        List<ByteBuffer> pieces =
                jpeg ? JpegFile.portablePieces(file) : PngFile.matches(file) ? PngFile.portablePieces(file) : List.of();
        // Even a file that ships as it is gets decoded, so that damage shows now and alike for both backends.
        try (DecodedImage image = new DecodedImage(file, report)) {
            if (pieces.isEmpty()) {
                writePng(image.width, image.height, image.bytes(), output.resolve(Conversion.RESULT + "png"));
            } else {
                write(pieces, output.resolve(Conversion.RESULT + (jpeg ? "jpg" : "png")));
            }
        }
    }

    static void writePng(int width, int height, ByteBuffer rgba, Path file) throws IOException {
        List<ByteBuffer> pieces = new ArrayList<>();
        try (STBIWriteCallback collect =
                STBIWriteCallback.create((context, data, size) -> pieces.add(ByteBuffer.allocateDirect(size)
                        .put(STBIWriteCallback.getData(data, size))
                        .flip()))) {
            if (!STBImageWrite.stbi_write_png_to_func(collect, MemoryUtil.NULL, width, height, 4, rgba, 4 * width)) {
                throw new OutOfMemoryError("while writing a PNG");
            }
        }
        write(pieces, file);
    }

    static void write(List<ByteBuffer> pieces, Path file) throws IOException {
        try (BinaryWriter out = new BinaryWriter(file)) {
            for (ByteBuffer piece : pieces) {
                out.bytes(piece);
            }
        }
    }
}
