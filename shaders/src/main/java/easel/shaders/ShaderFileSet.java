package easel.shaders;

import easel.shaders.language.Habits;
import easel.shaders.language.StageCompiler;
import easel.shaders.source.Diagnostic;
import easel.shaders.source.Diagnostics;
import easel.shaders.source.ShaderNames;
import easel.shaders.source.SourceFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A {@link ShaderSet} of files on disk, which is validated with glslang. */
final class ShaderFileSet extends ShaderSet {
    private static final Set<String> OTHER_STAGES = Set.of("geom", "gs", "tesc", "tese", "comp");

    private final ShaderFiles files;

    ShaderFileSet(ShaderFiles files) {
        super(files);
        this.files = files;
    }

    static boolean isOtherStage(Path file) {
        return OTHER_STAGES.contains(ShaderNames.extension(file.toString()));
    }

    /** Adds a file if it is a shader, and says whether it is. */
    boolean addIfShader(Path file) {
        if (isOtherStage(file)) {
            Diagnostic fault = Diagnostic.inFile(file.toString(), Habits.GEOMETRY);
            diagnostics.put(fault, fault);
            return true;
        } else if (ShaderNames.stage(file.toString()) == 0) {
            return false;
        }
        add(files.read(file));
        return true;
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
        return validate(List.copyOf(variants).parallelStream(), StageCompiler::compile);
    }

    /** The files that each shader needs, by its name. They are known once the {@link #fingerprint} has been taken. */
    Map<String, List<Path>> madeFrom() {
        Map<String, List<Path>> madeFrom = new LinkedHashMap<>();
        variants.forEach(variant -> files.namesOf(variant.file())
                .forEach(name -> madeFrom.computeIfAbsent(name, absent -> files.madeFrom(variant.file()))));
        return madeFrom;
    }

    /** The shaders and all that they lead to. They too are known once the {@link #fingerprint} has been taken. */
    List<ShaderText> texts() {
        Map<SourceFile, String> names = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        List<SourceFile> shaders = variants.stream().map(Variant::file).toList();
        Stream.concat(shaders.stream(), shaders.stream().flatMap(shader -> files.reachedFrom(shader).stream()))
                .distinct()
                .forEach(file -> {
                    String name = files.assetName(file);
                    while (!taken.add(name)) {
                        name = "shared/" + name;
                    }
                    names.put(file, name);
                });
        return names.entrySet().stream()
                .map(each -> {
                    SourceFile file = each.getKey();
                    Map<String, String> leadsTo = new TreeMap<>();
                    files.leadsFrom(file).forEach((key, found) -> leadsTo.put(key, names.get(found)));
                    return new ShaderText(
                            each.getValue(),
                            file.text(),
                            shaders.contains(file) ? files.namesOf(file) : List.of(),
                            leadsTo);
                })
                .toList();
    }
}
