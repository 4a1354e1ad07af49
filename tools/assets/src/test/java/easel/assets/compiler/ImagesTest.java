package easel.assets.compiler;

import static easel.assets.compiler.ImageFiles.AFTER_PNG_HEADER;
import static easel.assets.compiler.ImageFiles.chunk;
import static easel.assets.compiler.ImageFiles.insert;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.HdrImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.stb.STBImageWrite;

class ImagesTest extends Workbench {
    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp", "gif"})
    void keepsEveryTexelWhateverTheName(String format) throws IOException {
        BufferedImage source =
                ImageIO.read(write("source", encode(noise(), format)).toFile());

        BufferedImage compiled = ImageIO.read(
                compile(write("a.JPG", encode(noise(), format))).file().toFile());

        assertThat(pixels(compiled)).isEqualTo(pixels(source));
    }

    @Test
    void keepsTheColorUnderATgasZeroAlphaAndItsBottomUpRows() throws IOException {
        byte[] tga = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 32, 8, 1, 2, 3, 0, 4, 5, 6, 7};

        assertThat(pixels(ImageIO.read(compile(write("a.tga", tga)).file().toFile())))
                .containsExactly(0x07060504, 0x00030201);
    }

    @Test
    void aPngLosesItsTagsAndNothingElse() throws IOException {
        byte[] plain = encode(noise(), "png");
        byte[] tagged = insert(plain, AFTER_PNG_HEADER, chunk("gAMA", new byte[] {0, 1, -122, -96}));

        assertThat(compile(write("a.png", tagged)).file()).hasBinaryContent(plain);
    }

    @Test
    void aJpegLosesItsExifAndNothingElse() throws IOException {
        byte[] plain = encode(noise(), "jpg");
        // The segment holds an end mark, as one with a thumbnail does.
        byte[] tagged = insert(plain, 2, "\u00FF\u00E1\0\nExif\0\0\u00FF\u00D9".getBytes(ISO_8859_1));

        assertThat(compile(write("a.jpg", tagged)).file()).hasBinaryContent(plain);
    }

    @Test
    void whatDecodersDisagreeOnBecomesAPlainPng() throws IOException {
        BufferedImage deep = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        deep.getRaster().setSample(0, 0, 0, 0x12FF);

        assertThat(ImageFiles.decoded(
                                compile(write("deep.png", encode(deep, "png"))).file())
                        .rgba())
                .containsExactly(0x12, 0x12, 0x12, 0xFF);
        assertThat(compile(write("tiny.jpg", encode(noise().getSubimage(0, 0, 3, 3), "jpg")))
                        .file()
                        .toString())
                .endsWith(".png");
    }

    @Test
    void keepsAnHdrImagesLightExactly() throws IOException {
        String pixels = "\u0080\u0040\u0001\u008B" + "\0\0\0\0" + "\u0020\u0010\0\u0070" + "\u00FF\u00FF\u00FF\u0080";
        byte[] file = ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 2\n" + pixels).getBytes(ISO_8859_1);

        HdrImage image = HdrImage.read(
                "a", Files.readAllBytes(compile(write("a.hdr", file)).file()));

        float almost = 255f / 256;
        assertThat(image.rgba())
                .containsExactly(1024, 512, 8, 1, 0, 0, 0, 1, 0x1p-19f, 0x1p-20f, 0, 1, almost, almost, almost, 1);
    }

    /** stb_image_write compresses rows of 8 pixels or more, and leaves narrower ones as they are. */
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 8, 129, 300})
    void unpacksTheHdrFilesThatStbWrites(int width) throws IOException {
        Random random = new Random(width);
        float[] light = new float[4 * width * 5];
        for (int i = 0; i < light.length; i++) {
            // Radiance holds these exactly. Red is the brightest, and repeats for a while.
            boolean repeats = i >= 4 && random.nextInt(i % 4 == 0 ? 200 : 3) > 0;
            light[i] = i % 4 == 3 ? 1 : repeats ? light[i - 4] : (i % 4 == 0 ? 128 : 0) + random.nextInt(128);
        }
        Path file = write("a.hdr", new byte[0]);
        assertThat(STBImageWrite.stbi_write_hdr(file.toString(), width, 5, 4, light))
                .isTrue();
        byte[] whole = Files.readAllBytes(file);

        assertThat(HdrImage.read("a", Files.readAllBytes(compile(file).file())).rgba())
                .isEqualTo(light);
        assertThat(compile(write("cut.hdr", Arrays.copyOf(whole, whole.length - 1)))
                        .error())
                .startsWith("is truncated");
    }

    @Test
    void takesAnHdrImageWhoseRowsAreOnlyPartlyCompressed() throws IOException {
        String compressed = "\2\2\0\10" + "\210\1" + "\210\2" + "\210\3" + "\210\210";
        String rows = compressed + "\4\5\6\210".repeat(8) + compressed;

        HdrImage image = HdrImage.read(
                "a", Files.readAllBytes(compile(hdrOfEightByThree(rows)).file()));

        assertThat(new float[] {image.channel(7, 0, 0), image.channel(7, 1, 1), image.channel(7, 2, 2)})
                .containsExactly(1, 5, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\2\2\0\11\210\1", "\2\2\0\10\211\1", "\2\2\0\10\0\0"})
    void namesAnHdrRowOfTheWrongWidth(String rows) throws IOException {
        assertThat(compile(hdrOfEightByThree(rows)).error())
                .contains("not as wide as the picture", "row 1 ", "8 pixels");
    }

    private Path hdrOfEightByThree(String rows) throws IOException {
        return write("a.hdr", ("#?RGBE\nFORMAT=32-bit_rle_rgbe\n\n-Y 3 +X 8\n" + rows).getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "bmp", "gif"})
    void namesATruncatedImage(String format) throws IOException {
        byte[] whole = encode(noise(), format);

        assertThat(compile(write("a." + format, Arrays.copyOf(whole, whole.length * 9 / 10)))
                        .error())
                .startsWith("is truncated");
    }

    @Test
    void namesAPngThatBrowsersWouldRefuse() throws IOException {
        byte[] png = encode(noise(), "png");
        png[png.length / 2] ^= 1;

        assertThat(compile(write("a.png", png)).error()).contains("checksum", "IDAT");
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, 1234ftypheic, HEIC",
        "a.dds, 'DDS |', DDS",
        "a.svg, <svg width=, SVG",
        "a.avif, 1234ftypavif, AVIF"
    })
    void namesAFormatThatIsNotSupported(String name, String start, String format) throws IOException {
        assertThat(compile(write(name, start)).error()).contains(format + " format, which is not supported");
    }

    @Test
    void refusesAHugeImageFromItsHeader() throws IOException {
        byte[] header = ByteBuffer.allocate(13)
                .putInt(100_000)
                .putInt(100_000)
                .put((byte) 8)
                .array();
        byte[] png = insert(Arrays.copyOf(png(0), 8), 8, chunk("IHDR", header));

        assertThat(compile(write("a.png", png)).error()).contains("100000x100000", "16,384");
        assertThat(compile(write("a.ppm", "P6 16385 1 255 ")).error()).contains("16385x1", "16,384");
        assertThat(compile(write("b.png", encode(new BufferedImage(16_384, 1, 1), "png")))
                        .error())
                .isNull();
    }

    private static BufferedImage noise() {
        BufferedImage image = new BufferedImage(37, 21, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 37, 21, new Random(1).ints(37 * 21).toArray(), 0, 37);
        return image;
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
