package easel.build;

import easel.assets.PropertyCode;
import easel.assets.ShaderCatalog;
import easel.assets.compiler.AssetCompiler;
import easel.build.SharedJava.Place;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.shaders.SceneShaders;
import easel.shaders.ShaderSources;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One build of one scene: its shaders, then its Java and the shared Java that this leads to, then its manifest. */
final class SceneBuild {
    private final Checkout checkout;
    private final SceneSource scene;
    private final Path work;
    private final Lookups lookups;
    private final Consumer<String> warnings;
    private final List<Path> jars = new ArrayList<>();
    private final List<Path> resources = new ArrayList<>();
    private final SourceRoots roots;
    /** The folders of the assets that any scene may name. The first that has a name counts. */
    private final List<Path> assetFolders = new ArrayList<>();

    private final SortedMap<String, Path> own;

    /** {@code work} is the scene's folder in the cache, which no other build may be using. */
    SceneBuild(
            Checkout checkout,
            SceneSource scene,
            Collection<Path> classFolders,
            Path work,
            Lookups lookups,
            Consumer<String> warnings)
            throws IOException {
        this.checkout = checkout;
        this.scene = scene;
        this.work = work;
        this.lookups = lookups;
        this.warnings = warnings;
        ProjectFolder project = ProjectFolder.holding(scene.folder());
        roots = new SourceRoots(scene.folder(), checkout, project, classFolders);
        if (project != null) {
            // First, so that a pom that Maven refuses is watched too.
            lookups.places().add(project.pom());
            ProjectFolder.Additions additions = project.additions();
            jars.addAll(additions.libraries());
            resources.add(project.resources());
            assetFolders.add(project.assets());
            assetFolders.addAll(additions.searchFolders());
            lookups.trees().addAll(assetFolders);
            lookups.trees().addAll(resources);
            for (Path folder : lookups.trees()) {
                lookups.places().add(folder);
                lookups.places().addAll(FileTree.list(folder).values());
            }
        }
        if (!assetFolders.contains(checkout.sharedAssets())) {
            assetFolders.add(checkout.sharedAssets());
        }
        own = SceneFinder.filesOf(scene);
    }

    /** {@code standIns} is text to compile in place of what those files hold, where the step does not see to that. */
    BuiltScene run(ShaderStep step, Map<Path, String> standIns, AssetCompiler assets) throws IOException {
        SortedMap<String, Path> sharedAssets = new TreeMap<>();
        for (Path folder : assetFolders) {
            FileTree.list(folder).forEach((name, file) -> sharedAssets.putIfAbsent(name, file));
        }
        if (scene.isShader()) {
            LoneShaderBuild lone = new LoneShaderBuild(scene, own, sharedAssets, this::keep);
            return lone.finish(
                    shaders(Map.of(), work.resolve("shaders"), step), assets, assetFolders, checkout.cache());
        }
        SceneShaders first = shaders(Map.of(), work.resolve("shaders"), step);
        SharedJava java = sharedJava(standIns);
        ClassCache.Entry compiled = classes(first, java).compiled();
        List<Place> packages = compiled.sources().stream()
                .map(java::placeOf)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        FileLookup lookup = new FileLookup(scene.folder(), own, sharedAssets, packages, java.places(), roots, lookups);
        AssetChoice choice =
                new AssetChoice(scene, compiled, lookup, first.madeFrom().keySet());
        // Bindings come before the Java, but only the Java shows which shared shaders are used, and by which names.
        SceneShaders shaders =
                hasAll(first, choice.shaderFiles()) ? first : shaders(choice.shaderFiles(), work.resolve("more"), step);

        byte[] everyShader = Files.readAllBytes(shaders.catalog());
        byte[] catalog = ShaderCatalog.read(everyShader).only(choice.shaders());
        chooseTextures(ShaderCatalog.read(catalog), choice);

        List<Path> modelRoots = Stream.of(List.of(scene.folder()), lookup.folders(), assetFolders)
                .flatMap(List::stream)
                .toList();
        FileUse use = new FileUse(compiled.sources(), java, shaders, choice);
        SortedMap<String, Path> manifest;
        try (assets) {
            manifest = assets.manifest(choice.assets(), modelRoots, choice.text(), use::add);
        }
        manifest.put(ShaderCatalog.FILE, keep(catalog));
        SceneFiles files = use.among(
                own,
                sharedAssets,
                file -> fullName(file, lookup),
                new SceneFiles.Spare(
                        choice.rest(), use.otherShaders(), keep(everyShader), checkout.cache(), modelRoots));
        noteLookups(files);
        if (choice.listsWithoutNaming() && files.leftOut().keySet().stream().anyMatch(AssetChoice::isAsset)) {
            warnings.accept(
                    scene.file() + ": warning: assets().names() lists only the files that the scene names, and"
                            + " its folder has others.\nTry: to name many at once, write a string such as \"frames/\" or \"*.png\".");
        }
        return new BuiltScene(
                scene.name(),
                scene.className(),
                scene.folder(),
                compiled.classes(),
                Collections.unmodifiableSortedMap(manifest),
                files);
    }

    private static boolean hasAll(SceneShaders built, Map<String, Optional<Path>> wanted) throws IOException {
        for (Map.Entry<String, Optional<Path>> shader : wanted.entrySet()) {
            List<Path> files = built.madeFrom().get(shader.getKey());
            Path file = shader.getValue().orElse(null);
            if (files == null || (file != null && (files.isEmpty() || !Files.isSameFile(file, files.get(0))))) {
                return false;
            }
        }
        return true;
    }

    /** A {@code @Tweak} names its texture as the Java beside its shader would. */
    private void chooseTextures(ShaderCatalog catalog, AssetChoice choice) {
        if (catalog.allProperties().stream().anyMatch(PropertyCode::namesFile)) {
            choice.shaderFiles()
                    .forEach((name, file) -> ShaderCatalog.read(catalog.only(List.of(name))).allProperties().stream()
                            .filter(PropertyCode::namesFile)
                            .forEach(property -> choice.chooseFor(
                                    file.orElse(scene.file()), FileTree.composed(property.texture()))));
        }
    }

    /** Null for a file that is no part of any shared package. */
    private @Nullable String fullName(Path file, FileLookup lookup) {
        String name = lookup.fullNameOf(file);
        return name != null || file.startsWith(checkout.shaderLibrary()) ? name : roots.nameOf(file);
    }

    /** A file of the same name that appeared in a nearer folder would be used instead. */
    private void noteLookups(SceneFiles files) {
        files.imported().forEach((name, file) -> {
            lookups.places().add(file.resolveSibling(""));
            roots.roots().stream()
                    .takeWhile(root -> !root.resolve(name).equals(file))
                    .forEach(root -> lookups.places().add(root.resolve(name)));
        });
    }

    /** A catalog goes by its contents, since a window or a page may read one while the next is built. */
    private Path keep(byte[] catalog) throws IOException {
        return new CacheFolder(work.resolve("catalogs"))
                .entry(
                        Fingerprint.of(ByteBuffer.wrap(catalog)),
                        folder -> Files.write(folder.resolve("catalog"), catalog))
                .resolve("catalog");
    }

    /** Does the work of a save for nothing, to warm glslang and javac up. */
    void rehearse(Path scratch) throws IOException {
        shaders(scratch);
        if (!scene.isShader()) {
            classes(shaders(work.resolve("shaders")), sharedJava(Map.of())).rehearse();
        }
    }

    /** Validates the scene's own shaders, and writes their catalog and bindings into a folder. */
    SceneShaders shaders(Path output) throws IOException {
        return shaders(Map.of(), output, ShaderStep.PLAIN);
    }

    private SceneShaders shaders(Map<String, Optional<Path>> named, Path output, ShaderStep step) throws IOException {
        // What a shader by itself includes may end in .frag too.
        Collection<Path> files = scene.isShader() ? List.of(scene.file()) : own.values();
        SceneShaders shaders = step.run(standIns -> SceneShaders.build(
                scene.folder(), files, sources(standIns).withNames(named), scene.javaPackage(), output));
        if (shaders.failed()) {
            throw new BuildException(shaders.report());
        }
        if (!shaders.diagnostics().isEmpty()) {
            warnings.accept(shaders.report());
        }
        return shaders;
    }

    private ShaderSources sources(Map<Path, String> standIns) {
        Path library = checkout.shaderLibrary();
        return new ShaderSources(assetFolders, Files.isDirectory(library) ? library : null, standIns, roots, Map.of());
    }

    private SharedJava sharedJava(Map<Path, String> standIns) {
        SharedJava.BindingsMaker bindings = (place, javaPackage, files) -> SceneShaders.buildPackage(
                place.root(),
                files,
                sources(standIns),
                javaPackage,
                work.resolve("bindings").resolve(Fingerprint.of(place.toString())));
        return new SharedJava(scene, own.values(), roots, standIns, bindings, lookups);
    }

    private ClassCache classes(SceneShaders shaders, SharedJava java) throws IOException {
        List<Path> sources = new ArrayList<>(own.values());
        sources.addAll(FileTree.list(shaders.sources()).values());
        sources.removeIf(file -> !SceneSource.isJava(file));
        return new ClassCache(work.resolve("java"), scene, sources, java, jars, resources);
    }
}
