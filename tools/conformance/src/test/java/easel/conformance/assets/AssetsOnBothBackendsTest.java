package easel.conformance.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import easel.assets.Image;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.browser.BrowserShot;
import easel.build.browser.Chromium;
import easel.build.browser.OtherBrowsers;
import easel.build.script.ScriptCache;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.testing.ProbeFiles;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the probe scene, which checks texels and errors itself, and checks the cells that it paints. */
@ExtendWith(SharedChromium.class)
class AssetsOnBothBackendsTest {
    private static final int CELLS = 27;
    private static final List<String> warnings = new ArrayList<>();
    private static BuiltScene scene;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        for (String name : List.of("AssetProbe.java", "mesh.vert", "flat.frag", "cube.frag", "steps.frag")) {
            try (InputStream source = AssetsOnBothBackendsTest.class.getResourceAsStream("probe/" + name)) {
                Files.copy(source, folder.resolve(name));
            }
        }
        ProbeFiles.writeTo(folder);
        scene = new SceneBuilder(Checkout.locate(), warnings::add).build(folder.toString());
    }

    @Test
    void theBuildNamesWhatItFixedAndWhatIsMissing() {
        assertThat(String.join("\n", warnings))
                .contains("was taken to mean \"textures/red über gray.png\"")
                .contains("quads.obj: warning: texture \"gone.png\" is missing");
    }

    @Test
    void onDesktop() throws IOException {
        try (GlContext context = GlContext.headless()) {
            checkCells(new DesktopBackend(context, scene.manifest(), hint -> {})
                    .render(SceneLoader.load(scene.classes(), scene.className()), 4 * CELLS, 4, 1));
        }
    }

    @Test
    void inTheBrowser(Chromium chromium) throws IOException {
        checkCells(new BrowserShot(4 * CELLS, 4, 1).take(scene, chromium, new ScriptCache(), hint -> {}));
    }

    /** This is also the test of a whole page in them, with its image decoding and the fixed clock. */
    @ParameterizedTest
    @ValueSource(strings = {"firefox", "webkit"})
    void inOtherBrowsers(String name, OtherBrowsers others) throws Exception {
        checkCells(new BrowserShot(4 * CELLS, 4, 1).take(scene, others.tab(name), new ScriptCache(), hint -> {}));
    }

    private static void checkCells(Image picture) {
        // Longitude from -z toward +x in red, and the angle down from +y in green, for each of the probe's directions.
        int[][] panorama = {{128, 104}, {192, 104}, {252, 104}, {64, 104}, {128, 178}, {237, 94}};
        int[][] faces = {{240, 0}, {40, 0}, {200, 0}, {80, 0}, {240, 200}, {200, 0}};
        for (int i = 0; i < 6; i++) {
            assertCell(picture, i, 0, panorama[i][0], panorama[i][1], 0);
            assertCell(picture, 6 + i, 0, panorama[i][0], panorama[i][1], 0);
            assertCell(picture, 12 + i, 0, faces[i][0], faces[i][1], 0);
        }
        // Two materials on one pipeline: upright, decoded from sRGB, and each with its own values.
        for (int cell : new int[] {18, 20}) {
            assertCell(picture, cell, 0, 255, 0, 0);
            assertCell(picture, cell, 3, 55, 55, 55);
        }
        assertCell(picture, 19, 0, 0, 0, 255);
        // The HDR texture is upright, and brighter than 1.
        assertCell(picture, 21, 0, 96, 32, 0);
        // The triangle covers its cell only if joint 299 has moved it there.
        assertCell(picture, 22, 0, 0, 255, 255);
        assertCell(picture, 22, 3, 0, 255, 255);
        // A heightmap's low byte: exact from loadHeights, within a half float's step from load, and lost in a color.
        assertCell(picture, 23, 0, 0xE1, 0, 0);
        assertCell(picture, 23, 3, 0x21, 0, 0);
        assertThat(picture.channel(4 * 24, 0, 0)).isCloseTo(0xE1, within(32));
        assertThat(picture.channel(4 * 24, 3, 0)).isCloseTo(0x21, within(32));
        assertCell(picture, 25, 0, 55, 55, 55);
        // A model's float texture.
        assertCell(picture, 26, 0, 100, 50, 0);
    }

    private static void assertCell(Image picture, int cell, int row, int... rgb) {
        for (int channel = 0; channel < 3; channel++) {
            assertThat(picture.channel(4 * cell + 1, row, channel))
                    .as("cell %d, row %d, channel %d", cell, row, channel)
                    .isCloseTo(rgb[channel], within(2));
        }
    }
}
