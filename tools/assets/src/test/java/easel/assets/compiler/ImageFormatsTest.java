package easel.assets.compiler;

import static easel.assets.compiler.ImageFiles.image;
import static easel.assets.compiler.ImageFiles.made;
import static easel.assets.compiler.ImageFiles.withInt;
import static easel.assets.compiler.ImageFiles.withWebpChunk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.assets.Image;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** WebP, KTX2 and Basis. */
class ImageFormatsTest extends Workbench {
    private static final int WIDTH = 18;
    private static final int HEIGHT = 10;

    /** The picture that images/make.sh compresses. */
    private static int ramp(int x, int y, int channel) {
        return new int[] {40 + 8 * x, 60 + 10 * y, 90, 255 - 5 * x - 9 * y}[channel];
    }

    /** The lossy WebP's is what "dwebp -nofancy" is off by. ETC1S has one hue for each block of 4x4 pixels, across which the ramp changes by 30. */
    @ParameterizedTest
    @CsvSource({
        "lossless.webp, 0, ",
        "lossy.webp, 11, ",
        "etc1s.basis, 24, 5 mipmap levels",
        "etc1s.ktx2, 24, 5 mipmap levels",
        "uastc-flipped.basis, 16, ",
        "uastc-layers.ktx2, 16, 2 array layers"
    })
    void readsAFileByItsBytesAndNamesWhatItDrops(String name, int tolerance, String dropped) throws IOException {
        CompiledFile compiled = compile(write("saved as.jpg", made(name)));

        Image image = image(compiled);
        assertThat(new int[] {image.width(), image.height()}).containsExactly(WIDTH, HEIGHT);
        for (int i = 0; i < image.rgba().length; i++) {
            assertThat(image.rgba()[i] & 0xFF).isCloseTo(ramp(i / 4 % WIDTH, i / 4 / WIDTH, i % 4), within(tolerance));
        }
        assertThat(String.join("", compiled.notes()))
                .isEqualTo(dropped == null ? "" : "dropped all but the first of its " + dropped + ".");
        assertThat(AssetKind.of(name)).isEqualTo(AssetKind.IMAGE);
    }

    @Test
    void anAnimatedWebpGivesItsFirstFrameInItsPlace() throws IOException {
        CompiledFile compiled = compile(write("a.webp", made("animated.webp")));

        Image image = image(compiled);
        assertThat(new int[] {image.width(), image.height(), image.channel(1, 4, 3), image.channel(7, 9, 1)})
                .containsExactly(WIDTH + 2, HEIGHT + 4, 0, ramp(5, 5, 1));
        assertThat(compiled.notes()).containsExactly("dropped all but the first of its 2 animation frames.");
    }

    /** The ramp's alpha falls by 5 to the right and by 9 downward, so its gradient is predicted exactly. */
    @ParameterizedTest
    @CsvSource({"1, -5", "2, -9", "3, 0"})
    void undoesEachFilterOfAWebpsUncompressedAlpha(int filter, byte inside) throws IOException {
        byte[] alpha = new byte[1 + WIDTH * HEIGHT];
        alpha[0] = (byte) (filter << 2);
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            alpha[1 + pixel] = pixel == 0 ? -1 : pixel < WIDTH ? -5 : pixel % WIDTH == 0 ? -9 : inside;
        }

        Image image = image(compile(write("a.webp", withWebpChunk(made("opaque.webp"), "ALPH", alpha))));

        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            assertThat(image.channel(pixel % WIDTH, pixel / WIDTH, 3)).isEqualTo(ramp(pixel % WIDTH, pixel / WIDTH, 3));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "43, rgba, 01020304, 01020304",
        "50, rgba, 01020304, 03020104",
        "23, rgba, 010203, 010203ff",
        "16, rgba, 0102, 010200ff",
        "9, rrr1, 07, 070707ff",
        "157, rgba, fcfdffffffffffff1010202030304040, 10203040",
        "77, rrrg, 34127856, 12121256"
    })
    void readsAKtxFileOfPlainChannelsOrAstc(int format, String swizzle, String stored, String rgba) throws IOException {
        assertThat(HexFormat.of()
                        .formatHex(image(compile(ktx(format, swizzle, stored))).rgba()))
                .isEqualTo(rgba);
    }

    @Test
    void aKtxFileOfFloatsIsAnHdrImage() throws IOException {
        assertThat(ImageFiles.hdrImage(compile(ktx(97, "rgba", "003c00c0ff7b0038")))
                        .rgba())
                .containsExactly(1, -2, 65504, 0.5f);
    }

    @Test
    void aKtxFileThatIsStoredBottomRowFirstIsTurnedOver() throws IOException {
        assertThat(image(compile(ktx(9, KTX.KTX_ORIENTATION_KEY, "ru", 2, "0102")))
                        .channel(0, 0, 0))
                .isEqualTo(2);
        assertThat(ImageFiles.hdrImage(compile(ktx(76, KTX.KTX_ORIENTATION_KEY, "ru", 2, "003c0040")))
                        .channel(0, 0, 0))
                .isEqualTo(2);
    }

    @Test
    void namesAKtxFormatThatIsNotSupported() throws IOException {
        assertThat(compile(ktx(131, "rgba", "0000000000000000")).error()).contains("format 131", "not supported");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lossy.webp", "etc1s.ktx2", "etc1s.basis"})
    void namesATruncatedFile(String name) throws IOException {
        byte[] whole = made(name);

        assertThat(compile(write(name, Arrays.copyOf(whole, whole.length - 9))).error())
                .startsWith("is truncated");
    }

    @ParameterizedTest
    @CsvSource({
        "lossy.webp, 24, 20000, 20001x",
        "etc1s.ktx2, 24, 20000, 18x20000",
        "etc1s.basis, 82, 20000, 20000x0",
        "uastc-layers.ktx2, 32, 2000000, 1 GB",
        "uastc-layers.ktx2, 100, 1, 1 GB",
        "etc1s.basis, 300, 7, checksum",
        "lossless.webp, 25, -1, is damaged"
    })
    void namesAHugeOrDamagedFile(String name, int at, int value, String error) throws IOException {
        CompiledFile compiled = compile(write(name, withInt(made(name), at, value)));

        assertThat(compiled.error()).contains(error);
        assertThat(compiled.notes()).isEmpty();
    }

    @Test
    void aModelsImagesAreConvertedTooAndSayWhatTheyDrop() throws IOException {
        write("model/color.png", made("etc1s.ktx2"));
        write("model/rough.exr", ExrTest.exr(List.of("Y"), false, 0.25f));
        write("model/bump.webp", made("lossless.webp"));

        CompiledFile model = compile(quad("map_Kd color.png\nmap_Pr rough.exr\nbump bump.webp"));

        assertThat(image(model.textures().get(0).image()).width()).isEqualTo(WIDTH);
        assertThat(ImageFiles.hdrImage(model.textures().get(1).image()).channel(0, 0, 1))
                .isEqualTo(0.25f);
        assertThat(image(model.textures().get(2).image()).channel(3, 2, 0)).isEqualTo(ramp(3, 2, 0));
        assertThat(model.notes())
                .containsExactly("texture \"color.png\": dropped all but the first of its 5 mipmap levels.");
    }

    private Path ktx(int format, String swizzle, String pixel) {
        return ktx(format, KTX.KTX_SWIZZLE_KEY, swizzle, 1, pixel);
    }

    /** One column of pixels, written by libktx with Zstandard. */
    private Path ktx(int format, String key, String value, int height, String pixels) {
        Path file = folder.resolve("a.ktx2");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxTextureCreateInfo info =
                    ktxTextureCreateInfo.calloc(stack).vkFormat(format).numDimensions(2);
            info.baseWidth(1)
                    .baseHeight(height)
                    .baseDepth(1)
                    .numLevels(1)
                    .numLayers(1)
                    .numFaces(1);
            PointerBuffer created = stack.callocPointer(1);
            assertThat(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, created))
                    .isZero();
            ktxTexture2 texture = ktxTexture2.create(created.get(0));
            texture.pData().put(ByteBuffer.wrap(HexFormat.of().parseHex(pixels)));
            KTX.ktxHashList_AddKVPair(texture.address() + ktxTexture2.KVDATAHEAD, key, stack.ASCII(value));
            assertThat(KTX.ktxTexture2_DeflateZstd(texture, 1)).isZero();
            assertThat(KTX.ktxTexture2_WriteToNamedFile(texture, file.toString()))
                    .isZero();
            KTX.ktxTexture2_Destroy(texture);
        }
        return file;
    }
}
