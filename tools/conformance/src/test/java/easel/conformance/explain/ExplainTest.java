package easel.conformance.explain;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.browser.Replies;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.debug.explain.Cause;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Explains every {@link Case} on both backends. */
@ExtendWith(SharedChromium.class)
class ExplainTest {
    private static ProgramPage page;
    private static GlContext context;

    private record Outcome(Map<String, String> values, List<String> hints) {
        String text() {
            return values.get("text");
        }

        List<String> blankHints() {
            return hints.stream()
                    .filter(hint -> hint.endsWith("[blank-frame]") || hint.endsWith("[wrong-picture]"))
                    .toList();
        }
    }

    @BeforeAll
    static void open(Chromium chromium) throws IOException {
        List<Path> classPath = List.of(Checkout.codeOf(InBrowser.class));
        ScriptRecipe recipe = ScriptRecipe.program(InBrowser.class.getName(), classPath, Flavor.DEVELOPMENT);
        page = ProgramPage.open(chromium, new ScriptCache().get(recipe), Map.of());
        context = GlContext.headless();
    }

    @AfterAll
    static void close() {
        context.close();
        page.close();
    }

    @ParameterizedTest
    @MethodSource("easel.conformance.explain.BlankScenes#all")
    void aBlankSceneGetsItsCause(Case scene) {
        assertExplained(scene, true, "BlankScenes");
    }

    @ParameterizedTest
    @MethodSource("easel.conformance.explain.VisibleScenes#spoiled")
    void aSpoiledPictureGetsItsCause(Case scene) {
        assertExplained(scene, false, "VisibleScenes");
    }

    @ParameterizedTest
    @MethodSource("easel.conformance.explain.VisibleScenes#healthy")
    void aHealthySceneGetsNoComplaint(Case scene) {
        assertExplained(scene, false, "VisibleScenes");
        assertThat(onDesktop(scene, "watch").blankHints()).isEmpty();
    }

    @Test
    void everyFaultHasAScene() {
        assertThat(Case.all().stream().flatMap(scene -> scene.causes().stream()))
                .containsAll(
                        Arrays.stream(Cause.values()).filter(Cause::isFault).toList());
    }

    @Test
    void aBlankSceneIsExplainedOnceWithoutBeingAsked() {
        for (Outcome outcome : onBoth(named("a post-process of a culled triangle"), "watch")) {
            assertThat(outcome.hints())
                    .singleElement()
                    .asString()
                    .startsWith("Blank frame: every pixel is (0.482, ")
                    .containsSubsequence("[culled]", "[empty-source]", "Rule.BLANK_FRAME")
                    .endsWith("[blank-frame]");
        }
    }

    @Test
    void aNearPlaneOfZeroIsNotBlamedOnTheDepthTest() {
        for (Outcome outcome : onBoth(named("a near plane of 0"), "explain")) {
            assertThat(outcome.text()).contains("[camera-planes]").doesNotContain("LESS_OR_EQUAL");
        }
    }

    @Test
    void aMistakeInAProjectionIsNamedOnceWithoutBeingAsked() {
        for (Outcome outcome : onBoth(named("a near plane of 0"), "watch")) {
            assertThat(outcome.hints())
                    .singleElement()
                    .asString()
                    .containsSubsequence("Wrong picture", "[camera-planes]", "Rule.WRONG_PICTURE", "[wrong-picture]");
        }
    }

    @Test
    void aPixelIsFollowedThroughEachDraw() {
        for (Outcome outcome : onBoth(named("glass over a cube"), "32 24")) {
            assertThat(outcome.text())
                    .containsSubsequence(
                            "Pixel 32,24 is (0.",
                            "a clear makes it (0.2, 0.2, 0.4).",
                            "draw 1 with pipeline \"paint\" writes (1, 0.6, 0, 1). It is now (1, 0.6, 0).",
                            "VisibleScenes.java:",
                            "draw 2 with pipeline \"paint\" writes (0, 0, 1, 0.5), blended with the factors SRC_ALPHA");
        }
    }

    @Test
    void aPixelCountsFromTheTopLeft() {
        Case scene = named("half of a quad culled");
        for (Outcome outcome : onBoth(scene, "60 20")) {
            assertThat(outcome.text()).contains("(255, 153, 0) out of 255", "draw 1 with");
        }
        for (Outcome outcome : onBoth(scene, "36 2")) {
            assertThat(outcome.text()).contains("(51, 51, 102)", "only with BACK faces", "[culled]");
        }
        for (Outcome outcome : onBoth(scene, "60 28")) {
            assertThat(outcome.text()).contains("1 draw misses it").doesNotContain("draw 1 with");
        }
    }

    @Test
    void aPixelIsFollowedThroughEarlierPassesAndFailedTests() {
        for (Outcome outcome : onBoth(named("a post-process that encodes once"), "32 24")) {
            assertThat(outcome.text())
                    .containsSubsequence(
                            "In framebuffer \"scene\", draw 1", "(0.21", "In the backbuffer, draw 2", "(0.49");
        }
        for (Outcome outcome : onBoth(named("LESS after a depth prepass"), "32 24")) {
            assertThat(outcome.text())
                    .containsSubsequence(
                            "draw 1", "color mask", "draw 2", "stored depth there is 0.5", "[depth-rejected]");
        }
    }

    private static void assertExplained(Case scene, boolean blank, String file) {
        List<Outcome> explained = onBoth(scene, "explain");
        for (Outcome outcome : explained) {
            assertThat(outcome.values)
                    .as(outcome.text())
                    .containsEntry("causes", scene.causes().toString())
                    .containsEntry("blank", Boolean.toString(blank));
            assertThat(outcome.text())
                    .contains(scene.mentions().split("\\|"))
                    .containsPattern("\n  at \\S+\\((" + file + "|Props).java:\\d+\\) +\\[[a-z-]+]$");
        }
        // A blank picture would prove little.
        List<Outcome> undisturbed = blank ? List.of() : onBoth(scene, "nothing");
        for (int i = 0; i < undisturbed.size(); i++) {
            assertThat(explained.get(i).values.get("picture"))
                    .as("the next frame")
                    .isEqualTo(undisturbed.get(i).values.get("picture"));
        }
    }

    private static Case named(String title) {
        return Case.all().stream()
                .filter(scene -> scene.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private static List<Outcome> onBoth(Case scene, String task) {
        Replies replies = page.run(scene.title(), task);
        return List.of(onDesktop(scene, task), new Outcome(replies.texts(), replies.hints()));
    }

    private static Outcome onDesktop(Case scene, String task) {
        List<String> hints = new ArrayList<>();
        DesktopBackend backend = new DesktopBackend(context, Map.of(), hints::add);
        return new Outcome(scene.run(backend, task, backend::endFrame), hints);
    }
}
