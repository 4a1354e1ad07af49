package easel.build;

import easel.assets.compiler.AssetCompiler;
import easel.common.Fingerprint;
import easel.common.TemporaryFolder;
import easel.shaders.SceneShaders;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Builds one scene on its own: its shaders, then its Java, then its manifest. Each step keeps its work in a cache, so
 * an unchanged scene loads neither glslang nor javac. Any number of builds may run at once, in any processes.
 */
public final class SceneBuilder {
    private final Checkout checkout;
    private final Consumer<String> warnings;
    private final AssetCompiler assets;
    private Collection<Path> classFolders = List.of();

    /** A builder for a checkout's samples, and for scenes anywhere else. */
    public SceneBuilder(Checkout checkout, Consumer<String> messages) {
        this(checkout, messages, messages);
    }

    /** The same, with the progress of slow imports kept apart from the warnings. */
    public SceneBuilder(Checkout checkout, Consumer<String> warnings, Consumer<String> progress) {
        this.checkout = checkout;
        this.warnings = warnings;
        assets = new AssetCompiler(checkout.cache(), warnings, progress);
    }

    /**
     * From now on, looks for shared code no higher than these folders, which hold several people's work. What lies above
     * them was not handed in, and may be anyone's.
     */
    public SceneBuilder within(Collection<Path> folders) {
        classFolders = folders;
        return this;
    }

    /**
     * Builds the scene that a sample's name or a path stands for.
     *
     * @throws BuildException if there is none, or its shaders or Java have faults
     */
    public BuiltScene build(String sample) throws IOException {
        return build(new SceneFinder(checkout.samples()).find(sample));
    }

    /** As {@link #build(String)}, for a scene that has been found. */
    public BuiltScene build(SceneSource scene) throws IOException {
        return build(scene, ShaderStep.PLAIN, new Lookups());
    }

    /** As {@link #build(SceneSource)}, with a say in how the shaders are made. It notes where it has looked. */
    public BuiltScene build(SceneSource scene, ShaderStep step, Lookups lookups) throws IOException {
        return inWorkFolder(scene, work -> start(scene, work, lookups).run(step, Map.of(), assets));
    }

    /** Builds a scene as its starter is, with a task in place of the solution of each exercise. */
    public BuiltScene buildStarter(SceneSource scene) throws IOException {
        return buildAside(scene, Exercises.starters(build(scene).files().sources()));
    }

    /** Builds a scene with other text in place of some files. It has a cache of its own, so it holds up no other build. */
    public BuiltScene buildAside(SceneSource scene, Map<Path, String> texts) throws IOException {
        return inWorkFolder(
                scene,
                "-aside",
                work -> start(scene, work, new Lookups()).run(compiler -> compiler.compile(texts), texts, assets));
    }

    /** Compiles a scene's shaders and Java for nothing, past the cache, to warm glslang and javac up. */
    public void rehearse(SceneSource scene) throws IOException {
        inWorkFolder(scene, work -> {
            try (TemporaryFolder scratch = TemporaryFolder.in(work)) {
                start(scene, work, new Lookups()).rehearse(scratch.path());
                return work;
            }
        });
    }

    /** Validates a scene's shaders, and writes their catalog and bindings into a folder. */
    SceneShaders shaders(SceneSource scene, Path output) throws IOException {
        return start(scene, output, new Lookups()).shaders(output);
    }

    private SceneBuild start(SceneSource scene, Path work, Lookups lookups) throws IOException {
        return new SceneBuild(checkout, scene, classFolders, work, lookups, warnings);
    }

    private interface Job<T> {
        T in(Path work) throws IOException;
    }

    private <T> T inWorkFolder(SceneSource scene, Job<T> job) throws IOException {
        return inWorkFolder(scene, "", job);
    }

    private <T> T inWorkFolder(SceneSource scene, String suffix, Job<T> job) throws IOException {
        Path work = Files.createDirectories(checkout.cache()
                .resolve("scenes")
                .resolve(scene.name() + "-" + Fingerprint.of(scene.file().toString()) + suffix));
        // A file lock keeps out other processes, but not this one's other threads.
        synchronized (SceneBuilder.class) {
            try (FileChannel turn =
                    FileChannel.open(work.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                turn.lock();
                return job.in(work);
            }
        }
    }
}
