package easel.conformance.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.browser.Replies;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.testing.SharedChromium;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.stb.STBImage;

/** What is particular to the web backend, below the checked Gl. */
@ExtendWith(SharedChromium.class)
class BackendTest {
    private static final String ODD_NAME = "a b/é #1?%20+<i>&amp;\".txt";
    private static final Map<String, Path> MANIFEST = new TreeMap<>();

    private static ProgramPage page;

    @BeforeAll
    static void open(Chromium chromium, @TempDir Path folder) throws IOException {
        addNoise(folder, "alpha.png", BufferedImage.TYPE_INT_ARGB);
        addNoise(folder, "gray.png", BufferedImage.TYPE_BYTE_GRAY);
        addNoise(folder, "deep.png", BufferedImage.TYPE_USHORT_GRAY);
        addNoise(folder, "palette.png", BufferedImage.TYPE_BYTE_INDEXED);
        addNoise(folder, "gray.jpg", BufferedImage.TYPE_BYTE_GRAY);
        byte[] start = Arrays.copyOf(Files.readAllBytes(folder.resolve("gray.png")), 20);
        MANIFEST.put("own/cut.png", Files.write(folder.resolve("cut.png"), start));
        MANIFEST.put("own/" + ODD_NAME, Files.writeString(folder.resolve("odd"), "odd"));
        MANIFEST.put("foreign.txt", folder.resolve("odd"));
        List<Path> classPath = List.of(Checkout.codeOf(BackendProbes.class));
        ScriptRecipe recipe = ScriptRecipe.program(BackendProbes.class.getName(), classPath, Flavor.DEVELOPMENT);
        page = ProgramPage.open(chromium, new ScriptCache().get(recipe), MANIFEST);
    }

    private static void addNoise(Path folder, String name, int type) throws IOException {
        BufferedImage image = new BufferedImage(33, 17, type);
        Random random = new Random(1);
        for (int i = 0; i < 33 * 17; i++) {
            image.setRGB(i % 33, i / 33, random.nextInt());
        }
        ImageIO.write(
                image,
                name.substring(name.indexOf('.') + 1),
                folder.resolve(name).toFile());
        MANIFEST.put("own/" + name, folder.resolve(name));
    }

    @AfterAll
    static void close() {
        page.close();
    }

    @Test
    void signedJavaArraysServeUnsignedGlTypes() {
        assertThat(page.run("arrays").texts())
                .isEqualTo(Map.of("bytes", "[1, -2, 3, -4, 5, -6]", "halves", "1.0 -2.0", "unsigned", "-1 -7"));
    }

    @Test
    void uploadsOnlyThePartAskedFor() {
        assertThat(page.run("buffers").text("values")).isEqualTo("[0, 2, 3, 0]");
        assertThat(page.run("uniforms").bytes("pixel")).containsExactly(255, 51, 255, 255);
    }

    @Test
    void reusesHandlesAndLocations() {
        assertThat(page.run("handles").texts()).isEqualTo(Map.of("highest", "1", "stable", "true", "unknown", "-1 -1"));
    }

    @Test
    void aQueryResultArrivesAcrossFrames() {
        assertThat(page.run("query").text("passed")).isEqualTo("1");
    }

    @Test
    void jomlAgreesWithTheJvm() {
        assertThat(page.run("joml").text("text")).isEqualTo(JomlTour.text());
    }

    @Test
    void writesFloatsAsJavaDoes() {
        List<Float> floats = List.of(
                0f,
                -0f,
                1f,
                -2.5f,
                0.1f,
                100f,
                1e-3f,
                9.999e-4f,
                9_999_999f,
                1e7f,
                -1.25e-10f,
                1 / 3f,
                Float.MIN_VALUE,
                Float.MAX_VALUE,
                Float.NaN,
                Float.POSITIVE_INFINITY,
                Float.NEGATIVE_INFINITY);
        assertThat(written(floats))
                .isEqualTo(floats.stream().map(String::valueOf).toList());
    }

    /** JDK 17 itself sometimes writes a digit more than it needs. */
    @Test
    void writesAnyFloatSoThatItReadsBack() {
        List<Float> floats =
                new Random(5).ints(2000).mapToObj(Float::intBitsToFloat).toList();
        List<String> texts = written(floats);
        for (int i = 0; i < floats.size(); i++) {
            assertThat(Float.valueOf(texts.get(i))).isEqualTo(floats.get(i));
            assertThat(texts.get(i).length())
                    .isLessThanOrEqualTo(floats.get(i).toString().length());
        }
    }

    private static List<String> written(List<Float> floats) {
        Stream<String> bits = floats.stream().map(value -> String.valueOf(Float.floatToIntBits(value)));
        String[] arguments = Stream.concat(Stream.of("floats"), bits).toArray(String[]::new);
        return List.of(page.run(arguments).text("text").split(" "));
    }

    @Test
    void knowsTheJavaLine() throws IOException {
        assertThat(page.run("line").text("line")).isEqualTo(frameWith("backend.sceneLine()"));
        assertThatThrownBy(() -> page.run("anything else"))
                .isInstanceOf(BuildException.class)
                .hasMessage("java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1\n  at "
                        + frameWith("new int[] {0}["));
    }

    @Test
    void checksAConstantIndexToo() throws IOException {
        assertThatThrownBy(() -> page.run("constant index"))
                .hasMessage("java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2\n  at "
                        + frameWith("pair[2]"));
    }

    private static String frameWith(String code) throws IOException {
        String source = Files.readString(Path.of("src/test/java/easel/conformance/web/BackendProbes.java"));
        long line = source.substring(0, source.indexOf(code) + 1).lines().count();
        return BackendProbes.class.getName() + ".run(BackendProbes.java:" + line + ")";
    }

    @Test
    void theBackstopReportsWhatWebGlRefused() {
        assertThatThrownBy(() -> page.run("bad call")).hasMessageContainingAll("INVALID_ENUM", "[driver-error]");
    }

    @Test
    void fetchesFilesOfAnyName() {
        assertThat(page.run("names").text("names")).contains(ODD_NAME).doesNotContain("foreign", "own/");
        assertThat(page.run("bytes", ODD_NAME).bytes("bytes")).asString(UTF_8).isEqualTo("odd");
    }

    @ParameterizedTest
    @CsvSource({"alpha.png,0", "gray.png,0", "deep.png,0", "palette.png,0", "gray.jpg,2"})
    void decodesAsStbImageDoes(String name, int tolerance) {
        Replies replies = page.run("image", name);
        assertThat(replies.text("size")).isEqualTo("33x17");
        byte[] actual = replies.bytes("rgba");
        ByteBuffer expected =
                STBImage.stbi_load(MANIFEST.get("own/" + name).toString(), new int[1], new int[1], new int[1], 4);
        int worst = 0;
        for (int i = 0; i < actual.length; i++) {
            worst = Math.max(worst, Math.abs((actual[i] & 0xFF) - (expected.get(i) & 0xFF)));
        }
        STBImage.stbi_image_free(expected);
        assertThat(worst).isLessThanOrEqualTo(tolerance);
    }

    @Test
    void aBrokenImageFailsOnlyWhenItIsLoaded() {
        assertThatThrownBy(() -> page.run("image", "cut.png"))
                .hasMessageContainingAll("\"cut.png\"", "[asset-unreadable]");
        assertThatThrownBy(() -> page.run("image", ODD_NAME)).hasMessageContaining("is not a PNG or JPEG");
    }
}
