package easel.build;

import easel.build.names.FileNames;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.gl.Gl;
import easel.shaders.bindings.Bindings;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** One scene's compiled classes, kept by the contents of their sources. */
record ClassCache(Path folder) {
    /** Compiled classes, the files that their code names, and those of the sources that the scene's own leads to. */
    record Entry(Path classes, FileNames names, List<Path> sources) {}

    /** {@code standIns} is text to compile in place of what those files hold. */
    Entry compiled(SceneSource scene, List<Path> files, Map<Path, String> standIns) throws IOException {
        // Each is read once, so that a save in mid-build cannot put new code under the old key.
        Map<Path, String> sources = new TreeMap<>();
        for (Path file : files) {
            sources.put(file, standIns.containsKey(file) ? standIns.get(file) : SceneSource.text(file));
        }
        dropUnusedBindings(sources);
        // All that a scene may use: anything else would not reach the browser.
        List<Path> library = Stream.of(Gl.class, Matrix4f.class, Nullable.class)
                .map(Checkout::codeOf)
                .toList();
        Path entry = new CacheFolder(folder).entry(key(sources, library), work -> {
            Path classes = Files.createDirectories(work.resolve("classes"));
            Set<Path> used = new SceneCompiler(scene).compile(sources, library, classes);
            Files.write(
                    work.resolve("sources"),
                    used.stream().map(file -> file.toUri().toString()).toList());
            // Not writeString, which refuses half of a surrogate pair.
            Files.write(
                    work.resolve("names"),
                    FileNames.in(classes, scene.className()).toString().getBytes(StandardCharsets.UTF_8));
        });
        return new Entry(
                entry.resolve("classes"),
                FileNames.parse(Files.readString(entry.resolve("names"))),
                Files.readAllLines(entry.resolve("sources")).stream()
                        .map(line -> Path.of(URI.create(line)))
                        .toList());
    }

    /** Bindings refer to each other, so all stay or all go. Without them, a new uniform needs no new classes. */
    private static void dropUnusedBindings(Map<Path, String> sources) {
        List<Path> generated = sources.keySet().stream()
                .filter(file -> sources.getOrDefault(file, "").startsWith(Bindings.MARK))
                .toList();
        boolean used = sources.values().stream()
                .filter(text -> !text.startsWith(Bindings.MARK))
                .anyMatch(
                        text -> generated.stream().map(SceneSource::simpleName).anyMatch(text::contains));
        if (!used) {
            generated.forEach(sources::remove);
        }
    }

    private static String key(Map<Path, String> sources, List<Path> library) throws IOException {
        StringBuilder inputs = new StringBuilder(System.getProperty("java.version"));
        sources.forEach((file, text) -> inputs.append(file).append('\0').append(text));
        for (Path jarOrFolder : library) {
            for (Path file :
                    Files.isDirectory(jarOrFolder) ? FileTree.list(jarOrFolder).values() : List.of(jarOrFolder)) {
                inputs.append(file).append(file.toFile().lastModified());
            }
        }
        return Fingerprint.of(inputs.toString());
    }
}
