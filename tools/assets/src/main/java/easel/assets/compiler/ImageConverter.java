package easel.assets.compiler;

import easel.assets.Compiled;
import easel.assets.HdrImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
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
        boolean jpeg = JpegFile.matches(file);
        List<ByteBuffer> pieces =
                jpeg ? JpegFile.portablePieces(file) : PngFile.matches(file) ? PngFile.portablePieces(file) : List.of();
        // Even a file that ships as it is gets decoded, so that damage shows now and alike for both backends.
        try (DecodedImage image = new DecodedImage(file, report)) {
            if (image.hdr) {
                writeHdr(image, output.resolve(HDR_RESULT));
            } else if (pieces.isEmpty()) {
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

    /** Back to Radiance's shared exponent, which loses nothing of what came from it, at a quarter of the size. */
    private static void writeHdr(DecodedImage image, Path file) throws IOException {
        try (BinaryWriter out = new BinaryWriter(file)) {
            out.bytes(ByteBuffer.wrap(Compiled.HDR_IMAGE.header()));
            out.ints(image.width, image.height);
            ByteBuffer packed = ByteBuffer.allocate(4 * image.width);
            for (int y = 0; y < image.height; y++) {
                FloatBuffer row = image.floatRow(y);
                for (int at = 0; at < row.limit(); at += 4) {
                    float brightest = Math.max(row.get(at), Math.max(row.get(at + 1), row.get(at + 2)));
                    int exponent = Math.getExponent(brightest) - 7;
                    for (int channel = 0; channel < 3; channel++) {
                        packed.put(at + channel, (byte) (int) Math.scalb(row.get(at + channel), -exponent));
                    }
                    packed.put(at + 3, (byte) (exponent + HdrImage.EXPONENT_BIAS));
                }
                out.bytes(packed);
            }
        }
    }
}
