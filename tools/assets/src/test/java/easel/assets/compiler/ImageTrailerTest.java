package easel.assets.compiler;

import static easel.assets.compiler.ImageFiles.image;
import static easel.assets.compiler.ImageFiles.insert;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.Image;
import easel.model.ModelData;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a compiled PNG or JPEG keeps besides 8 bits a channel: its orientation, and its low bytes. */
class ImageTrailerTest extends Workbench {
    private static final String PRIVATE = "51.5N 0.1W";

    /** The file's rows are "abc" and "def". */
    @ParameterizedTest
    @CsvSource({
        "1,abc def",
        "2,cba fed",
        "3,fed cba",
        "4,def abc",
        "5,ad be cf",
        "6,da eb fc",
        "7,fc eb da",
        "8,cf be ad",
        "9,abc def"
    })
    void turnsAPhotoUprightAndShipsNoOtherMetadata(int orientation, String rows) throws IOException {
        for (String format : List.of("jpg", "png")) {
            CompiledFile compiled = compile(write("a." + format, letters(format, orientation)));

            assertThat(letters(image(compiled))).isEqualTo(rows);
            assertThat(compiled.file())
                    .hasExtension(format)
                    .content(ISO_8859_1)
                    .doesNotContain(PRIVATE, "Exif", "eXIf");
        }
    }

    @Test
    void aModelGetsThePhotoAsItIsStoredEvenIfTheSceneLoadsItToo() throws IOException {
        Path photo = write("model/photo.jpg", letters("jpg", 6));

        Map<String, Path> manifest =
                compiler.manifest(Map.of("photo.jpg", photo, "quad.obj", quad("map_Kd photo.jpg")), List.of());

        assertThat(letters(ImageFiles.decoded(manifest.get("photo.jpg")))).isEqualTo("da eb fc");
        assertThat(letters(ImageFiles.decoded(manifest.get(ModelData.imageAsset("quad.obj", 0)))))
                .isEqualTo("abc def");
    }

    @Test
    void turnsAWebpToo() throws IOException {
        byte[] webp = ImageFiles.withWebpChunk(ImageFiles.made("lossy.webp"), "EXIF", exif(6, ByteOrder.BIG_ENDIAN));
        CompiledFile compiled = compile(write("a.webp", webp));

        assertThat(image(compiled).width()).isEqualTo(10);
        assertThat(image(compiled).channel(9, 0, 3)).isEqualTo(255);
        assertThat(compiled.file()).content(ISO_8859_1).doesNotContain(PRIVATE);
    }

    @ParameterizedTest
    @CsvSource({"true,false", "true,true", "false,false", "false,true"})
    void keepsAllSixteenBits(boolean gray, boolean alpha) throws IOException {
        ComponentColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(gray ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                alpha,
                false,
                alpha ? Transparency.TRANSLUCENT : Transparency.OPAQUE,
                DataBuffer.TYPE_USHORT);
        BufferedImage deep = new BufferedImage(model, model.createCompatibleWritableRaster(5, 3), false, null);
        deep.getRaster().setPixels(0, 0, 5, 3, new Random(1).ints(60, 0, 65536).toArray());
        byte[] png = insert(
                encode(deep, "png"),
                ImageFiles.AFTER_PNG_HEADER,
                ImageFiles.chunk("eXIf", exif(4, ByteOrder.BIG_ENDIAN)));

        Image image = image(compile(write("a.png", png))).flipped();

        for (int i = 0; i < 60; i++) {
            int channel = i % 4;
            int[] stored = deep.getRaster().getPixel(i / 4 % 5, i / 20, (int[]) null);
            int expected = channel < 3 ? stored[gray ? 0 : channel] : alpha ? stored[stored.length - 1] : 65535;
            assertThat(image.value(i / 4 % 5, i / 20, channel)).isEqualTo(expected / 65535f);
            assertThat(image.channel(i / 4 % 5, i / 20, channel)).isEqualTo(expected >> 8);
        }
    }

    @Test
    void readsASixteenBitPgm() throws IOException {
        assertThat(image(compile(write("a.pgm", "P5 1 1 65535\n\u0012\u0034"))).value(0, 0, 0))
                .isEqualTo(0x1234 / 65535f);
        assertThat(image(compile(write("b.pgm", "P5 1 1 65535\n\u0012\u0012"))).has16Bits())
                .isFalse();
    }

    /** Six gray squares of 8x8 pixels, which JPEG keeps apart. */
    private static byte[] letters(String format, int orientation) throws IOException {
        BufferedImage picture = new BufferedImage(24, 16, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 24 * 16; i++) {
            picture.setRGB(i % 24, i / 24, 0x010101 * (20 + 40 * (i % 24 / 8 + i / 24 / 8 * 3)));
        }
        byte[] file = encode(picture, format);
        if (format.equals("png")) {
            return insert(
                    file,
                    ImageFiles.AFTER_PNG_HEADER,
                    ImageFiles.chunk("eXIf", exif(orientation, ByteOrder.BIG_ENDIAN)));
        }
        byte[] exif = exif(orientation, ByteOrder.LITTLE_ENDIAN);
        ByteBuffer segment =
                ByteBuffer.allocate(10 + exif.length).putChar('\uFFE1').putChar((char) (8 + exif.length));
        return insert(
                file, 2, segment.put(Exif.PREFIX.getBytes(ISO_8859_1)).put(exif).array());
    }

    private static String letters(Image image) {
        StringBuilder rows = new StringBuilder();
        for (int y = 4; y < image.height(); y += 8) {
            for (int x = 4; x < image.width(); x += 8) {
                rows.append((char) ('a' + image.channel(x, y, 0) / 40));
            }
            rows.append(' ');
        }
        return rows.toString().strip();
    }

    /** A description, then the orientation. */
    private static byte[] exif(int orientation, ByteOrder order) {
        ByteBuffer tiff = ByteBuffer.allocate(100).order(order);
        tiff.putChar(order == ByteOrder.BIG_ENDIAN ? '\u4D4D' : '\u4949')
                .putChar('*')
                .putInt(8)
                .putChar('\2');
        tiff.putChar('\u010E').putChar('\2').putInt(PRIVATE.length()).putInt(38);
        tiff.putChar('\u0112')
                .putChar('\3')
                .putInt(1)
                .putChar((char) orientation)
                .putChar('\0')
                .putInt(0);
        return Arrays.copyOf(tiff.put(PRIVATE.getBytes(ISO_8859_1)).array(), tiff.position());
    }
}
