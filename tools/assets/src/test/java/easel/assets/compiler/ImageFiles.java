package easel.assets.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.HdrImage;
import easel.assets.Image;
import easel.assets.ImageTrailer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** Puts image files together, and reads compiled ones as a scene does. */
final class ImageFiles {
    static final int AFTER_PNG_HEADER = 33;

    private ImageFiles() {}

    /** One of the files that images/make.sh made. */
    static byte[] made(String name) throws IOException {
        try (InputStream in = ImageFiles.class.getResourceAsStream("images/" + name)) {
            return in.readAllBytes();
        }
    }

    static Image image(CompiledFile compiled) throws IOException {
        assertThat(compiled.error()).isNull();
        return decoded(compiled.file());
    }

    static Image decoded(Path compiled) throws IOException {
        byte[] file = Files.readAllBytes(compiled);
        Texels texels = ImageConverter.decode(
                ByteBuffer.allocateDirect(file.length).put(file).flip(), new Report());
        return ImageTrailer.apply(
                new Image(texels.width(), texels.height(), texels.rgba().array()), file);
    }

    static HdrImage hdrImage(CompiledFile compiled) throws IOException {
        assertThat(compiled.error()).isNull();
        return HdrImage.read("a", Files.readAllBytes(compiled.file()));
    }

    static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length).putInt(data.length);
        CRC32 sum = new CRC32();
        sum.update(chunk.put(type.getBytes(ISO_8859_1)).put(data).array(), 4, 4 + data.length);
        return chunk.putInt((int) sum.getValue()).array();
    }

    /** A WebP file with one more chunk at its end. */
    static byte[] withWebpChunk(byte[] file, String type, byte[] data) {
        ByteBuffer longer = littleEndian(file.length + 8 + data.length + data.length % 2);
        longer.put(file).put(type.getBytes(ISO_8859_1)).putInt(data.length).put(data);
        return longer.putInt(4, longer.limit() - 8).array();
    }

    static byte[] insert(byte[] file, int at, byte[] added) {
        return ByteBuffer.allocate(file.length + added.length)
                .put(file, 0, at)
                .put(added)
                .put(file, at, file.length - at)
                .array();
    }

    static byte[] withInt(byte[] file, int at, int value) {
        return littleEndian(file.length).put(file).putInt(at, value).array();
    }

    static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
