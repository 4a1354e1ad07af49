package easel.shaders;

import easel.shaders.language.BrowserCompiler;
import easel.shaders.language.Stage;
import easel.shaders.language.StageCompiler;
import easel.shaders.preprocessor.Preprocessed;
import easel.shaders.run.Source;
import easel.shaders.source.Diagnostic;
import easel.shaders.source.Diagnostics;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds a scene's shaders again in a page, where a reader edits them. It reads no disk, and a browser stands in for glslang. */
public final class EditedShaders {
    private final PublishedFiles files;
    private final BrowserCompiler browser;

    /** By their text for a driver, the stages of the last build that had nothing to report. */
    private Map<String, Compiled> clean = new HashMap<>();

    private record Compiled(Preprocessed source, Stage stage) {}

    /**
     * What became of a build.
     *
     * @param catalog what {@code ShaderCatalog} reads; null if there is an error
     * @param diagnostics the errors and warnings, each with the {@link ShaderText#name} of its file
     * @param used the names of the files that it read
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Outcome(byte @Nullable [] catalog, List<Diagnostic> diagnostics, List<String> used) {}

    /** Takes all the GLSL that the reader may use, and the names in the scene's manifest. */
    public EditedShaders(List<ShaderText> texts, Collection<String> assets, BrowserCompiler browser) {
        files = new PublishedFiles(texts, assets);
        this.browser = browser;
    }

    /** Builds the shaders, with these texts in place of those of the files that they are named after. */
    public Outcome build(Map<String, String> edits) {
        files.edit(edits);
        files.reached.clear();
        ShaderSet shaders = new ShaderSet(files);
        files.shaders().forEach(shaders::add);
        Map<String, Compiled> before = clean;
        clean = new HashMap<>();
        List<Diagnostic> diagnostics = shaders.validate(
                shaders.variants.stream(), (name, kind, source, found) -> compile(name, kind, source, found, before));
        boolean failed = diagnostics.stream().anyMatch(Diagnostic::isError);
        return new Outcome(failed ? null : shaders.catalog(), diagnostics, List.copyOf(files.reached));
    }

    private Optional<Stage> compile(
            String name, int kind, Preprocessed source, Diagnostics found, Map<String, Compiled> before) {
        Compiled last = before.get(source.source());
        Optional<Stage> stage = last != null && last.source.tokens().equals(source.tokens()) && !found.failed()
                ? Optional.of(last.stage)
                : StageCompiler.compileInPage(name, kind, source, found, Source.constantsOf(source), browser);
        if (stage.isPresent() && found.list().isEmpty()) {
            clean.put(source.source(), new Compiled(source, stage.get()));
        }
        return stage;
    }
}
