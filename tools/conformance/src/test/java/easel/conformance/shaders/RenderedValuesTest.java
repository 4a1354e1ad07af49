package easel.conformance.shaders;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.build.SceneFinder;
import easel.build.browser.BrowserShot;
import easel.build.browser.Chromium;
import easel.build.script.ScriptCache;
import easel.testing.ChildProcess.Result;
import easel.testing.Commands;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * The GLSL library, the typed setters and the std140 writers, on both drivers. One scene draws a row of pixels for each
 * shader, and in it a green pixel for each condition that holds.
 */
@ExtendWith(SharedChromium.class)
class RenderedValuesTest {
    private static final int GREEN = 0x00ff00;
    private static final int WIDTH = 128;

    /** {@code ONE} is a uniform, so that the GPU does the work and not the compiler. Values are from the formulas. */
    private static final List<String> LIBRARY = """
            near(uv, gl_FragCoord.xy / size)
            near(PI, acos(-ONE))
            near(srgbToLinear(vec3(0.02, 0.5, ONE)), vec3(0.001548, 0.214041, 1))
            near(linearToSrgb(vec3(0.002, 0.18, ONE)), vec3(0.02584, 0.461356, 1))
            all(lessThanEqual(linearToSrgb(-ONE * UP), vec3(0)))
            near(luminance(vec3(ONE, 0.5, 0.25)), 0.58825)
            near(hsvToRgb(vec3(ONE / 12.0, 1, 1)), vec3(1, 0.5, 0))
            near(hsvToRgb(vec3(5.0 * ONE / 3.0, 0.5, 0.8)), vec3(0.4, 0.4, 0.8))
            near(tonemapReinhard(vec3(0, ONE, 3)), vec3(0, 0.5, 0.75))
            near(tonemapExposure(vec3(0, ONE, 50), 2.0), vec3(0, 0.864665, 1))
            near(tonemapAces(vec3(0, ONE, 50)), vec3(0, 0.803797, 1))
            near(lambert(UP, SLANT), 0.8) && lambert(UP, -SLANT) == 0.0
            near(phong(UP, SLANT, UP, 2.0), 0.64) && phong(UP, -SLANT, -UP, 2.0) == 0.0
            near(blinnPhong(UP, SLANT, UP, 4.0), 0.81) && blinnPhong(UP, -SLANT, UP, 2.0) == 0.0
            near(attenuation(ONE, 2.0), 0.439453) && attenuation(0.0, ONE) == 1.0 && attenuation(2.0, ONE) == 0.0
            near(fresnelSchlick(0.5 * ONE, vec3(0, 0.04, 1)), vec3(0.03125, 0.07, 1))
            near(distributionGgx(ONE, 0.5), 5.092958) && near(distributionGgx(0.5 * ONE, 1.0), 0.31831)
            distributionGgx(ONE, 0.0) > 1000.0 && !isinf(distributionGgx(ONE, 0.0))
            near(geometrySmith(0.5 * ONE, 0.25, 1.0), 0.266667)
            near(cookTorrance(UP, UP, UP, vec3(1, 0.5, 0), 0.0, 1.0), vec3(0.308761, 0.155972, 0.003183))
            near(cookTorrance(UP, SLANT, UP, vec3(1, 0.5, 0), 1.0, 1.0), vec3(0.070736, 0.035368, 0))
            cookTorrance(UP, -UP, UP, vec3(1), 0.0, 0.5) == vec3(0)
            hash(uint(ONE)) == %du
            random(ivec3(ONE, -2, 3)) == %d.0 / 16777216.0
            random(ivec2(ONE, 2)) == random(ivec3(1, 2, 0))
            abs(meanOfRandom() - 0.5) < 0.03
            near(valueNoise(vec2(-ONE, 2)), random(ivec2(-1, 2)))
            near(valueNoise(vec2(0.25 * ONE, 0)), mix(random(ivec2(0)), random(ivec2(1, 0)), 0.15625))
            near(valueNoise(vec3(0.3, -0.6 * ONE, 0)), valueNoise(vec2(0.3, -0.6)))
            near(valueNoise(vec3(0, 0, 0.5 * ONE)), 0.5 * (random(ivec3(0)) + random(ivec3(0, 0, 1))))
            near(fractalNoise(vec2(ONE), 2), (2.0 * random(ivec2(1)) + random(ivec2(19))) / 3.0)
            near(jointMatrix(joints, 1)[3], vec4(4, 8, 12, 1)) && jointMatrix(joints, 0) == mat4(1)
            near(skinMatrix(joints, vec4(0, 1, 0, 1), vec4(0.5, 0.125, 0.25, 0.125)) * vec4(UP, 1), vec4(1, 3, 3, 1))
            morphOffset(joints, 7) == vec3(4, 8, 12)
            morphsTwoTargets()
            """.formatted(
            Integer.toUnsignedLong(hash(1)), hash(1 + hash(-2 + hash(3))) >>> 8).lines().toList();

    private static final String LIBRARY_HEAD = """
            #include <color.glsl>
            #include <lighting.glsl>
            #include <morphing.glsl>
            #include <noise.glsl>
            #include <skinning.glsl>
            #include <tonemap.glsl>
            uniform highp sampler2D joints;
            uniform highp sampler2D weights;
            uniform float ONE;
            uniform vec2 size;
            in vec2 uv;
            #define UP vec3(0, ONE, 0)
            #define SLANT vec3(0.6, 0.8 * ONE, 0)
            #define near(a, b) (distance(a, b) < 0.001)
            bool morphsTwoTargets() {
                vec3 position = UP;
                vec3 normal = UP;
                morph(joints, weights, 1, position, normal);
                return position == vec3(2, 1, 0.5) && normal == vec3(2, 7, 6);
            }
            float meanOfRandom() {
                float sum = 0.0;
                for (int i = 0; i < 1024; i++) sum += random(ivec2(i % 32, i / 32));
                return sum / 1024.0;
            }
            """;

    private static final List<List<String>> ROWS = new ArrayList<>();

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeScene() throws IOException {
        StringBuilder java = new StringBuilder();
        addRow(java, LIBRARY_HEAD, LIBRARY, """
                row.setOne(1);
                row.setSize(frame.width(), frame.height());
                float[] joints = new org.joml.Matrix4f().get(new float[32]);
                new org.joml.Matrix4f().translation(4, 8, 12).get(joints, 16);
                row.setJoints(Texture.create2D(gpu, easel.gl.Format.RGBA32F, 4, 2, Sampling.NEAREST).upload(joints));
                row.setWeights(Texture.create2D(gpu, easel.gl.Format.R32F, 2, 1, Sampling.NEAREST).upload(new float[] {2, 0.5f}));
                """);
        Dice dice = new Dice(1);
        for (int row = 1; row <= 6; row++) {
            RandomValues values = new RandomValues(dice);
            if (row == 1) {
                values.addUniforms("row");
            } else {
                IntStream.range(0, 3).forEach(block -> values.addBlock("row"));
            }
            addRow(java, values.glsl.toString(), values.conditions, values.java.toString());
        }
        Files.writeString(folder.resolve("Values.java"), """
                import easel.*;
                public class Values implements Scene {
                    private final Gpu gpu;
                    public Values(Gpu gpu) { this.gpu = gpu; }
                    public void draw(Frame frame) {
                        frame.backbuffer().begin(Clear.color(0, 0, 1));
                        %s
                    }
                }
                """.formatted(java));
    }

    private static void addRow(StringBuilder java, String declarations, List<String> conditions, String setters)
            throws IOException {
        StringBuilder source =
                new StringBuilder(Case.FRAGMENT_HEAD + "// vertex: fullscreen.vert\nprecision highp int;\n"
                        + declarations + "out vec4 color;\nvoid main() {\nif (int(gl_FragCoord.y) != " + ROWS.size()
                        + ") discard;\nbool holds = false;\n");
        for (int x = 0; x < conditions.size(); x++) {
            source.append("if (int(gl_FragCoord.x) == " + x + ") holds = " + conditions.get(x) + ";\n");
        }
        Files.writeString(
                folder.resolve("row" + ROWS.size() + ".frag"), source + "color = vec4(!holds, holds, 0, 1);\n}\n");
        java.append("{ var row = Row" + ROWS.size() + "Bindings.load(gpu, RenderState.FLAT);\n" + setters
                + "row.pipeline().drawVertices(Primitive.TRIANGLES, 3); }\n");
        ROWS.add(conditions);
    }

    @Test
    void onDesktop(@TempDir Path output) throws IOException {
        Path png = output.resolve("values.png");
        Result shot = Commands.easel("shot", folder, "-o", png, "--frames", 1, "--size", WIDTH + "x" + ROWS.size());
        assertThat(shot.status()).as(shot.err()).isZero();
        assertAllHold(ImageIO.read(png.toFile())::getRGB);
    }

    @Test
    void inChromium(Chromium chromium) throws IOException {
        BuiltScene scene =
                new SceneBuilder(Checkout.locate(), warning -> {}).build(new SceneFinder(folder).find("values"));
        byte[] rgba = new BrowserShot(WIDTH, ROWS.size(), 1)
                .take(scene, chromium, new ScriptCache(), hint -> {})
                .rgba();
        assertAllHold((x, y) -> ByteBuffer.wrap(rgba).getInt(4 * (y * WIDTH + x)) >>> 8);
    }

    private static void assertAllHold(IntBinaryOperator rgb) {
        for (int row = 0; row < ROWS.size(); row++) {
            List<String> conditions = ROWS.get(row);
            int y = ROWS.size() - 1 - row;
            assertThat(IntStream.range(0, conditions.size())
                            .filter(x -> (rgb.applyAsInt(x, y) & 0xffffff) != GREEN)
                            .mapToObj(conditions::get))
                    .as("the conditions of row %d that fail", row)
                    .isEmpty();
            assertThat(rgb.applyAsInt(conditions.size(), y) & 0xffffff)
                    .as("a pixel with no condition")
                    .isEqualTo(0xff0000);
        }
    }

    @Test
    void everyLibraryFunctionHasACondition() throws IOException {
        Pattern function = Pattern.compile("^(?:highp )?\\w+ (\\w+)\\(", Pattern.MULTILINE);
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.list(Checkout.locate().root().resolve("shaders/library"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".glsl")).toList()) {
                function.matcher(Files.readString(file)).results().forEach(found -> names.add(found.group(1) + "("));
            }
        }
        assertThat(names)
                .isNotEmpty()
                .allSatisfy(name ->
                        assertThat(LIBRARY_HEAD + String.join("\n", LIBRARY)).contains(name));
    }

    private static int hash(int value) {
        int bits = (value + 0x9e3779b9) * 0x2c9277b5;
        bits = (bits ^ (bits >>> 15)) * 0x85ebca77;
        bits = (bits ^ (bits >>> 13)) * 0xc2b2ae3d;
        return bits ^ (bits >>> 16);
    }
}
