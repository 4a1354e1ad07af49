package easel.site;

import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.Exercises;
import easel.build.SceneBuilder;
import easel.build.SceneFiles;
import easel.build.SceneSource;
import easel.build.publish.Page;
import easel.build.publish.SizeReport;
import easel.build.publish.WebExport;
import easel.build.script.ScriptCache;
import easel.common.FileFaults;
import easel.gl.Exam;
import easel.shaders.source.ShaderNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Builds a site's scenes, on any number of threads at once, and tells of each that took work or has a fault. */
final class DemoBuilder {
    static final String REFERENCE = "reference.png";

    private final Checkout checkout;
    private final List<Path> classFolders;
    private final Duration patience;
    private final int count;
    private final Consumer<String> progress;
    private int finished;

    DemoBuilder(Checkout checkout, List<Path> classFolders, Duration patience, int count, Consumer<String> progress) {
        this.checkout = checkout;
        this.classFolders = classFolders;
        this.patience = patience;
        this.count = count;
        this.progress = progress;
    }

    /** Null if the scene has a fault. */
    @Nullable
    Demo build(Entry entry) {
        List<String> notes = new ArrayList<>();
        List<Object> compilations = new ArrayList<>();
        try {
            Demo demo = build(entry, new ScriptCache(checkout.cache(), compilations::add), notes::add);
            String outcome = compilations.isEmpty()
                    ? ""
                    : ": compiled, " + SizeReport.size(demo.page().script().gzippedSize()) + " gzipped";
            report(entry, outcome, notes);
            return demo;
        } catch (IOException | RuntimeException | StackOverflowError fault) {
            // Whatever one student's code does to a compiler, the others' scenes are still built.
            notes.add(describe(fault));
            report(entry, ": failed", notes);
            return null;
        }
    }

    private static String describe(Throwable fault) {
        if (fault instanceof IOException || fault instanceof UncheckedIOException) {
            return FileFaults.describe((Exception) fault);
        }
        return fault instanceof BuildException ? String.valueOf(fault.getMessage()) : fault.toString();
    }

    private Demo build(Entry entry, ScriptCache scripts, Consumer<String> notes) throws IOException {
        SceneSource source = entry.source();
        SceneBuilder builder = new SceneBuilder(checkout, notes, progress).within(classFolders);
        BuiltScene scene = builder.build(source);
        // The script and the shader catalog can be read as well as the listings can.
        boolean unsolved = Exam.isOn() && hasExercises(entry, scene.files());
        if (unsolved) {
            scene = builder.buildStarter(source);
        }
        // The tests hold the course's samples to their references. Anyone else's may be stale, or hide a crash.
        Path reference = source.folder().resolve(REFERENCE);
        Page page = entry.ofCourse() && Files.isRegularFile(reference)
                ? WebExport.page(scene, reference, scripts, notes)
                : WebExport.page(scene, patience, scripts, notes);
        return new Demo(entry, page, source.description(), scene, listings(entry, scene.files()), unsolved);
    }

    private static boolean hasExercises(Entry entry, SceneFiles files) throws IOException {
        for (Path file : entry.ofCourse() ? files.sources() : List.<Path>of()) {
            Exercises.requireExactMarkers(file.toString(), SceneSource.text(file));
        }
        return !Exercises.starters(files.sources()).isEmpty();
    }

    /** The scene's class, its other Java, its own GLSL, and then the shared Java and GLSL that it uses. */
    private static Map<Path, Listing> listings(Entry entry, SceneFiles files) throws IOException {
        SceneSource scene = entry.source();
        List<Map.Entry<String, Path>> own = new ArrayList<>(files.own().entrySet());
        own.removeIf(file -> !files.sources().contains(file.getValue()));
        own.sort(Comparator.comparing(
                        (Map.Entry<String, Path> file) -> !file.getValue().equals(scene.file()))
                .thenComparing(file -> !file.getKey().endsWith(".java"))
                .thenComparing(file -> FilenameUtils.removeExtension(file.getKey()))
                .thenComparing(file -> !ShaderNames.isVertex(file.getKey())));
        Map<Path, Listing> listings = new LinkedHashMap<>();
        for (Map.Entry<String, Path> file : own) {
            listings.put(file.getValue().toRealPath(), Listing.of(file.getKey(), file.getValue()));
        }
        for (Map.Entry<String, Path> file : files.imported().entrySet()) {
            if (files.sources().contains(file.getValue())) {
                listings.put(file.getValue(), Listing.of(file.getKey(), file.getValue()));
            }
        }
        for (Path file : files.sources()) {
            listings.putIfAbsent(file.toRealPath(), Listing.of("shared/" + file.getFileName(), file));
        }
        if (!entry.ofCourse()) {
            // A student's class is often named after the folder.
            List<Path> order = List.copyOf(listings.keySet());
            listings.replaceAll((file, listing) ->
                    new Listing(listing.name(), "file-" + (order.indexOf(file) + 1), listing.lines()));
        }
        return listings;
    }

    /** All at once, so that two scenes' messages do not mix. */
    private synchronized void report(Entry entry, String outcome, List<String> notes) {
        finished++;
        if (!outcome.isEmpty() || !notes.isEmpty()) {
            progress.accept("[" + finished + "/" + count + "] " + entry.label() + outcome);
            notes.forEach(note -> progress.accept(note.indent(4).stripTrailing()));
        }
    }
}
