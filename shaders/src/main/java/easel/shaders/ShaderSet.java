package easel.shaders;

import easel.assets.PropertyCode;
import easel.gl.Gl;
import easel.shaders.language.Habits;
import easel.shaders.language.Stage;
import easel.shaders.link.Linker;
import easel.shaders.source.Diagnostic;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Some shader files, with the variants and pairs that they declare, and the result of validating them. */
final class ShaderSet {
    private static final Set<String> OTHER_STAGES = Set.of("geom", "gs", "tesc", "tese", "comp");

    private final ShaderFiles files;
    private final Set<Variant> variants = new LinkedHashSet<>();
    private final Map<SourceFile, Pairing> pairings = new LinkedHashMap<>();
    private final Map<Variant, Stage> stages = new LinkedHashMap<>();
    private final IdentityHashMap<Stage, List<PropertyCode>> properties = new IdentityHashMap<>();
    /** Each fault once, as it is worded for the first variant that has it. */
    private final Map<Diagnostic, Diagnostic> diagnostics = new LinkedHashMap<>();

    ShaderSet(ShaderFiles files) {
        this.files = files;
    }

    static boolean isOtherStage(Path file) {
        return OTHER_STAGES.contains(ShaderNames.extension(file.toString()));
    }

    /** Adds a file if it is a shader, and says whether it is. */
    boolean add(Path file) {
        if (isOtherStage(file)) {
            Diagnostic fault = Diagnostic.inFile(file.toString(), Habits.GEOMETRY);
            diagnostics.put(fault, fault);
            return true;
        } else if (ShaderFiles.stage(file.toString()) == 0) {
            return false;
        }
        add(files.read(file));
        return true;
    }

    void add(SourceFile file) {
        if (!variants.add(new Variant(file, List.of())) || ShaderFiles.stage(file.name()) == Gl.VERTEX_SHADER) {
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

    /** All that the result and the output depend on, found without glslang. */
    String fingerprint() {
        StringBuilder text = new StringBuilder(diagnostics.values().toString());
        for (Variant variant : variants) {
            Diagnostics found = new Diagnostics();
            text.append(List.of(
                    files.assetName(variant.file()),
                    files.namesOf(variant.file()),
                    variant.file().text(),
                    variant.defines()));
            variant.assemble(files, found).ifPresent(assembled -> text.append(assembled.source()));
            text.append(found.list());
        }
        pairings.values()
                .forEach(pairing -> pairing.vertices().forEach(vertex -> text.append(files.assetName(vertex))));
        return text.append(files.filesRead()).toString();
    }

    /** Compiles every variant and links every pair. */
    List<Diagnostic> validate() {
        record Outcome(Variant variant, Optional<Stage> stage, Diagnostics found) {}
        List<Outcome> outcomes = List.copyOf(variants).parallelStream()
                .map(variant -> {
                    Diagnostics found = new Diagnostics();
                    return new Outcome(variant, variant.compile(files, found), found);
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

    /** The variants that compiled. */
    Map<Variant, Stage> stages() {
        return stages;
    }

    /** The annotated uniforms of one of the {@link #stages}. */
    List<PropertyCode> properties(Stage stage) {
        return properties.getOrDefault(stage, List.of());
    }

    /** The files that each shader needs, by its name. They are known once the {@link #fingerprint} has been taken. */
    Map<String, List<Path>> madeFrom() {
        Map<String, List<Path>> madeFrom = new LinkedHashMap<>();
        variants.forEach(variant -> files.namesOf(variant.file())
                .forEach(name -> madeFrom.computeIfAbsent(name, absent -> files.madeFrom(variant.file()))));
        return madeFrom;
    }

    /** What each fragment shader declares. */
    Map<SourceFile, Pairing> pairings() {
        return pairings;
    }

    private void note(Diagnostics found, List<String> defines) {
        String variant = defines.isEmpty() ? "" : " (in the variant " + String.join(" ", defines) + ")";
        for (Diagnostic one : found.list()) {
            diagnostics.putIfAbsent(
                    one, new Diagnostic(one.path(), one.line(), one.isError(), one.text() + variant, one.excerpt()));
        }
    }
}
