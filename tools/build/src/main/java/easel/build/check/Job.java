package easel.build.check;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.common.collect.Iterables;
import easel.assets.Image;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.Lookups;
import easel.build.SceneBuilder;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.ShaderStep;
import easel.common.ChildJvm;
import easel.common.FileFaults;
import easel.common.Fingerprint;
import easel.common.WholeFile;
import easel.desktop.Images;
import easel.desktop.Libraries;
import easel.shaders.SceneShaders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A folder through which a check and a worker talk about one scene. A worker reads the folder's path on its standard
 * input. Nothing goes back through its output, where a scene or a driver can write anything.
 */
record Job(Path folder) {
    /** As {@code shot} renders by default, which is how reference pictures are made. */
    static final int WIDTH = 640;

    static final int HEIGHT = 360;
    static final int FRAMES = 3;

    private static final String RUNNING = "R";
    private static final String BUILDING = "B";

    /** How far a worker is to go. */
    enum Goal {
        BUILD,
        PICTURE,
        PICTURE_AND_USAGE
    }

    /**
     * What is asked for. The checkout and the scene's Java file are given by their paths.
     *
     * @param classFolders those that shared code is looked for no higher than
     * @param knownHints those that the desktop has given, whose lines a browser need not look for
     */
    record Order(
            String checkout,
            String scene,
            List<String> classFolders,
            Goal goal,
            Limits limits,
            Tour tour,
            List<String> knownHints) {}

    /** In a worker: the jobs as they arrive. Its input ends when the check does, and {@code atEnd} must then end it. */
    static BlockingQueue<Job> arriving(Runnable atEnd) {
        BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
        ChildJvm.followParent(line -> jobs.add(new Job(Path.of(line))), atEnd);
        return jobs;
    }

    void place(Order order) throws IOException {
        JsonFile.write(folder.resolve("order.json"), order);
    }

    Order order() throws IOException {
        return JsonFile.read(folder.resolve("order.json"), Order.class);
    }

    /** Builds the scene, or else says in the run why it could not. */
    @Nullable
    BuiltScene build(Run run) throws IOException {
        Checkout checkout = new Checkout(Path.of(order().checkout));
        Lookups lookups = new Lookups();
        try {
            SceneSource scene = new SceneFinder(checkout.samples()).find(order().scene);
            ShaderStep step = compiler -> {
                SceneShaders shaders = compiler.compile(Map.of());
                // An include that is missing now may appear anywhere.
                run.fleeting = shaders.failed();
                for (Path file : shaders.filesRead()) {
                    run.usedFiles.put(file.toString(), Fingerprint.of(file));
                }
                return shaders;
            };
            BuiltScene built = new SceneBuilder(checkout, run::hint, progress -> {})
                    .within(order().classFolders.stream().map(Path::of).toList())
                    .build(scene, step, lookups);
            built.files().imported().forEach((name, file) -> run.imported.put(name, file.toString()));
            for (Path file : Iterables.concat(
                    built.files().imported().values(), built.files().shared().values())) {
                run.usedFiles.put(file.toString(), Fingerprint.of(file));
            }
            lookups.places().addAll(Libraries.of(built.classes()));
            run.ownFiles.addAll(built.files().own().keySet());
            return built;
        } catch (BuildException fault) {
            // A project may build later with no change to its files, once Maven can get its libraries.
            run.fleeting |= lookups.places().stream().anyMatch(place -> place.endsWith("pom.xml"));
            run.fail(Outcome.DOES_NOT_BUILD, String.valueOf(fault.getMessage()));
        } catch (IOException failure) {
            run.fleeting = true;
            run.spoilsWorker = true;
            run.fail(Outcome.DOES_NOT_BUILD, FileFaults.describe(failure));
        } catch (StackOverflowError | OutOfMemoryError failure) {
            run.fleeting = true;
            run.spoilsWorker = true;
            run.fail(Outcome.DOES_NOT_BUILD, "The build could not go on: " + failure);
        } finally {
            lookups.trees().forEach(folder -> run.sharedFolders.add(folder.toString()));
            for (Path place : lookups.places()) {
                run.places.put(place.toString(), Fingerprint.of(place));
            }
        }
        return null;
    }

    /** Says that the scene's own time runs from now. */
    void start() throws IOException {
        Files.writeString(folder.resolve("stages"), RUNNING, CREATE, APPEND);
    }

    /** Says that the worker has gone back to building. */
    void pause() throws IOException {
        Files.writeString(folder.resolve("stages"), BUILDING, CREATE, APPEND);
    }

    /** A text that changes with each start and each pause. */
    String stage() throws IOException {
        return Files.exists(folder.resolve("stages")) ? Files.readString(folder.resolve("stages")) : "";
    }

    boolean hasStarted() throws IOException {
        return stage().endsWith(RUNNING);
    }

    Path view(int number) {
        return folder.resolve("view-" + number + ".png");
    }

    Path picture() {
        return folder.resolve("picture.png");
    }

    /** Whole, since the worker may be killed later on, and its pictures are then kept. */
    static void save(Image picture, Path file) {
        try {
            WholeFile.write(file, Images.encode(picture));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void finish(Run run) throws IOException {
        JsonFile.write(folder.resolve("run.json"), run);
    }

    boolean isFinished() {
        return Files.exists(folder.resolve("run.json"));
    }

    Run result() throws IOException {
        return JsonFile.read(folder.resolve("run.json"), Run.class);
    }
}
