package easel.shaders;

import easel.shaders.source.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The result of validating some files and folders, with nothing written.
 *
 * @param shaders how many shader files were named or found
 * @param diagnostics each fault once, however many shaders include it
 */
public record ShaderCheck(int shaders, List<Diagnostic> diagnostics) {
    /** Validates each shader, and links each fragment shader with the vertex shaders that it pairs with. */
    public static ShaderCheck of(List<Path> paths, List<Path> searchFolders) {
        return of(paths, folder -> ShaderSources.in(searchFolders));
    }

    /** The same, with other places to search for each folder that holds Java. */
    public static ShaderCheck of(List<Path> paths, Function<Path, ShaderSources> sources) {
        Set<Diagnostic> diagnostics = new LinkedHashSet<>();
        Map<Path, Path> sceneFolders = new HashMap<>();
        Map<Path, ShaderFileSet> scenes = new LinkedHashMap<>();
        int shaders = 0;
        for (Path path : paths) {
            int before = shaders + diagnostics.size();
            for (Path file : filesAt(path, diagnostics)) {
                ShaderFileSet scene = scenes.computeIfAbsent(
                        sceneFolders.computeIfAbsent(file.resolveSibling(""), ShaderCheck::sceneFolder),
                        folder -> new ShaderFileSet(new ShaderFiles(folder, sources.apply(folder))));
                try {
                    shaders += scene.addIfShader(file) ? 1 : 0;
                } catch (UncheckedIOException failure) {
                    diagnostics.add(unreadable(file, failure));
                }
            }
            if (shaders + diagnostics.size() == before) {
                diagnostics.add(Diagnostic.inFile(path.toString(), whyNoShader(path)));
            }
        }
        scenes.values().forEach(scene -> diagnostics.addAll(scene.validate()));
        return new ShaderCheck(shaders, List.copyOf(diagnostics));
    }

    /** How many of the diagnostics are errors. */
    public long errors() {
        return diagnostics.stream().filter(Diagnostic::isError).count();
    }

    private static List<Path> filesAt(Path path, Set<Diagnostic> diagnostics) {
        try {
            return Files.isDirectory(path)
                    ? ShaderFiles.under(path)
                    : Files.isRegularFile(path) ? List.of(path) : List.of();
        } catch (IOException failure) {
            diagnostics.add(unreadable(path, failure));
            return List.of();
        }
    }

    /** The nearest folder that holds Java, this one or one above, as the place where a scene's build would search. */
    private static Path sceneFolder(Path folder) {
        List<Path> upward = new ArrayList<>(List.of(folder));
        for (Path above = folder.toAbsolutePath().normalize().getParent(); above != null; above = above.getParent()) {
            upward.add(above);
        }
        return upward.stream().filter(ShaderCheck::holdsJava).findFirst().orElse(folder);
    }

    private static boolean holdsJava(Path folder) {
        String[] names = folder.toAbsolutePath().toFile().list((parent, name) -> name.endsWith(".java"));
        return names != null && names.length > 0;
    }

    private static String whyNoShader(Path path) {
        if (Files.isDirectory(path)) {
            return "this folder has no shader file, such as a .vert or .frag file";
        }
        return Files.exists(path)
                ? "a shader's name ends in .vert or .frag (or .vs, .fs, .vsh or .fsh). An included file is checked through the shaders that include it"
                : "there is no such file or folder";
    }

    private static Diagnostic unreadable(Path path, Exception failure) {
        return Diagnostic.inFile(path.toString(), "it cannot be read: " + failure.getMessage());
    }
}
