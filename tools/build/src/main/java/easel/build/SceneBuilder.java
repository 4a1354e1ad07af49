package easel.build;

import easel.assets.PropertyCode;
import easel.assets.ShaderCatalog;
import easel.assets.compiler.AssetCompiler;
import easel.assets.compiler.AssetKind;
import easel.shaders.Checksum;
import easel.shaders.SceneShaders;
import easel.shaders.ShaderSources;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Builds one scene on its own: its shaders, then its Java, then its manifest. Each step keeps its work in a cache, so
 * an unchanged scene loads neither glslang nor javac. Any number of builds may run at once, in any processes.
 */
public final class SceneBuilder {
    private final SceneFinder finder;
    private final Path sharedAssets;
    private final Path library;
    private final Path cache;
    private final Consumer<String> warnings;
    private final AssetCompiler assets;

    /** A builder for a checkout's samples, and for scenes anywhere else. */
    public SceneBuilder(Checkout checkout, Consumer<String> messages) {
        this(checkout, messages, messages);
    }

    /** The same, with the progress of slow imports kept apart from the warnings. */
    public SceneBuilder(Checkout checkout, Consumer<String> warnings, Consumer<String> progress) {
        finder = new SceneFinder(checkout.samples());
        sharedAssets = checkout.sharedAssets();
        library = checkout.shaderLibrary();
        cache = checkout.cache();
        this.warnings = warnings;
        assets = new AssetCompiler(cache, warnings, progress);
    }

    /**
     * Builds the scene that a sample's name or a path stands for.
     *
     * @throws BuildException if there is none, or its shaders or Java have faults
     */
    public BuiltScene build(String sample) throws IOException {
        return build(finder.find(sample));
    }

    /** As {@link #build(String)}, for a scene that has been found. */
    public BuiltScene build(SceneSource scene) throws IOException {
        return build(scene, ShaderStep.PLAIN);
    }

    /** As {@link #build(SceneSource)}, with a say in how the shaders are made. */
    public BuiltScene build(SceneSource scene, ShaderStep step) throws IOException {
        SortedMap<String, Path> own = SceneFinder.filesOf(scene);
        return inWorkFolder(scene, work -> {
            SceneShaders shaders = shaders(scene, own, work.resolve("shaders"), step);
            ClassCache.Entry compiled = classes(scene, own, shaders, work);
            SortedMap<String, Path> manifest = readyToShip(scene, chooseAssets(own, shaders, compiled));
            manifest.put(ShaderCatalog.FILE, shaders.catalog());
            return new BuiltScene(
                    scene.name(),
                    scene.className(),
                    scene.folder(),
                    compiled.classes(),
                    Collections.unmodifiableSortedMap(manifest));
        });
    }

    /** The shared assets that a scene needs, by name: those that it names, and those that they and its own lead to. */
    SortedMap<String, Path> sharedFilesOf(SceneSource scene) throws IOException {
        SortedMap<String, Path> own = SceneFinder.filesOf(scene);
        List<Path> needed = inWorkFolder(scene, work -> {
            SceneShaders shaders = shaders(scene, own, work.resolve("shaders"), ShaderStep.PLAIN);
            List<Path> files = new ArrayList<>(shaders.filesRead());
            try (assets) {
                chooseAssets(own, shaders, classes(scene, own, shaders, work)).forEach((name, file) -> {
                    files.add(file);
                    if (AssetKind.of(name) == AssetKind.MODEL) {
                        files.addAll(assets.compile(AssetKind.MODEL, file, List.of(scene.folder(), sharedAssets))
                                .filesReferredTo());
                    }
                });
            }
            return files;
        });
        Set<Path> real = new HashSet<>();
        for (Path file : needed) {
            real.add(file.toRealPath());
        }
        SortedMap<String, Path> shared = new TreeMap<>();
        for (Map.Entry<String, Path> file : FileTree.list(sharedAssets).entrySet()) {
            if (real.contains(file.getValue().toRealPath())) {
                shared.put(file.getKey(), file.getValue());
            }
        }
        return shared;
    }

    /** Compiles a scene's shaders and Java for nothing, past the cache, to warm glslang and javac up. */
    public void rehearse(SceneSource scene) throws IOException {
        SortedMap<String, Path> own = SceneFinder.filesOf(scene);
        inWorkFolder(scene, work -> {
            Path scratch = work.resolve("rehearsal");
            FileTree.discard(scratch);
            return classes(scene, own, shaders(scene, scratch.resolve("shaders")), scratch);
        });
    }

    private interface Job<T> {
        T in(Path work) throws IOException;
    }

    private <T> T inWorkFolder(SceneSource scene, Job<T> job) throws IOException {
        Path work = Files.createDirectories(cache.resolve("scenes")
                .resolve(scene.name() + "-" + Checksum.of(scene.file().toString())));
        // A file lock keeps out other processes, but not this one's other threads.
        synchronized (SceneBuilder.class) {
            try (FileChannel turn =
                    FileChannel.open(work.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                turn.lock();
                return job.in(work);
            }
        }
    }

    /** Validates a scene's shaders, and writes their catalog and bindings into a folder. */
    SceneShaders shaders(SceneSource scene, Path output) throws IOException {
        return shaders(scene, SceneFinder.filesOf(scene), output, ShaderStep.PLAIN);
    }

    private SceneShaders shaders(SceneSource scene, SortedMap<String, Path> own, Path output, ShaderStep step)
            throws IOException {
        SceneShaders shaders = step.run(standIns -> SceneShaders.build(
                scene.folder(),
                own.values(),
                new ShaderSources(List.of(sharedAssets), Files.isDirectory(library) ? library : null, standIns),
                scene.javaPackage(),
                output));
        if (shaders.failed()) {
            throw new BuildException(shaders.report());
        }
        if (!shaders.diagnostics().isEmpty()) {
            warnings.accept(shaders.report());
        }
        return shaders;
    }

    private static ClassCache.Entry classes(
            SceneSource scene, SortedMap<String, Path> own, SceneShaders shaders, Path work) throws IOException {
        List<Path> sources = new ArrayList<>(own.values());
        sources.addAll(FileTree.list(shaders.sources()).values());
        sources.removeIf(file -> !SceneSource.isJava(file));
        return new ClassCache(work.resolve("java")).compiled(scene, sources);
    }

    private SortedMap<String, Path> chooseAssets(
            SortedMap<String, Path> own, SceneShaders shaders, ClassCache.Entry compiled) throws IOException {
        List<String> named = new ArrayList<>(compiled.literals());
        ShaderCatalog.read(Files.readAllBytes(shaders.catalog())).allProperties().stream()
                .filter(PropertyCode::namesFile)
                .forEach(property -> named.add(property.texture()));
        return AssetChoice.of(own, FileTree.list(sharedAssets), named);
    }

    /** Every asset passes through here on its way into the manifest. */
    private SortedMap<String, Path> readyToShip(SceneSource scene, SortedMap<String, Path> files) {
        try (assets) {
            return assets.manifest(files, List.of(scene.folder(), sharedAssets));
        }
    }
}
