package easel.conformance.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The shader debugger on raw GL, on both backends. {@code -Dseed=N} tries other generated shaders. */
@ExtendWith(SharedChromium.class)
class ShaderDebuggerTest {
    private static ProgramPage page;
    private static GlContext context;

    @BeforeAll
    static void open(Chromium chromium) throws IOException {
        List<Path> classPath = List.of(Checkout.codeOf(Session.class));
        ScriptRecipe recipe = ScriptRecipe.program(Session.class.getName(), classPath, Flavor.DEVELOPMENT);
        page = ProgramPage.open(chromium, new ScriptCache().get(recipe), Map.of());
        context = GlContext.headless();
    }

    @AfterAll
    static void close() {
        context.close();
        page.close();
    }

    static Set<String> scenes() {
        return PipelineScenes.all().keySet();
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aSceneAgreesWithTheDriver(String scene) {
        assertAgrees(scene, onDesktop(scene, "agree", "3"));
        assertAgrees(scene, inBrowser(scene, "agree", "13"));
    }

    @Test
    void generatedShadersAgreeWithTheDriver() {
        RandomShaders shaders = new RandomShaders(Long.getLong("seed", 1));
        for (int i = 0; i < 16; i++) {
            String shader = shaders.next();
            assertAgrees(shader, i % 8 == 0 ? inBrowser(shader, "agree", "75") : onDesktop(shader, "agree", "25"));
        }
    }

    @Test
    void eachTexelIsFollowedToTheDrawAndPlaceThatWroteIt() {
        for (String text : onBoth("three attachments", "json", "5", "3")) {
            assertThat(text)
                    .contains("\"name\":\"second\",\"value\":[-26.5,-3.5]", "\"name\":\"third\",\"value\":[-92]")
                    .contains("\"sampler\":\"integers\"", "\"texel\":[8,20,0],\"result\":[-92,0,0,1],\"from\":[");
        }
        for (String text : onBoth("three attachments", "text", "5", "3")) {
            assertThat(text)
                    .contains(
                            "writes (-1, 0.2, 0.4, 1) and (-5.5, -20.5) and -95. It is now (0, 0.2, 0.4, 1) and (-5.5, -20.5) and -95.");
        }
        for (String text : onBoth("ping-pong", "json", "5", "3")) {
            assertThat(text)
                    .containsSubsequence(
                            "\"ping\",\"x\":9",
                            "\"pong\",\"x\":8",
                            "\"ping\",\"x\":7",
                            "\"pong\",\"x\":6",
                            "\"backbuffer\",\"x\":5");
        }
    }

    @Test
    void theRecordsGiveWholeVariablesInTheOrderOfRunning() {
        String shader = """
                struct Pair { bool on; mat2 turn; };
                void halve(float whole, out float part) { part = whole / 2.0; }
                void main() {
                    vec3 v;
                    v.y = 3.0;
                    halve(v.y, v.z);
                    Pair pair = Pair(true, mat2(1, 2, 3, 4));
                    for (int i = 0; i < 2; i++)
                        pair.turn[i].y = -1.0 / v.x;
                    color = vec4(v,
                        sqrt(-v.y));
                }""";
        for (String text : onBoth(shader, "json", "0", "0")) {
            assertThat(text.lines()
                            .filter(line -> line.contains("\"stage\":\"fragment\"") && line.contains("\"name\""))
                            .map(line -> line.replaceAll(
                                    ".*\"test.frag\",\"line\":(\\d+),\"name\":\"(\\w+)\",\"value\":(\\[.*?]).*",
                                    "$1 $2 $3")))
                    .containsExactly(
                            "8 v [0,3,0]",
                            "5 part [1.5]",
                            "9 v [0,3,1.5]",
                            "10 pair [1,1,2,3,4]",
                            "11 i [0]",
                            "12 pair [1,1,\"-Infinity\",3,4]",
                            "11 i [1]",
                            "12 pair [1,1,\"-Infinity\",3,\"-Infinity\"]",
                            "11 i [2]",
                            "13 color [0,3,1.5,\"NaN\"]");
        }
    }

    @Test
    void aHashIsNeverCalledAMistake() {
        String shader = """
                void main() {
                    vec2 cell = floor(uv * 50.0);
                    float noise = fract(sin(dot(PLACE, vec2(12.9898, 78.233))) * 43758.5453);
                    color = vec4(noise);
                }""";
        assertAgrees("cells", onDesktop(shader.replace("PLACE", "cell"), "agree", "25"));
        String smooth = shader.replace("PLACE", "uv * 9.0");
        for (Map<String, String> outcome :
                List.of(onDesktop(smooth, "agree", "25"), inBrowser(smooth, "agree", "75"))) {
            assertThat(outcome.get("faults")).isEmpty();
            assertThat(outcome.get("excused").lines())
                    .isNotEmpty()
                    .allMatch(line -> line.contains("no mistake in the shader"));
        }
    }

    @Test
    void aReadGivesTheLevelAndTexelThatTheGpuRead() {
        for (String text : onBoth("a texture that names its texels", "json", "21", "9")) {
            List<String> reads = text.lines()
                    .filter(line -> line.contains("\"kind\":\"texture\""))
                    .toList();
            assertThat(reads).hasSize(8).allSatisfy(line -> {
                String said = line.replaceAll(".*\"level\":(.*),\"texel\":.(.*?)].*", "$2,$1");
                assertThat(line).contains("\"result\":[" + said + "]");
            });
        }
    }

    @Test
    void aLongLoopIsSummarized() {
        String shader = """
                void main() {
                    int sum = 0;
                    for (int i = 0; i < 1000000 + int(uv.x); i++) {
                        sum += i & 3;
                    }
                    color = vec4(sum) / 3e6;
                }""";
        assertThat(onDesktop(shader, "text", "0", "0").get("text"))
                .contains("turns left out", "sum = 1500000", "ends after 1000000 turns", "color = (0.5, 0.5, 0.5, 0.5)")
                .hasSizeLessThan(3000);
    }

    private static void assertAgrees(String scene, Map<String, String> outcome) {
        int matches = Integer.parseInt(outcome.get("matches"));
        assertThat(outcome.get("faults").lines().limit(5)).as(scene).isEmpty();
        assertThat(matches).as(scene).isPositive();
        assertThat(outcome.get("excused").lines()).as(scene).hasSizeLessThanOrEqualTo(matches / 20);
        assertThat(outcome).as(scene).containsEntry("undisturbed", "true");
    }

    private static List<String> onBoth(String... arguments) {
        return Stream.of(onDesktop(arguments), inBrowser(arguments))
                .map(outcome -> outcome.get("text"))
                .toList();
    }

    private static Map<String, String> inBrowser(String... arguments) {
        return page.run(arguments).texts();
    }

    private static Map<String, String> onDesktop(String... arguments) {
        DesktopBackend backend = new DesktopBackend(context, Map.of(), hint -> {});
        return Session.run(backend, backend::endFrame, List.of(arguments));
    }
}
