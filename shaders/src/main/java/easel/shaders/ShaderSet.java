package easel.shaders;

import easel.assets.PropertyCode;
import easel.gl.Gl;
import easel.shaders.language.Stage;
import easel.shaders.link.Declarations;
import easel.shaders.link.Linker;
import easel.shaders.source.Diagnostic;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Some shader files, with the variants and pairs that they declare, and the result of validating them. */
class ShaderSet {
    final Set<Variant> variants = new LinkedHashSet<>();
    final Map<SourceFile, Pairing> pairings = new LinkedHashMap<>();

    /** Each fault once, as it is worded for the first variant that has it. */
    final Map<Diagnostic, Diagnostic> diagnostics = new LinkedHashMap<>();

    private final ShaderLookup files;
    private final Map<Variant, Stage> stages = new LinkedHashMap<>();
    private final IdentityHashMap<Stage, List<PropertyCode>> properties = new IdentityHashMap<>();

    ShaderSet(ShaderLookup files) {
        this.files = files;
    }

    void add(SourceFile file) {
        if (!variants.add(new Variant(file, List.of())) || ShaderNames.stage(file.name()) == Gl.VERTEX_SHADER) {
            return;
        }
        Diagnostics found = new Diagnostics();
        Pairing pairing = Pairing.of(file, files, found);
        note(found, List.of());
        pairings.put(file, pairing);
        for (List<String> defines : pairing.variants()) {
            pairing.vertices().forEach(vertex -> variants.add(new Variant(vertex, defines)));
            variants.add(new Variant(file, defines));
        }
    }

    /** Compiles the {@link #variants}, which may come in parallel, and links every pair. */
    List<Diagnostic> validate(Stream<Variant> all, Variant.Compiler compiler) {
        record Outcome(Variant variant, Optional<Stage> stage, Diagnostics found) {}
        List<Outcome> outcomes = all.map(variant -> {
                    Diagnostics found = new Diagnostics();
                    return new Outcome(variant, variant.compile(files, compiler, found), found);
                })
                .toList();
        for (Outcome outcome : outcomes) {
            outcome.stage.ifPresent(stage -> {
                stages.put(outcome.variant, stage);
                properties.put(
                        stage,
                        Annotations.of(
                                stage,
                                outcome.variant.file(),
                                name -> files.exists(name, outcome.variant.file()),
                                outcome.found));
            });
            note(outcome.found, outcome.variant.defines());
        }
        for (Pair pair : pairs()) {
            Diagnostics found = new Diagnostics();
            Linker.link(pair.vertex, pair.fragment, found);
            Annotations.checkAgreement(properties(pair.vertex), properties(pair.fragment), pair.fragment, found);
            note(found, pair.defines);
        }
        return List.copyOf(diagnostics.values());
    }

    /** One variant of a pair; {@code first} if its vertex shader is the first that the fragment shader has. */
    record Pair(Stage vertex, Stage fragment, List<String> defines, boolean first) {}

    /** The pairs of which both stages compiled. */
    List<Pair> pairs() {
        List<Pair> pairs = new ArrayList<>();
        pairings.forEach((file, pairing) -> {
            for (int i = 0; i < pairing.vertices().size(); i++) {
                for (List<String> defines : pairing.variants()) {
                    Stage vertex = stages.get(new Variant(pairing.vertices().get(i), defines));
                    Stage fragment = stages.get(new Variant(file, defines));
                    if (vertex != null && fragment != null) {
                        pairs.add(new Pair(vertex, fragment, defines, i == 0));
                    }
                }
            }
        });
        return pairs;
    }

    /** The file that {@code ShaderCatalog} reads, with the variants that compiled. */
    byte[] catalog() {
        CatalogWriter catalog = new CatalogWriter();
        stages.forEach((variant, stage) -> {
            Pairing pairing = pairings.get(variant.file());
            List<String> vertices = pairing == null
                    ? List.of()
                    : pairing.vertices().stream()
                            .flatMap(vertex -> files.namesOf(vertex).stream())
                            .toList();
            for (String name : files.namesOf(variant.file())) {
                catalog.add(name, Declarations.code(stage), variant.defines(), vertices, properties(stage));
            }
        });
        return catalog.toBytes();
    }

    /** The annotated uniforms of a stage that compiled. */
    private List<PropertyCode> properties(Stage stage) {
        return properties.getOrDefault(stage, List.of());
    }

    private void note(Diagnostics found, List<String> defines) {
        String variant = defines.isEmpty() ? "" : " (in the variant " + String.join(" ", defines) + ")";
        for (Diagnostic one : found.list()) {
            diagnostics.putIfAbsent(
                    one, new Diagnostic(one.path(), one.line(), one.isError(), one.text() + variant, one.excerpt()));
        }
    }
}
