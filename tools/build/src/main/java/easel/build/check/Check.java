package easel.build.check;

import com.google.common.base.Throwables;
import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.browser.NoBrowserException;
import easel.build.exercise.Attempt;
import easel.common.FileFaults;
import easel.common.Fingerprint;
import easel.common.RelativeNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import oshi.SystemInfo;

/** Builds, runs and compares any number of scenes. Whatever one of them does is a result, and stops no other. */
public final class Check {
    /**
     * How to check.
     *
     * @param output the report's folder
     * @param platforms the backends to check on; none for the usual ones
     * @param jobs how many scenes to work on at once
     * @param fresh whether to forget what earlier checks saw of these scenes
     * @param update whether to update references, and to accept what a change to the library has altered
     * @param reference the picture that every scene should give; null for each one's own
     * @param solution the sample or folder whose pictures every scene should give, if there is one
     */
    public record Options(
            Path output,
            Set<Platform> platforms,
            Limits limits,
            int jobs,
            boolean fresh,
            boolean update,
            @Nullable Path reference,
            @Nullable String solution) {
        private Options on(Set<Platform> others) {
            return new Options(output, others, limits, jobs, fresh, update, reference, solution);
        }
    }

    private final Checkout checkout;
    private Options options;
    /** Why the browser is left out, though it was not asked to be; empty if it is not. */
    private String whyNoBrowser = "";

    private final Submissions submissions;
    private final List<SceneSource> scenes;
    private final @Nullable SceneSource solution;
    private final Path root;
    /** The folders that the scenes take shared code from. */
    private final Set<Path> sharedFolders = ConcurrentHashMap.newKeySet();

    /**
     * Finds the scenes.
     *
     * @param samples names, files, zips, and folders to look below; none stands for the checkout's samples
     * @throws BuildException if one of them is not there, or if the options cannot work
     */
    public Check(Checkout checkout, List<String> samples, Options options) throws IOException {
        this.checkout = checkout;
        solution = options.solution == null ? null : new SceneFinder(checkout.samples()).find(options.solution);
        submissions = new Submissions(
                checkout, samples.isEmpty() ? List.of(checkout.samples().toString()) : samples, options.output);
        scenes = submissions.all().stream()
                .map(Submission::scene)
                .filter(Objects::nonNull)
                .toList();
        root = submissions.root();
        boolean oneExercise = scenes.size() == 1 && isExercise(scenes.get(0), options);
        // An exercise is checked again and again, and a browser would add seconds to each time.
        Set<Platform> usual = oneExercise ? EnumSet.of(Platform.DESKTOP) : EnumSet.allOf(Platform.class);
        this.options = options.platforms.isEmpty() ? options.on(usual) : options;
        refuseBadOutput();
        if (options.reference != null) {
            new Reference(options.reference).read();
        }
    }

    /** One scene to a core, as far as this computer's memory holds that many at their limit. */
    public static int usualJobs(Limits limits) {
        long megabytes = new SystemInfo().getHardware().getMemory().getTotal() >> 20;
        // Each may also have a browser and a compiler beside it.
        long fitting = megabytes / (limits.megabytes() + 1024L);
        return (int) Math.max(1, Math.min(Runtime.getRuntime().availableProcessors(), fitting));
    }

    /**
     * Checks them all, and tells {@code progress} of each as it is done. With no browser, it checks the desktop alone.
     *
     * @throws NoBrowserException if there is none, and the desktop is not to be checked
     */
    public Report run(Consumer<String> progress) throws IOException, InterruptedException {
        try {
            return checkAll(progress);
        } catch (NoBrowserException missing) {
            if (!options.platforms.contains(Platform.DESKTOP)) {
                throw missing;
            }
            whyNoBrowser = String.valueOf(missing.getMessage());
            options = options.on(EnumSet.of(Platform.DESKTOP));
            progress.accept("No browser can run here, so only the desktop is checked.");
            return checkAll(progress);
        }
    }

    private Report checkAll(Consumer<String> progress) throws IOException, InterruptedException {
        List<SceneResult> results = new ArrayList<>();
        ExecutorService threads = Executors.newFixedThreadPool(options.jobs);
        try (Renderer renderer = new Renderer(checkout, options, scenes.size(), submissions.classFolders());
                ExerciseCheck exercises = new ExerciseCheck(checkout, options.limits)) {
            Solution answer = solution == null ? null : Solution.of(solution, renderer);
            AtomicInteger done = new AtomicInteger();
            List<Callable<SceneResult>> tasks = new ArrayList<>();
            for (Submission submission : submissions.all()) {
                SceneResult result = resultFor(submission);
                SceneSource scene = submission.scene();
                if (scene == null) {
                    continue;
                }
                tasks.add(() -> {
                    check(scene, renderer, exercises, answer, result);
                    progress.accept(TextReport.printable("[" + done.incrementAndGet() + "/" + scenes.size() + "] "
                            + result + ": " + result.verdict()));
                    return result;
                });
            }
            for (Future<SceneResult> task : threads.invokeAll(tasks)) {
                results.add(task.get());
            }
            results.addAll(rowsWithoutScene());
            NameOrder order = new NameOrder();
            results.sort(Comparator.comparing((SceneResult result) -> result.group, order)
                    .thenComparing(result -> result.folder, order));
            return new Report(results, options, submissions, renderer, whyNoBrowser);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNull(e.getCause());
            Throwables.throwIfInstanceOf(cause, IOException.class);
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(cause);
        } finally {
            threads.shutdownNow();
        }
    }

    /** A folder that a scene imports from is shared code, and no student who has nothing to run. */
    private List<SceneResult> rowsWithoutScene() {
        List<SceneResult> rows = new ArrayList<>();
        for (Submission submission : submissions.all()) {
            if (submission.scene() == null && !sharedFolders.contains(submission.folder())) {
                SceneResult row = resultFor(submission);
                row.find(submission.outcome(), "", submission.reason());
                rows.add(row);
            }
        }
        return rows;
    }

    /** Adds the shared files to those that the report shows, and says where they are. */
    private void addSharedCode(SceneResult result, Run run) {
        run.imported.forEach((name, file) -> result.files.putIfAbsent(name, Path.of(file)));
        for (String path : run.sharedFolders) {
            Path folder = submissions.zips.shown(Path.of(path));
            sharedFolders.add(folder);
            // With no build to go by, the report shows the shared files that the error names.
            Stream.concat(run.places.keySet().stream(), run.usedFiles.keySet().stream())
                    .filter(file -> run.error.contains(file + ":"))
                    .map(Path::of)
                    .filter(file -> file.startsWith(path))
                    .forEach(file -> result.files.putIfAbsent(
                            Path.of(path).resolveSibling("").relativize(file).toString(), file));
            if (run.imported.values().stream().map(Path::of).anyMatch(file -> file.startsWith(path))) {
                result.notes.add("It uses shared code from "
                        + (folder.startsWith(root) ? fromRoot(folder) : folder.getFileName()) + ".");
            }
        }
    }

    /** With no build to go by, a report shows the files beside the scene, and those that the error names. */
    private static void keepUsed(Map<String, Path> files, Run run) {
        files.entrySet()
                .removeIf(file -> run.ownFiles.isEmpty()
                        ? file.getKey().contains("/")
                                && !run.error.contains(
                                        String.valueOf(file.getValue().getFileName()))
                        : !run.ownFiles.contains(file.getKey()));
    }

    private void check(
            SceneSource scene,
            Renderer renderer,
            ExerciseCheck exercises,
            @Nullable Solution answer,
            SceneResult result)
            throws IOException, InterruptedException {
        Reference reference;
        String ownFiles;
        boolean alone;
        try {
            result.files = SceneFinder.filesOf(scene);
            reference = Reference.in(scene.folder(), result.files.keySet());
            result.files.keySet().removeIf(Reference::isAny);
            ownFiles = Fingerprint.of(result.files);
            alone = SceneFinder.at(scene.folder()).stream()
                    .allMatch(other -> other.file().equals(scene.file()));
        } catch (BuildException | IOException fault) {
            result.find(
                    Outcome.DOES_NOT_BUILD,
                    "",
                    fault instanceof IOException ? FileFaults.describe(fault) : "" + fault.getMessage());
            return;
        }
        PictureChecks checks = new PictureChecks(result);
        for (Platform platform : Platform.values()) {
            if (result.has(Outcome.TOO_SLOW) || result.has(Outcome.TOO_LARGE) || result.has(Outcome.CRASHES)) {
                if (options.platforms.contains(platform)) {
                    result.notes.add("It was not tried in the browser, since it had to be stopped on the desktop.");
                }
            } else if (options.platforms.contains(platform) && !result.has(Outcome.DOES_NOT_BUILD)) {
                Tour tour = answer != null && platform == Platform.DESKTOP ? answer.tour() : Tour.NONE;
                Rendering rendering = renderer.render(
                        new Renderer.Request(scene, ownFiles, platform, tour, List.copyOf(result.hints)), "");
                checks.add(rendering);
                result.contained |= platform == Platform.DESKTOP && !rendering.run().spoilsWorker;
                keepUsed(result.files, rendering.run());
                addSharedCode(result, rendering.run());
                if (answer != null) {
                    answer.compare(rendering, result);
                }
            }
        }
        checks.compareBackends();
        if (answer != null) {
            return;
        }
        boolean inZip = !submissions.zips.shown(scene.folder()).equals(scene.folder());
        if (isExercise(scene, options) && result.outcome().isAboutPicture()) {
            Attempt.Occasion occasion =
                    scenes.size() == 1 && !inZip ? Attempt.Occasion.CHECK : Attempt.Occasion.MARKING;
            exercises.add(scene, occasion, result);
        }
        if (options.reference != null) {
            checks.compareWith(new Reference(options.reference), null);
        } else if (alone) {
            checks.compareWith(reference, options.update && !inZip ? options.output : null);
        } else {
            result.notes.add("It has no reference, since it shares its folder with another scene.");
        }
        if (options.update && inZip) {
            result.notes.add("The reference was left as it is, since the scene is in a zip.");
        }
    }

    /** A solution or a reference that is given takes the place of the exercise's own. */
    private static boolean isExercise(SceneSource scene, Options options) {
        return options.solution == null && options.reference == null && Attempt.isIn(scene.folder());
    }

    private SceneResult resultFor(Submission submission) {
        Path folder = submission.folder();
        return new SceneResult(
                fromRoot(submissions.ownerOf(folder, root)),
                fromRoot(folder),
                submission.name(),
                folder.toUri().toString());
    }

    private String fromRoot(Path folder) {
        return folder.equals(root) ? "." : RelativeNames.of(root, folder);
    }

    private void refuseBadOutput() throws IOException {
        Path output = options.output.toFile().getCanonicalFile().toPath();
        if (Files.exists(output) && !Files.isDirectory(output)) {
            throw new BuildException(output + " is a file, and a report needs a folder.\nTry: choose another with -o.");
        }
        for (SceneSource scene : scenes) {
            if (!scene.isShader() && output.startsWith(scene.folder())) {
                throw new BuildException(output + " is in the folder of " + scene.file()
                        + ", so the report would become part of that scene.\nTry: choose a folder outside it with -o.");
            }
        }
    }
}
