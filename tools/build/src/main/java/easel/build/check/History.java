package easel.build.check;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import com.google.gson.JsonParseException;
import easel.common.Fingerprint;
import easel.common.TemporaryFolder;
import easel.common.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What earlier checks saw of one scene on one backend: the latest run, which stands while nothing changes, and the
 * baseline, which is the first that gave a picture since the scene's own files last changed.
 */
final class History {
    /** Another check may still be writing its report from a picture that is no longer named here. */
    private static final Duration KEPT = Duration.ofDays(1);

    private final Path folder;
    private @Nullable Saved saved;

    /**
     * @param subject the fingerprint of the scene's own files and of the driver
     * @param conditions that of all else but the limits that went into the latest run
     */
    private record Saved(String subject, String conditions, Limits limits, Run latest, Run baseline) {}

    History(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        if (Files.exists(file())) {
            try {
                saved = JsonFile.read(file(), Saved.class);
            } catch (JsonParseException damaged) {
                saved = null;
            }
        }
    }

    Path folder() {
        return folder;
    }

    /** The latest run, if running again would give the same. */
    @Nullable
    Run recall(String subject, String conditions, Limits limits) throws IOException {
        if (saved == null || !subject.equals(saved.subject) || !conditions.equals(saved.conditions)) {
            return null;
        }
        Run run = saved.latest;
        // So raising a limit runs only the scenes that it had stopped.
        boolean stopped = run.outcome == Outcome.TOO_SLOW || run.outcome == Outcome.TOO_LARGE;
        if (stopped ? !limits.equals(saved.limits) : !saved.limits.isWithin(limits)) {
            return null;
        }
        for (Map.Entry<String, String> file : Iterables.concat(run.usedFiles.entrySet(), run.places.entrySet())) {
            if (!Fingerprint.of(Path.of(file.getKey())).equals(file.getValue())) {
                return null;
            }
        }
        return run.fleeting || !filesOf(run.pictures()).stream().allMatch(Files::exists) ? null : run;
    }

    /** The run that a new one is to be compared with, if there is one. */
    @Nullable
    Run baseline(String subject) {
        return saved != null
                        && subject.equals(saved.subject)
                        && saved.baseline.hasPicture()
                        && Files.exists(pictureOf(saved.baseline))
                ? saved.baseline
                : null;
    }

    /** Takes in a picture, and gives its name, which changes with its contents. */
    String keep(Path picture) throws IOException {
        String name = Fingerprint.of(picture) + ".png";
        WholeFile.write(folder.resolve(name), Files.readAllBytes(picture));
        return name;
    }

    List<Path> filesOf(List<String> pictures) {
        return pictures.stream().map(folder::resolve).toList();
    }

    Path pictureOf(Run run) {
        return folder.resolve(run.picture);
    }

    void save(String subject, String conditions, Limits limits, Run latest, Run baseline) throws IOException {
        saved = new Saved(subject, conditions, limits, latest, baseline);
        JsonFile.write(file(), saved);
        List<Path> inUse = new ArrayList<>(List.of(file(), pictureOf(baseline)));
        inUse.addAll(filesOf(latest.pictures()));
        for (Path entry : MoreFiles.listFiles(folder)) {
            // An old picture, or the job of a check that was interrupted.
            if (!inUse.contains(entry)
                    && entry.toFile().lastModified() < System.currentTimeMillis() - KEPT.toMillis()) {
                new TemporaryFolder(entry).close();
            }
        }
    }

    private Path file() {
        return folder.resolve("history.json");
    }
}
