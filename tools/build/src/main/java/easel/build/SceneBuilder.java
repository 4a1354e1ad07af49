package easel.build;

import easel.assets.PropertyCode;
import easel.assets.ShaderCatalog;
import easel.assets.compiler.AssetCompiler;
import easel.common.CacheFolder;
import easel.common.Fingerprint;
import easel.common.TemporaryFolder;
import easel.shaders.SceneShaders;
import easel.shaders.ShaderSources;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
        return inWorkFolder(scene, work -> build(scene, step, Map.of(), work));
    }

    /** Builds a scene as its starter is, with a task in place of the solution of each exercise. */
    public BuiltScene buildStarter(SceneSource scene) throws IOException {
        Map<Path, String> texts = Exercises.starters(build(scene).files().sources());
        return inWorkFolder(
                scene, work -> build(scene, compiler -> compiler.compile(texts), texts, work.resolve("starter")));
    }

    private BuiltScene build(SceneSource scene, ShaderStep step, Map<Path, String> javaStandIns, Path work)
            throws IOException {
        SortedMap<String, Path> own = SceneFinder.filesOf(scene);
        SortedMap<String, Path> shared = FileTree.list(sharedAssets);
        SceneShaders first = shaders(scene, own.values(), work.resolve("shaders"), step);
        ClassCache.Entry compiled = classes(scene, own, first, javaStandIns, work);
        AssetChoice choice =
                new AssetChoice(compiled.names(), own, shared, first.madeFrom().keySet());
        // Bindings come before the Java, but only the Java shows which shared shaders have names that are put together.
        List<Path> more = choice.shaders().stream()
                .filter(name -> !first.madeFrom().containsKey(name) && shared.containsKey(name))
                .map(name -> shared.get(name))
                .toList();
        SceneShaders shaders = more.isEmpty()
                ? first
                : shaders(
                        scene,
                        Stream.concat(own.values().stream(), more.stream()).toList(),
                        work.resolve("more"),
                        step);

        byte[] everyShader = Files.readAllBytes(shaders.catalog());
        byte[] catalog = ShaderCatalog.read(everyShader).only(choice.shaders());
        ShaderCatalog.read(catalog).allProperties().stream()
                .filter(PropertyCode::namesFile)
                .forEach(property -> choice.choose(FileTree.composed(property.texture())));

        List<Path> roots = List.of(scene.folder(), sharedAssets);
        FileUse use = new FileUse(compiled.sources(), shaders, choice);
        SortedMap<String, Path> manifest;
        try (assets) {
            manifest = assets.manifest(choice.assets(), roots, choice.text(), use::add);
        }
        manifest.put(ShaderCatalog.FILE, keep(catalog, work));
        SceneFiles files = use.among(
                own,
                shared,
                new SceneFiles.Spare(choice.rest(), use.otherShaders(), keep(everyShader, work), cache, roots));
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

    /** A catalog goes by its contents, since a window or a page may read one while the next is built. */
    private static Path keep(byte[] catalog, Path work) throws IOException {
        return new CacheFolder(work.resolve("catalogs"))
                .entry(
                        Fingerprint.of(ByteBuffer.wrap(catalog)),
                        folder -> Files.write(folder.resolve("catalog"), catalog))
                .resolve("catalog");
    }

    /** Compiles a scene's shaders and Java for nothing, past the cache, to warm glslang and javac up. */
    public void rehearse(SceneSource scene) throws IOException {
        SortedMap<String, Path> own = SceneFinder.filesOf(scene);
        inWorkFolder(scene, work -> {
            try (TemporaryFolder scratch = TemporaryFolder.in(work)) {
                return classes(scene, own, shaders(scene, scratch.path().resolve("shaders")), Map.of(), scratch.path());
            }
        });
    }

    private interface Job<T> {
        T in(Path work) throws IOException;
    }

    private <T> T inWorkFolder(SceneSource scene, Job<T> job) throws IOException {
        Path work = Files.createDirectories(cache.resolve("scenes")
                .resolve(scene.name() + "-" + Fingerprint.of(scene.file().toString())));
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
        return shaders(scene, SceneFinder.filesOf(scene).values(), output, ShaderStep.PLAIN);
    }

    private SceneShaders shaders(SceneSource scene, Collection<Path> files, Path output, ShaderStep step)
            throws IOException {
        SceneShaders shaders = step.run(standIns -> SceneShaders.build(
                scene.folder(),
                files,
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
            SceneSource scene, SortedMap<String, Path> own, SceneShaders shaders, Map<Path, String> standIns, Path work)
            throws IOException {
        List<Path> sources = new ArrayList<>(own.values());
        sources.addAll(FileTree.list(shaders.sources()).values());
        sources.removeIf(file -> !SceneSource.isJava(file));
        return new ClassCache(work.resolve("java")).compiled(scene, sources, standIns);
    }
}
