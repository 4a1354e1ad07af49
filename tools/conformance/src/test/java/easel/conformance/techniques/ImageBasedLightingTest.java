package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import easel.ColorSpace;
import easel.Framebuffer;
import easel.Region;
import easel.Sampling;
import easel.Texture;
import easel.assets.HdrImage;
import easel.assets.Image;
import easel.assets.Panorama;
import easel.gl.Format;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ImageBasedLightingTest {
    private static OpenSample sample;

    @BeforeAll
    static void open() throws IOException {
        sample = new OpenSample("image-based-lighting", 160, 90);
    }

    @AfterAll
    static void close() {
        sample.close();
    }

    @Test
    void everyMaterialVanishesInTheWhiteFurnace() throws Exception {
        sample.set("environment", "WHITE_FURNACE").set("showMaps", false);
        for (float metallic = 0; metallic <= 1; metallic++) {
            for (float roughness = 0; roughness <= 1; roughness += 0.25f) {
                assertThat(contrast(sample.set("metallic", metallic)
                                .set("roughness", roughness)
                                .picture()))
                        .as("metallic %s, roughness %s", metallic, roughness)
                        .isLessThanOrEqualTo(1);
            }
        }
        assertThat(contrast(sample.set("multipleScattering", false).picture()))
                .as("rough metal with one bounce")
                .isGreaterThan(50);
    }

    /** The furnace would hide a wrong table, since multiple scattering makes up whatever the table lacks. */
    @Test
    void theTableMatchesAPlainSumOverTheHemisphere() throws Exception {
        float[] table = read(sample.get(Texture.class, "maps", "brdfTable"), 0, 0);
        for (int row : new int[] {24, 40, 63}) {
            for (int column : new int[] {16, 40, 63}) {
                double[] expected = scaleAndBias((column + 0.5) / 64, (row + 0.5) / 64);
                int at = table.length / (64 * 64) * (64 * row + column);
                assertThat((double) table[at]).isCloseTo(expected[0], within(0.01));
                assertThat((double) table[at + 1]).isCloseTo(expected[1], within(0.01));
            }
        }
    }

    /** Under a light of 1 + d, where d is a coordinate of the direction, a matte surface gives 1 + 2/3 of its normal's. */
    @Test
    void aSlopingLightGivesTheKnownIrradianceOnEveryFace() throws Exception {
        Texture light = Texture.createCube(sample.gpu(), Format.RGBA16F, 128, Sampling.TRILINEAR);
        Panorama source = sloping(128, 1);
        for (int face = 0; face < 6; face++) {
            light.update(Region.of(0, 0, 128, 128).inLayer(face), source.face(face));
        }
        sample.call("maps", "fill", light.generateMipmaps());
        for (int face = 0; face < 6; face++) {
            assertColors(
                    read(sample.get(Texture.class, "maps", "irradiance"), face, 0),
                    sloping(16, 2 / 3.0).face(face));
            assertColors(read(sample.get(Texture.class, "maps", "prefiltered"), face, 0), source.face(face));
        }
    }

    @Test
    void blurringASkyWithASunKeepsItsTotalLight() throws Exception {
        Texture sunset = Texture.loadPanorama(sample.gpu(), "sky-sunset.hdr", ColorSpace.LINEAR);
        sample.call("maps", "fill", sunset);
        double total = totalRed(sunset, 0);
        assertThat(totalRed(sample.get(Texture.class, "maps", "irradiance"), 0)).isCloseTo(total, withinPercentage(2));
        for (int level = 0; level < 5; level++) {
            assertThat(totalRed(sample.get(Texture.class, "maps", "prefiltered"), level))
                    .as("level %d", level)
                    .isCloseTo(total, withinPercentage(10));
        }
    }

    private static int contrast(Image picture) {
        var reds = IntStream.range(0, picture.width() * picture.height())
                .map(i -> picture.rgba()[4 * i] & 0xFF)
                .summaryStatistics();
        return reds.getMax() - reds.getMin();
    }

    private static void assertColors(float[] actual, float[] expected) {
        assertThat(actual).containsExactly(expected, within(0.015f));
    }

    private static float[] read(Texture texture, int face, int level) {
        try (Framebuffer target =
                Framebuffer.describe("read").color(texture, face, level).build(sample.gpu())) {
            return target.readFloats(0);
        }
    }

    private static double totalRed(Texture cube, int level) {
        int size = cube.width() >> level;
        double total = 0;
        for (int face = 0; face < 6; face++) {
            float[] texels = read(cube, face, level);
            for (int i = 0; i < size * size; i++) {
                double s = (2.0 * (i % size) + 1) / size - 1;
                double t = (2.0 * (i / size) + 1) / size - 1;
                total += texels[4 * i] * 4 / (size * size * Math.pow(1 + s * s + t * t, 1.5));
            }
        }
        return total;
    }

    /** Red, green and blue slope along x, y and z. */
    private static Panorama sloping(int faceSize, double slope) {
        int width = 4 * faceSize;
        float[] rgba = new float[2 * width * width];
        for (int i = 0; i < rgba.length / 4; i++) {
            double around = 2 * Math.PI * ((i % width + 0.5) / width - 0.5);
            double down = 2 * Math.PI * (i / width + 0.5) / width;
            rgba[4 * i] = (float) (1 + slope * Math.sin(down) * Math.sin(around));
            rgba[4 * i + 1] = (float) (1 + slope * Math.cos(down));
            rgba[4 * i + 2] = (float) (1 - slope * Math.sin(down) * Math.cos(around));
            rgba[4 * i + 3] = 1;
        }
        return Panorama.of(new HdrImage(width, width / 2, rgba));
    }

    /** With no importance sampling, and Smith's term in its other usual form. */
    private static double[] scaleAndBias(double cosView, double roughness) {
        int steps = 300;
        double alphaSquared = Math.pow(roughness, 4);
        double[] sum = new double[2];
        for (int i = 0; i < steps * steps; i++) {
            double cosLight = (i / steps + 0.5) / steps;
            double sines = Math.sqrt((1 - cosLight * cosLight) * (1 - cosView * cosView));
            double cosHalfAngle =
                    Math.sqrt((1 + cosLight * cosView + sines * Math.cos(Math.PI * (i % steps + 0.5) / steps)) / 2);
            double cosHalfway = (cosLight + cosView) / (2 * cosHalfAngle);
            double facets = alphaSquared / (Math.PI * Math.pow(cosHalfway * cosHalfway * (alphaSquared - 1) + 1, 2));
            double seen = 1 / (1 + hidden(cosLight, alphaSquared) + hidden(cosView, alphaSquared));
            double fraction = facets * seen / (4 * cosView) * 2 * Math.PI / (steps * steps);
            double glancing = Math.pow(1 - cosHalfAngle, 5);
            sum[0] += fraction * (1 - glancing);
            sum[1] += fraction * glancing;
        }
        return sum;
    }

    private static double hidden(double cosine, double alphaSquared) {
        return (Math.sqrt(1 + alphaSquared * (1 / (cosine * cosine) - 1)) - 1) / 2;
    }
}
