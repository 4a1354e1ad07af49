package easel.build;

import easel.common.HeldFiles;
import easel.shaders.SceneShaders;
import easel.shaders.ShaderSources;
import easel.shaders.source.Diagnostic;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import javax.lang.model.SourceVersion;

/** Builds all the shaders of a Maven project, and gathers their bindings in one source root. */
public final class ProjectShaders {
    private final ShaderSources sources;
    private final Path work;
    private final SortedMap<String, Path> generated = new TreeMap<>();
    private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
    private final Set<Path> sceneFolders = new HashSet<>();
    private final Set<Path> ofScenes = new HashSet<>();

    private ProjectShaders(List<Path> roots, List<Path> searchFolders, Path work) throws IOException {
        List<Path> realRoots = new ArrayList<>();
        for (Path root : roots) {
            realRoots.add(root.toFile().getCanonicalFile().toPath());
        }
        sources = new ShaderSources(searchFolders, null, Map.of(), () -> realRoots, Map.of());
        this.work = work;
    }

    /**
     * Builds each scene's shaders as the {@code easel} command would. The shaders of any other folder get
     * bindings in the package that its path spells.
     *
     * @param roots the source and resource folders; they need not exist
     * @param work where catalogs, and what makes the next build quick, are kept
     * @param sourceRoot where the bindings go, unless there are errors
     */
    public static List<Diagnostic> build(List<Path> roots, List<Path> searchFolders, Path work, Path sourceRoot)
            throws IOException {
        ProjectShaders project = new ProjectShaders(roots, searchFolders, work);
        for (Path root : roots) {
            if (Files.isDirectory(root)) {
                project.addScenes(root);
                project.addPackages(root.toRealPath(), folder -> true);
            }
        }
        if (project.diagnostics.stream().noneMatch(Diagnostic::isError)) {
            mirror(project.generated, sourceRoot);
        }
        return List.copyOf(project.diagnostics);
    }

    /** The bindings of the packages that an instructor gives the class, which the course's samples may use too. */
    static SortedMap<String, Path> bindingsOfPackages(Checkout checkout, Path work) throws IOException {
        Path samples = checkout.samples().toRealPath();
        Set<Path> others = Set.of(samples.resolve("students"), samples.resolve("assets"));
        ProjectShaders packages = new ProjectShaders(List.of(samples), List.of(checkout.sharedAssets()), work);
        packages.addPackages(samples, folder -> !others.contains(folder) && !SceneFinder.holdsScene(folder));
        return packages.generated;
    }

    /** For a module of Easel's own build, which cannot use the plugin. Takes a root, then the two folders to write to. */
    public static void main(String[] args) throws IOException {
        List<Diagnostic> found = build(List.of(Path.of(args[0])), List.of(), Path.of(args[1]), Path.of(args[2]));
        found.forEach(System.err::println);
        System.exit(found.stream().anyMatch(Diagnostic::isError) ? 1 : 0);
    }

    /** The files in a scene's folder and below it. A subfolder with a scene of its own is no part of this one. */
    static Collection<Path> ownFiles(Path sceneFolder) throws IOException {
        return FileTree.list(sceneFolder, folder -> !SceneFinder.holdsScene(folder))
                .values();
    }

    private void addScenes(Path root) throws IOException {
        for (SceneSource scene : new SceneFinder(root).all()) {
            if (!scene.isShader()) {
                Collection<Path> files = ownFiles(scene.folder());
                Path output = output(scene.folder(), scene.javaPackage());
                SceneShaders shaders = SceneShaders.build(scene.folder(), files, sources, scene.javaPackage(), output);
                sceneFolders.add(scene.folder());
                ofScenes.addAll(files);
                diagnostics.addAll(shaders.diagnostics());
                generated.putAll(FileTree.list(shaders.sources()));
            }
        }
    }

    private void addPackages(Path root, DirectoryStream.Filter<Path> entered) throws IOException {
        Map<Path, List<Path>> byFolder = FileTree.list(root, entered).values().stream()
                .filter(file -> !sceneFolders.contains(file.getParent()) && SceneShaders.isShader(file))
                .collect(Collectors.groupingBy(file -> file.resolveSibling(""), TreeMap::new, Collectors.toList()));
        for (Map.Entry<Path, List<Path>> folder : byFolder.entrySet()) {
            String javaPackage = StreamSupport.stream(
                            root.relativize(folder.getKey()).spliterator(), false)
                    .map(part -> part.toString().replaceAll("\\P{javaJavaIdentifierPart}", "_"))
                    .map(part -> part.isEmpty() || SourceVersion.isName(part) ? part : "_" + part)
                    .collect(Collectors.joining("."));
            SceneShaders shaders = SceneShaders.buildPackage(
                    root, folder.getValue(), sources, javaPackage, output(folder.getKey(), javaPackage));
            // A scene's subfolder has been validated with the scene, whose files it may include.
            if (!ofScenes.containsAll(folder.getValue())) {
                diagnostics.addAll(shaders.diagnostics());
            }
            FileTree.list(shaders.sources()).forEach((name, file) -> generated.putIfAbsent(name, file));
        }
    }

    private Path output(Path folder, String javaPackage) {
        return work.resolve(javaPackage + "-" + Integer.toHexString(folder.hashCode()));
    }

    /** Touches only what has changed, or Maven would compile every sample again. */
    static void mirror(SortedMap<String, Path> files, Path folder) throws IOException {
        for (Map.Entry<String, Path> old : FileTree.list(folder).entrySet()) {
            Path source = files.get(old.getKey());
            if (source == null || Files.mismatch(source, old.getValue()) >= 0) {
                HeldFiles.delete(old.getValue());
            }
        }
        for (Map.Entry<String, Path> file : files.entrySet()) {
            Path copy = folder.resolve(file.getKey());
            if (!Files.exists(copy)) {
                Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                Files.copy(file.getValue(), copy);
            }
        }
    }
}
