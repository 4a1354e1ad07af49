package easel.build;

import easel.assets.ShaderCatalog;
import easel.assets.compiler.AssetCompiler;
import easel.desktop.UnnamedFiles;
import easel.shaders.ShaderText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Which files a scene uses, and which only lie beside it.
 *
 * @param sources the Java and GLSL that it is built from, by their real paths, wherever they are
 * @param own the files of its folder that it uses, sources included, by their names
 * @param imported the files of shared packages that it uses, sources included, by their full names
 * @param shared the shared assets that it uses, by their names
 * @param leftOut the other files of its folder, by their names
 * @param glsl the shaders that it loads and their includes, as they were compiled
 * @param spare what it takes to load a file that it does not use; null if there are none
 */
public record SceneFiles(
        List<Path> sources,
        SortedMap<String, Path> own,
        SortedMap<String, Path> imported,
        SortedMap<String, Path> shared,
        SortedMap<String, Path> leftOut,
        List<ShaderText> glsl,
        @Nullable Spare spare) {
    /** For a scene whose manifest was not chosen from a folder. */
    static final SceneFiles NONE = new SceneFiles(
            List.of(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), List.of(), null);

    /** The files that were not chosen, the catalog of all shaders, and what the asset compiler needs. */
    record Spare(SortedMap<String, Path> files, Set<String> shaders, Path catalog, Path cache, List<Path> roots) {
        Map<String, Path> prepare(String name) {
            Path file = files.get(name);
            if (file == null) {
                return Map.of(ShaderCatalog.FILE, catalog);
            }
            try (AssetCompiler compiler = new AssetCompiler(cache, warning -> {})) {
                return compiler.manifest(Map.of(name, file), roots);
            }
        }
    }

    /** What a desktop backend needs to tell a file that is not named from one that is not there. */
    public UnnamedFiles unnamed() {
        if (spare == null) {
            return UnnamedFiles.NONE;
        }
        Set<String> loadable = new TreeSet<>(spare.files.keySet());
        loadable.removeIf(name -> !AssetChoice.isAsset(name));
        return new UnnamedFiles(
                loadable, spare.shaders, spare::prepare, name -> NearbyFile.find(spare.roots.get(0), name));
    }

    /** Its own files and the shared ones, by their names. */
    public SortedMap<String, Path> used() {
        SortedMap<String, Path> used = new TreeMap<>(shared);
        used.putAll(imported);
        used.putAll(own);
        return used;
    }

    /** The full name of each imported file. */
    public Map<Path, String> fullNames() {
        Map<Path, String> names = new HashMap<>();
        imported.forEach((name, file) -> names.put(file, name));
        return names;
    }

    /** The Java among the sources. */
    public List<Path> java() {
        return sources.stream().filter(SceneSource::isJava).toList();
    }
}
