package easel.conformance.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.debug.Finding;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.mistakes.Mistake;
import easel.debug.mistakes.Mistakes;
import easel.debug.pixel.ShaderDebugger;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Looks for mistakes with no pixel to go by. ExplainTest does so in a browser too. */
class MistakesTest {
    private static GlContext context;

    @TempDir
    Path folder;

    @BeforeAll
    static void open() {
        context = GlContext.headless();
    }

    @AfterAll
    static void close() {
        context.close();
    }

    @ParameterizedTest
    @MethodSource("easel.conformance.mistakes.WrongScenes#all")
    void aMistakeIsNamedAndNothingElseIs(Variant variant) throws IOException {
        List<Finding> findings = findings(build(variant));

        assertThat(findings)
                .as("%s: %s", variant, findings)
                .extracting(Finding::cause)
                .containsOnly(variant.mistake());
        assertThat(findings).allMatch(finding -> finding.sceneLine().contains(".java:"));
    }

    @ParameterizedTest
    @MethodSource("easel.conformance.mistakes.RightScenes#all")
    void aCorrectSceneGetsNoFinding(Variant variant) throws IOException {
        assertThat(findings(build(variant))).as("%s", variant).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("easel.testing.Sample#all")
    void aSampleGetsNoFinding(Sample sample) throws IOException {
        assertThat(findings(sample.scene())).isEmpty();
    }

    @Test
    void aMistakeInTheLibraryIsShownAtTheShadersOwnLine() throws IOException {
        List<String> edits = List.of("ColorSpace.SRGB", "ColorSpace.LINEAR");
        Finding finding = findings(build(new Variant("week02/hellotexture", null, "", edits)))
                .get(0);

        assertThat(finding.report())
                .containsPattern("\n  at postcard.frag:\\d+: vec3 color = linearToSrgb\\(.*\n  at .*HelloTexture.java")
                .endsWith("[double-srgb]");
        assertThat(finding.json())
                .contains("\"kind\":\"finding\",\"id\":\"double-srgb\"", "\"file\":\"postcard.frag\"");
    }

    @Test
    void aMistakeInAStudentsIncludeIsShownThere() throws IOException {
        List<String> edits = List.of("pow(max(1.0 - cosine, 0.0), 5.0)", "pow(cosine - 1.0, 5.0)");

        assertThat(findings(build(new Variant("week11/pbrmaterials", null, "", edits))))
                .singleElement()
                .satisfies(finding -> assertThat(finding.report())
                        .containsPattern("\n  at brdf.glsl:\\d+: .*pow\\(cosine - 1.0")
                        .endsWith("[first-nan]"));
    }

    @Test
    void everyMistakeHasASceneAndAnEntryInTheManual() throws IOException {
        String page = Files.readString(Checkout.locate().root().resolve("docs/wrong-pictures.md"));

        assertThat(WrongScenes.all()).extracting(Variant::mistake).contains(Mistake.values());
        assertThat(Mistake.values()).allSatisfy(mistake -> assertThat(page).contains("### " + mistake.id()));
    }

    private BuiltScene build(Variant variant) throws IOException {
        return new SceneBuilder(Checkout.locate(), warning -> {})
                .build(variant.writeInto(folder).toString());
    }

    private static List<Finding> findings(BuiltScene scene) throws IOException {
        DesktopBackend backend = new DesktopBackend(context, scene.manifest(), hint -> {});
        return backend.run(SceneLoader.load(scene.classes(), scene.className()), 320, 180, 3, (runner, frame) -> {
            Mistakes mistakes;
            try (Recording recording = Recorder.record(runner.gpu().gl(), frame);
                    ShaderDebugger debugger = new ShaderDebugger(recording)) {
                mistakes = new Mistakes(recording);
                mistakes.examine(debugger, List.of());
            }
            mistakes.examineStandstill(runner);
            return mistakes.findings();
        });
    }
}
