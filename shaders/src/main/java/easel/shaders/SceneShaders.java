package easel.shaders;

import easel.assets.ShaderCatalog;
import easel.shaders.bindings.Bindings;
import easel.shaders.source.Diagnostic;
import easel.shaders.source.Library;
import easel.shaders.source.ShaderNames;
import easel.shadertoy.ShadertoyScene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The outcome of building one scene's shaders. If it {@link #failed}, the catalog and sources are those of the last
 * good build, if there was one.
 *
 * @param catalog the file that {@link ShaderCatalog} reads
 * @param sources the root folder of the generated Java
 * @param filesRead the shaders and includes that it was built from, apart from the library's
 * @param libraryRead the names of the library's files that it was built from
 * @param madeFrom for the name of each shader in the catalog, the files that it needs
 * @param texts the shaders and includes as they were compiled
 * @param diagnostics the errors and warnings
 */
public record SceneShaders(
        Path catalog,
        Path sources,
        List<Path> filesRead,
        List<String> libraryRead,
        Map<String, List<Path>> madeFrom,
        List<ShaderText> texts,
        List<Diagnostic> diagnostics) {
    private static final List<String> LIBRARY_SHADERS =
            Library.FILES.stream().filter(name -> ShaderNames.stage(name) != 0).toList();
    private static final Pattern SHADER_LITERAL =
            Pattern.compile("\"([^\"\\\\:*?<>|\\p{Cc}]{1,255}" + ShaderNames.ENDING + ")\"", Pattern.CASE_INSENSITIVE);

    /**
     * Validates every shader in a scene's folder, and those in the search folders and the library that the scene's Java
     * names or its shaders lead to. If nothing has changed since the last good build, nothing is validated or written.
     *
     * @param javaPackage the package of the generated bindings; empty for the unnamed one
     */
    public static SceneShaders build(Path sceneFolder, List<Path> searchFolders, String javaPackage, Path outputFolder)
            throws IOException {
        return build(
                sceneFolder,
                ShaderFiles.under(sceneFolder),
                ShaderSources.in(searchFolders),
                javaPackage,
                outputFolder);
    }

    /** The same, for a scene that owns only some of the files in its folder. */
    public static SceneShaders build(
            Path sceneFolder, Collection<Path> ownFiles, ShaderSources elsewhere, String javaPackage, Path outputFolder)
            throws IOException {
        return build(new ShaderFiles(sceneFolder, elsewhere), ownFiles, javaPackage, outputFolder, false);
    }

    /**
     * Builds the shaders of one shared package, for their bindings, which load them by their paths from a root. If
     * some fail, the others still get their bindings, since a scene may use only those.
     */
    public static SceneShaders buildPackage(
            Path root, Collection<Path> ownFiles, ShaderSources elsewhere, String javaPackage, Path outputFolder)
            throws IOException {
        return build(new ShaderFiles(root, elsewhere, true), ownFiles, javaPackage, outputFolder, true);
    }

    private static SceneShaders build(
            ShaderFiles files, Collection<Path> ownFiles, String javaPackage, Path outputFolder, boolean evenIfFailed)
            throws IOException {
        Path catalog = outputFolder.resolve(ShaderCatalog.FILE);
        Path sources = outputFolder.resolve("java");
        try {
            ShaderFileSet shaders = gather(ownFiles, files);
            Stamp stamp = new Stamp(outputFolder.resolve("shaders.stamp"), javaPackage + shaders.fingerprint());
            Optional<List<Diagnostic>> unchanged =
                    Files.exists(catalog) && Files.exists(sources) ? stamp.recall() : Optional.empty();
            SceneShaders built = new SceneShaders(
                    catalog,
                    sources,
                    files.filesRead(),
                    files.libraryRead(),
                    shaders.madeFrom(),
                    shaders.texts(),
                    unchanged.orElseGet(shaders::validate));
            if (unchanged.isEmpty() && (evenIfFailed || !built.failed())) {
                stamp.forget();
                bindings(shaders, javaPackage).writeTo(sources);
                Files.write(catalog, shaders.catalog());
                if (!built.failed()) {
                    stamp.save(built.diagnostics);
                }
            }
            return built;
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    /** The names of the shaders that every scene can load. */
    public static List<String> libraryShaders() {
        return LIBRARY_SHADERS;
    }

    /** A file of the library, from its folder, or from this module's copy if there is no such folder. */
    public static ShaderText libraryText(String name, Path folder) {
        String text = ShaderFiles.fromLibrary(name, Files.isDirectory(folder) ? folder : null)
                .text();
        return new ShaderText(name, text, List.of(), Map.of());
    }

    /** Whether a file's name makes it a shader, of a stage that WebGL2 has or not. */
    public static boolean isShader(Path file) {
        return ShaderNames.stage(file.toString()) != 0 || ShaderFileSet.isOtherStage(file);
    }

    /** Whether a browser would refuse any of the shaders. */
    public boolean failed() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }

    /** The diagnostics, each with its lines of source. */
    public String report() {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
    }

    private static ShaderFileSet gather(Collection<Path> ownFiles, ShaderFiles files) throws IOException {
        ShaderFileSet shaders = new ShaderFileSet(files);
        for (Path file : ownFiles) {
            if (!shaders.addIfShader(file)
                    && ShaderNames.extension(file.toString()).equals("java")) {
                SHADER_LITERAL
                        .matcher(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                        .results()
                        .forEach(literal -> files.named(literal.group(1)).ifPresent(shaders::add));
            }
        }
        files.namedByJava().forEach(shaders::add);
        return shaders;
    }

    private static Bindings bindings(ShaderFileSet shaders, String javaPackage) {
        Bindings bindings = new Bindings(javaPackage);
        for (ShaderSet.Pair pair : shaders.pairs()) {
            if (!pair.vertex().name().equals(ShadertoyScene.VERTEX)) {
                bindings.add(pair.vertex(), pair.fragment(), pair.defines(), !pair.first());
            }
        }
        return bindings;
    }
}
