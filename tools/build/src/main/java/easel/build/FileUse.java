package easel.build;

import easel.shaders.SceneShaders;
import easel.shaders.ShaderText;
import easel.shaders.bindings.Bindings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the files that one build has used, and sorts a scene's files by that. */
final class FileUse {
    private final Set<Path> sources = new LinkedHashSet<>();
    private final List<Path> assets = new ArrayList<>();
    private final Set<String> otherShaders;
    private final List<ShaderText> glsl;

    FileUse(List<Path> files, SharedJava java, SceneShaders shaders, AssetChoice choice) throws IOException {
        for (Path file : files) {
            String text = java.text(file);
            if (text.startsWith(Bindings.MARK)) {
                addShadersOf(text, Objects.requireNonNullElse(java.shadersOf(file), shaders));
            } else {
                sources.add(file);
            }
        }
        choice.shaders().forEach(name -> sources.addAll(shaders.madeFrom().getOrDefault(name, List.of())));
        glsl = ShaderText.neededFor(choice.shaders(), shaders.texts());
        assets.addAll(choice.assets().values());
        otherShaders = new TreeSet<>(shaders.madeFrom().keySet());
        choice.rest().keySet().stream().filter(AssetChoice::isShader).forEach(otherShaders::add);
        choice.shaders().forEach(otherShaders::remove);
    }

    /** The Java needs the shaders of its bindings, even if it never loads them. */
    private void addShadersOf(String bindings, SceneShaders shaders) {
        shaders.madeFrom().forEach((name, files) -> {
            if (bindings.contains('"' + name + '"')) {
                sources.addAll(files);
            }
        });
    }

    /** Adds a file that a model refers to. */
    void add(Path file) {
        assets.add(file);
    }

    /** The names of the shaders that were not chosen. */
    Set<String> otherShaders() {
        return otherShaders;
    }

    SceneFiles among(
            SortedMap<String, Path> own,
            SortedMap<String, Path> shared,
            Function<Path, @Nullable String> fullNames,
            SceneFiles.Spare spare)
            throws IOException {
        Set<Path> realSources = new LinkedHashSet<>();
        for (Path file : sources) {
            realSources.add(file.toRealPath());
        }
        Set<Path> used = new HashSet<>(realSources);
        for (Path file : Stream.concat(sources.stream(), assets.stream()).toList()) {
            // A link and its target are both used.
            used.add(file.toRealPath());
            used.add(file.toAbsolutePath().normalize());
        }
        Set<Path> elsewhere = new HashSet<>(used);
        own.values().forEach(elsewhere::remove);
        shared.values().forEach(elsewhere::remove);
        SortedMap<String, Path> imported = new TreeMap<>();
        for (Path file : elsewhere) {
            String name = fullNames.apply(file);
            if (name != null) {
                imported.put(name, file);
            }
        }
        return new SceneFiles(
                List.copyOf(realSources),
                select(own, used, true),
                imported,
                select(shared, used, true),
                select(own, used, false),
                glsl,
                spare);
    }

    private static SortedMap<String, Path> select(SortedMap<String, Path> files, Set<Path> used, boolean wanted) {
        SortedMap<String, Path> selected = new TreeMap<>();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            if (used.contains(file.getValue()) == wanted) {
                selected.put(file.getKey(), file.getValue());
            }
        }
        return selected;
    }
}
