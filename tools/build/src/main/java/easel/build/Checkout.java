package easel.build;

import easel.shaders.ShaderSources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A copy of Easel's repository, and where things are in it. The unpacked archive is laid out the same way. A standalone
 * Maven project stands in for one, with its own scenes for the samples.
 *
 * @param root the folder that holds the launchers, or a project's pom.xml
 * @param samples the folder that scenes are found in by name
 * @param sharedAssets the assets that any scene may name
 */
public record Checkout(Path root, Path samples, Path sharedAssets) {
    /** The repository or the archive in a folder. */
    public Checkout(Path root) {
        this(root, root.resolve("samples"), root.resolve("samples/assets"));
    }

    /** The standalone project in a folder. */
    public static Checkout project(Path root) {
        return new Checkout(root, root.resolve("src/main/java"), root.resolve("src/main/assets"));
    }

    /**
     * The checkout that this code was built in, whether by the launcher, Maven or an IDE. Installed artifacts are in
     * none, and work on the project in the working folder.
     */
    public static Checkout locate() {
        return ofThisCode().orElseGet(Checkout::workingProject);
    }

    /** The checkout that this code is in, if it is in one. */
    static Optional<Checkout> ofThisCode() {
        for (Path folder = codeOf(Checkout.class); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("gl-abstractions"))) {
                return Optional.of(new Checkout(folder));
            }
        }
        return Optional.empty();
    }

    private static Checkout workingProject() {
        Checkout project = project(Path.of("").toAbsolutePath());
        if (!Files.isDirectory(project.samples)) {
            throw new BuildException(
                    codeOf(Checkout.class) + " is not inside a checkout of Easel, and " + project.root
                            + " is not a Maven project.\nTry: start it in your project's folder, or with a checkout's launcher.");
        }
        return project;
    }

    /** The jar or folder that a class was loaded from. */
    public static Path codeOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The GLSL that any shader may include. Where there is no such folder, the copy in Easel's jar serves. */
    public Path shaderLibrary() {
        return root.resolve("shaders").resolve("library");
    }

    /** Where the shaders of a folder find their includes when they are validated with no scene. */
    public ShaderSources shaderSourcesFor(Path folder) {
        try {
            Path real = folder.toAbsolutePath().toRealPath();
            ProjectFolder project = ProjectFolder.holding(real);
            SourceRoots roots = new SourceRoots(real, this, project, List.of());
            List<Path> searched = new ArrayList<>(project == null ? List.of() : List.of(project.assets()));
            searched.add(sharedAssets);
            // A shared package's shaders also look in the folders above their own.
            searched.addAll(SceneFinder.holdsScene(real) ? List.of() : roots.roots());
            return new ShaderSources(searched, null, Map.of(), roots, Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where built scenes are kept. Everything in it can be made again. */
    public Path cache() {
        return root.resolve("target").resolve("cache");
    }

    /** Where each zip that was handed in gets a folder. */
    public Path unpackedZips() {
        return cache().resolve("zips");
    }
}
