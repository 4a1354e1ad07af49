package easel.build.live;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.Lookups;
import easel.build.SceneBuilder;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.common.Daemons;
import easel.common.FileFaults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds a scene again after each save, on a thread of its own, and tells a follower what came of it. */
public final class LiveBuild implements AutoCloseable {
    /** What to say when a save has done away with the last fault. */
    public static final String FIXED = "That is fixed.";

    /** javac takes about this many runs to get near its full speed. */
    private static final int REHEARSALS = 4;
    /** A fault may only mean that an editor is halfway through saving, so it is not announced at once. */
    private static final long SECOND_THOUGHT_MILLISECONDS = 60;

    /** A window or a server. It is called on the build's thread. */
    public interface Follower {
        /** Takes the version that was running at the start, before any other. */
        default void begin(Version first) {}

        /** Takes what a save has led to, even if that is nothing new. */
        void follow(Version next) throws IOException;
    }

    private final Checkout checkout;
    private final Follower follower;
    private final Consumer<String> warnings;
    private final LiveShaders shaders = new LiveShaders();
    private final Set<String> warned = new HashSet<>();
    private final Set<Path> watchedTrees = new HashSet<>();
    private final Set<Path> watchedBeside = new HashSet<>();
    private final SceneBuilder builder;
    private final Thread thread;
    private @Nullable SceneSource source;
    private boolean warningsAreNews;

    /** Starts to watch the files of a scene that has been built. This returns at once. */
    public LiveBuild(Checkout checkout, BuiltScene first, Follower follower, Consumer<String> warnings) {
        this.checkout = checkout;
        this.follower = follower;
        this.warnings = warnings;
        builder = new SceneBuilder(checkout, this::warnOnce);
        thread = Daemons.start("live build", () -> run(first));
    }

    private void run(BuiltScene first) {
        try (Saves saves = new Saves(warnings)) {
            Version version = Version.of(first, null);
            follower.begin(version);
            // A shader by itself may lie in a home folder.
            if (first.loneShader().isPresent()) {
                saves.watchBeside(first.loneShader().get());
            } else {
                saves.watchTree(first.folder());
            }
            for (Path folder : List.of(checkout.sharedAssets(), checkout.shaderLibrary())) {
                saves.watchTree(folder);
            }
            // A file may have been saved before the watching began.
            Version caughtUp = build(version, saves);
            warningsAreNews = true;
            if (caughtUp.fault() != null || !caughtUp.runsLike(version)) {
                version = caughtUp;
                tell(version);
            }
            rehearse(saves);
            while (true) {
                saves.await();
                version = build(version, saves);
                if (version.fault() == null || !saves.comesWithin(SECOND_THOUGHT_MILLISECONDS)) {
                    tell(version);
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (IOException | RuntimeException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                warnings.accept("Saves are no longer followed (" + failure + ").\nTry: start the scene again.");
            }
        }
    }

    /** A file may vanish while the follower reads it. Another build then follows. */
    private void tell(Version version) {
        try {
            follower.follow(version);
        } catch (IOException | UncheckedIOException failure) {
            warnings.accept(FileFaults.describe(failure));
        }
    }

    /** A file may be saved in a folder after the build has looked there, and before that folder is watched. */
    private Version build(Version last, Saves saves) throws IOException {
        Lookups lookups = new Lookups();
        Version next = build(last, saves, lookups);
        return watch(lookups, saves) ? build(next, saves) : next;
    }

    /** Says whether any of the folders is new. For one that is not there, the nearest above it is watched. */
    private boolean watch(Lookups lookups, Saves saves) throws IOException {
        int before = watchedTrees.size() + watchedBeside.size();
        for (Path folder : lookups.trees()) {
            if (Files.isDirectory(folder) && watchedTrees.add(folder)) {
                saves.watchTree(folder);
            }
        }
        for (Path place : lookups.places()) {
            if (lookups.trees().stream().noneMatch(tree -> place.startsWith(tree) && !place.equals(tree))) {
                Path entry = place;
                while (entry.getParent() != null && !Files.isDirectory(entry.getParent())) {
                    entry = entry.getParent();
                }
                if (watchedBeside.add(entry)) {
                    saves.watchBeside(entry);
                }
            }
        }
        return watchedTrees.size() + watchedBeside.size() > before;
    }

    private Version build(Version last, Saves saves, Lookups lookups) {
        try {
            try {
                source = locate(last.scene());
                BuiltScene built = builder.build(source, shaders, lookups);
                for (Path file : built.files().own().values()) {
                    saves.watchBeside(file);
                }
                String fault = shaders.takeFault();
                return fault != null && shaders.wentBack() ? last.withFault(fault) : Version.of(built, fault);
            } finally {
                for (Path file : shaders.filesRead()) {
                    saves.watchBeside(file);
                }
            }
        } catch (BuildException fault) {
            String inShaders = shaders.takeFault();
            String message = String.valueOf(fault.getMessage());
            // The Java may use a uniform that only the broken shader declares.
            boolean lacksBindings = message.contains("cannot find symbol") && message.contains("Bindings");
            if (inShaders == null) {
                return last.withFault(message);
            }
            return last.withFault(inShaders.equals(message) || lacksBindings ? inShaders : inShaders + "\n" + message);
        } catch (IOException | UncheckedIOException failure) {
            return last.withFault(FileFaults.describe(failure));
        } catch (RuntimeException failure) {
            // As when a folder is deleted in mid-build. The next save must still be followed.
            return last.withFault("The build failed: " + failure + "\nTry: save again.");
        }
    }

    /** The scene's file may be too broken to be told for a scene, or have been renamed. */
    private SceneSource locate(BuiltScene last) throws IOException {
        if (!Files.isDirectory(last.folder())) {
            throw new BuildException(last.folder() + " is gone. The last version runs until the folder is back.");
        }
        if (last.loneShader().isPresent()) {
            return new SceneSource(last.loneShader().get(), "", "");
        }
        String className = last.className();
        int dot = className.lastIndexOf('.');
        Path file = last.folder().resolve(className.substring(dot + 1) + ".java");
        if (!Files.exists(file)) {
            return new SceneFinder(checkout.samples()).find(last.folder().toString());
        }
        return Objects.requireNonNullElse(
                SceneSource.read(file), new SceneSource(file, className.substring(0, Math.max(0, dot)), ""));
    }

    /** Stops at the first save, which is a rehearsal in itself. */
    private void rehearse(Saves saves) throws InterruptedException {
        try {
            for (int i = 0; i < REHEARSALS && source != null && !saves.comesWithin(0); i++) {
                builder.rehearse(source);
            }
        } catch (IOException | RuntimeException reportedByTheNextBuild) {
            // Only a save can have caused this, and a build follows every save.
        }
    }

    private synchronized void warnOnce(String warning) {
        if (warned.add(warning) && warningsAreNews) {
            warnings.accept(warning);
        }
    }

    /** Stops watching. */
    @Override
    public void close() {
        thread.interrupt();
    }
}
