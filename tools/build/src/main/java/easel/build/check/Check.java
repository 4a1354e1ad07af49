package easel.build.check;

import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.Fingerprint;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.build.SceneSurvey;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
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
     * @param jobs how many scenes to work on at once
     * @param fresh whether to forget what earlier checks saw of these scenes
     * @param update whether to renew references, and to accept what a change to the library has altered
     * @param reference the picture that every scene should give; null for each one's own
     */
    public record Options(
            Path output,
            Set<Platform> platforms,
            Limits limits,
            int jobs,
            boolean fresh,
            boolean update,
            @Nullable Path reference) {}

    private final Checkout checkout;
    private final Options options;
    private final SortedMap<Path, SceneSource> scenes = new TreeMap<>();
    private final SortedMap<Path, String> strays = new TreeMap<>();
    private final Path root;

    /**
     * Finds the scenes.
     *
     * @param samples names, files, and folders to look below; none stands for the checkout's samples
     * @throws BuildException if one of them leads to no scene, or if the options cannot work
     */
    public Check(Checkout checkout, List<String> samples, Options options) throws IOException {
        this.checkout = checkout;
        this.options = options;
        SceneFinder finder = new SceneFinder(checkout.samples());
        for (String sample : samples.isEmpty() ? List.of(checkout.samples().toString()) : samples) {
            SceneSurvey survey = finder.below(sample);
            survey.scenes().forEach(scene -> scenes.put(scene.file(), scene));
            strays.putAll(survey.strays());
        }
        root = commonRoot();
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

    /** Checks them all, and tells {@code progress} of each as it is done. */
    public Report run(Consumer<String> progress) throws IOException, InterruptedException {
        List<SceneResult> results = new ArrayList<>();
        strays.forEach((path, reason) -> {
            SceneResult result = resultFor(path, String.valueOf(path.getFileName()));
            result.find(Verdict.DOES_NOT_BUILD, "", reason);
            results.add(result);
        });
        ExecutorService threads = Executors.newFixedThreadPool(options.jobs);
        try (Renderer renderer = new Renderer(checkout, options, scenes.size())) {
            AtomicInteger done = new AtomicInteger();
            List<Callable<SceneResult>> tasks = new ArrayList<>();
            for (SceneSource scene : scenes.values()) {
                tasks.add(() -> {
                    SceneResult result = check(scene, renderer);
                    progress.accept(TextReport.printable("[" + done.incrementAndGet() + "/" + scenes.size() + "] "
                            + result + ": " + result.verdict()));
                    return result;
                });
            }
            for (Future<SceneResult> task : threads.invokeAll(tasks)) {
                results.add(task.get());
            }
            results.sort(Comparator.comparing(SceneResult::group).thenComparing(result -> result.folder));
            return new Report(results, options, root, renderer.gpu());
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new IllegalStateException(e.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    private SceneResult check(SceneSource scene, Renderer renderer) throws IOException, InterruptedException {
        SceneResult result = resultFor(scene.file(), scene.name());
        Reference reference;
        String ownFiles;
        boolean alone;
        try {
            result.files = SceneFinder.filesOf(scene);
            reference = Reference.in(scene.folder(), result.files.keySet());
            result.files.keySet().removeIf(Reference::isNamed);
            ownFiles = Fingerprint.of(result.files);
            alone = SceneFinder.at(scene.folder()).size() == 1;
        } catch (BuildException | IOException fault) {
            result.find(
                    Verdict.DOES_NOT_BUILD,
                    "",
                    fault instanceof IOException ? "A file cannot be read: " + fault : "" + fault.getMessage());
            return result;
        }
        Judgment judgment = new Judgment(result);
        for (Platform platform : Platform.values()) {
            if (result.has(Verdict.TOO_SLOW) || result.has(Verdict.TOO_LARGE) || result.has(Verdict.CRASHES)) {
                if (options.platforms.contains(platform)) {
                    result.notes.add("It was not tried in the browser, since it had to be stopped on the desktop.");
                }
            } else if (options.platforms.contains(platform) && !result.has(Verdict.DOES_NOT_BUILD)) {
                judgment.add(renderer.render(scene, ownFiles, platform));
            }
        }
        judgment.compareBackends();
        if (options.reference != null) {
            judgment.compareWith(new Reference(options.reference), false);
        } else if (alone) {
            judgment.compareWith(reference, options.update);
        } else {
            result.notes.add("It has no reference, since it shares its folder with another scene.");
        }
        return result;
    }

    private SceneResult resultFor(Path file, String name) {
        Path folder = root.relativize(Objects.requireNonNull(file.getParent()));
        return new SceneResult(folder.toString().replace(File.separatorChar, '/'), name);
    }

    /** The samples' folder if all are in it, and else the lowest one that leaves each its folder and the one above. */
    private Path commonRoot() throws IOException {
        List<Path> files = Stream.concat(scenes.keySet().stream(), strays.keySet().stream())
                .toList();
        Path samples = checkout.samples().toFile().getCanonicalFile().toPath();
        if (files.stream().allMatch(file -> file.startsWith(samples))) {
            return samples;
        }
        Path common = files.get(0);
        while (!isWellAbove(common, files) && common.getParent() != null) {
            common = common.getParent();
        }
        return common;
    }

    private static boolean isWellAbove(Path folder, List<Path> files) {
        return files.stream().allMatch(file -> file.startsWith(folder))
                && files.stream().allMatch(file -> file.getNameCount() - folder.getNameCount() >= 2)
                && files.stream().anyMatch(file -> file.getNameCount() - folder.getNameCount() >= 3);
    }

    private void refuseBadOutput() throws IOException {
        Path output = options.output.toFile().getCanonicalFile().toPath();
        if (Files.exists(output) && !Files.isDirectory(output)) {
            throw new BuildException(output + " is a file, and a report needs a folder.\nTry: choose another with -o.");
        }
        for (Map.Entry<Path, SceneSource> scene : scenes.entrySet()) {
            if (output.startsWith(scene.getValue().folder())) {
                throw new BuildException(output + " is in the folder of " + scene.getKey()
                        + ", so the report would become part of that scene.\nTry: choose a folder outside it with -o.");
            }
        }
    }
}
