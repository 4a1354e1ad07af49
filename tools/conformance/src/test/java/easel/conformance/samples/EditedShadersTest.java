package easel.conformance.samples;

import static org.assertj.core.api.Assertions.assertThat;

import easel.assets.ShaderCatalog;
import easel.build.BuiltScene;
import easel.gl.EaselException;
import easel.shaders.EditedShaders;
import easel.shaders.GlslangValidator;
import easel.shaders.ShaderText;
import easel.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The shader build of the site's editor, which has no disk and no glslang, against the real one. */
class EditedShadersTest {
    @Test
    void everySampleGetsTheCatalogThatItWasPublishedWith() throws IOException {
        for (Sample sample : Sample.all()) {
            BuiltScene scene = sample.scene();
            EditedShaders.Outcome outcome = new EditedShaders(
                            scene.files().glsl(), scene.manifest().keySet(), (stage, source) -> "")
                    .build(Map.of());
            assertThat(outcome.diagnostics()).as(scene.name()).isEmpty();
            byte[] published = Files.readAllBytes(scene.manifest().get(ShaderCatalog.FILE));
            for (ShaderText file : scene.files().glsl()) {
                for (String name : file.catalogNames()) {
                    assertThat(ShaderCatalog.read(outcome.catalog()).stage(name))
                            .isEqualTo(ShaderCatalog.read(published).stage(name));
                }
            }
            // The variants, the pairs and the tweaks are the same too, in whatever order.
            Arrays.sort(published);
            Arrays.sort(outcome.catalog());
            assertThat(outcome.catalog()).as(scene.name()).isEqualTo(published);
        }
    }

    @Test
    void aHalfTypedShaderGetsErrorsInItsOwnFilesAndLeavesNoTrace() throws IOException {
        BuiltScene scene = Sample.of("shadow-mapping").scene();
        List<ShaderText> files = scene.files().glsl();
        EditedShaders shaders = new EditedShaders(files, scene.manifest().keySet(), EditedShadersTest::likeABrowser);
        byte[] unedited = shaders.build(Map.of()).catalog();
        Random random = new Random(Long.getLong("seed", 1));
        for (int i = 0; i < 200; i++) {
            ShaderText file = files.get(random.nextInt(files.size()));
            List<MatchResult> words = Pattern.compile("[\\w.]+|\\S")
                    .matcher(file.text())
                    .results()
                    .toList();
            MatchResult word = words.get(random.nextInt(words.size()));
            String typed = random.nextBoolean()
                    ? ""
                    : words.get(random.nextInt(words.size())).group();
            String text =
                    file.text().substring(0, word.start()) + typed + file.text().substring(word.end());
            EditedShaders.Outcome outcome = shaders.build(Map.of(file.name(), text));
            assertThat(outcome.diagnostics()).allMatch(fault -> outcome.used().contains(fault.path()));
        }
        assertThat(shaders.build(Map.of()).catalog()).isEqualTo(unedited);
    }

    private static String likeABrowser(int stage, String source) {
        try {
            new GlslangValidator().compile("shader", stage, source);
            return "";
        } catch (EaselException refusal) {
            return "ERROR: 0:2: refused";
        }
    }
}
