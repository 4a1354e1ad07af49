package easel.conformance.techniques;

import static org.assertj.core.api.Assertions.assertThat;

import easel.Texture;
import easel.assets.Image;
import easel.build.Checkout;
import easel.build.PictureDifference;
import easel.desktop.Images;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** A normal map tilts normals in the frame of the texture's coordinates, and agrees with its height map. */
class NormalMappingTest {
    private static final String[] MATERIALS = {"brick", "wood", "stone", "metal"};

    @Test
    void aFlatMapChangesNothing() throws Exception {
        try (OpenSample sample = new OpenSample("normal-mapping", 240, 135)) {
            Image unmapped = sample.set("split", 2f).picture();
            assertThat(PictureDifference.between(
                                    unmapped, sample.set("split", 0f).picture())
                            .fractionOff())
                    .isGreaterThan(0.02);

            fillMaps(sample, 128, 128, 255);
            // A byte cannot hold 127.5, so even this map leans by a third of a degree.
            PictureDifference difference = PictureDifference.between(unmapped, sample.picture());
            assertThat(difference.mean()).isLessThan(0.4);
            assertThat(difference.fractionOff()).isLessThan(0.005);
        }
    }

    @Test
    void aKnownTiltTurnsWithTheSurface() throws Exception {
        try (OpenSample sample = new OpenSample("normal-mapping", 240, 135)) {
            fillMaps(sample, 173, 189, 230); // (0.36, 0.48, 0.8)
            Image normals = sample.set("split", 0f)
                    .set("strength", 1f)
                    .set("view", "NORMALS")
                    .picture();

            // On the wall, v runs up. On the floor it runs away, along -z.
            assertThat(sample.colorAt(normals, new Vector3f(-2, 2, -1.1f)).distance(173, 189, 230))
                    .isLessThan(2);
            assertThat(sample.colorAt(normals, new Vector3f(0.7f, 0, 0.5f)).distance(173, 230, 255 - 189))
                    .isLessThan(2);
        }
    }

    @ParameterizedTest
    @FieldSource("MATERIALS")
    void eachMapLeansAwayFromRisingGround(String material) throws IOException {
        Path assets = Checkout.locate().samples().resolve("assets");
        Image heights = Images.read(assets.resolve(material + "-height.jpg"));
        Image normals = Images.read(assets.resolve(material + "-normal.jpg"));
        double agreement = 0;
        double squaredSlopes = 0;
        double squaredLeans = 0;
        for (int y = 0; y < 512; y++) {
            for (int x = 0; x < 512; x++) {
                Vector2f downhill = new Vector2f(
                        heights.channel((x + 511) % 512, y, 0) - heights.channel((x + 1) % 512, y, 0),
                        heights.channel(x, (y + 1) % 512, 0) - heights.channel(x, (y + 511) % 512, 0));
                Vector3f normal = OpenSample.color(normals, x, y).sub(127.5f, 127.5f, 127.5f);
                Vector2f lean = new Vector2f(normal.x, normal.y).div(normal.z);
                agreement += downhill.dot(lean);
                squaredSlopes += downhill.lengthSquared();
                squaredLeans += lean.lengthSquared();
            }
        }
        assertThat(agreement / Math.sqrt(squaredSlopes * squaredLeans)).isGreaterThan(0.95);
    }

    private static void fillMaps(OpenSample sample, int x, int y, int z) throws ReflectiveOperationException {
        for (String material : MATERIALS) {
            OpenSample.fill(sample.get(Texture.class, material, "normal"), x, y, z, 255);
        }
    }
}
