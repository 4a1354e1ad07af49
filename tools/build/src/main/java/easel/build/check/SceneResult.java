package easel.build.check;

import com.google.common.io.ByteSource;
import easel.build.PictureDifference;
import easel.common.Fingerprint;
import easel.debug.FrameUsage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that the reports say about one scene, or about something that was meant as one. */
final class SceneResult {
    /** A fault. {@code where} names the backends, if it has any. */
    record Finding(Outcome outcome, String where, String text) {}

    /** A picture in the report, whose file's name ends with {@code ending}. */
    record Figure(String ending, String title, String detail, ByteSource content) {}

    /** A reference that is to be replaced. {@code keptAs} is where the old one goes. */
    record Update(Reference reference, Path picture, Path keptAs) {}

    /** In how many views it was compared with the solution, how many were unlike it, and the most pixels off in any. */
    record Likeness(int views, int unlike, int pixelsOff) {}

    /** A view in which it is unlike the solution, with both pictures and the map of their differences. */
    record UnlikeView(int number, String title, String detail, ByteSource own, ByteSource solution, ByteSource map) {}

    /** The folder of its student, or of its week. */
    final String group;

    /** Its folder, from a root that all scenes share, with forward slashes. */
    final String folder;

    final String name;
    final Map<Platform, Outcome> runs = new EnumMap<>(Platform.class);

    /** Whether its desktop run has shown that it leaves a process as it found it. */
    boolean contained;

    final List<Finding> findings = new ArrayList<>();
    final List<Figure> figures = new ArrayList<>();
    final List<UnlikeView> unlikeViews = new ArrayList<>();
    final Set<String> hints = new LinkedHashSet<>();
    /** What is worth knowing about the check itself. */
    final Set<String> notes = new LinkedHashSet<>();

    SortedMap<String, Path> files = new TreeMap<>();
    String output = "";
    boolean recalled;

    @Nullable
    FrameUsage usage;

    @Nullable
    PictureDifference fromReference;

    @Nullable
    PictureDifference betweenBackends;

    @Nullable
    Update update;

    @Nullable
    Likeness fromSolution;

    /** Whether it is a copy of an exercise, and has solved that. */
    boolean solved;

    final List<String> exerciseHints = new ArrayList<>();

    ExerciseCheck.@Nullable Pictures exercise;

    private final String key;

    /** {@code key} tells it from all others, even where their names print alike. */
    SceneResult(String group, String folder, String name, String key) {
        this.group = group;
        this.folder = folder;
        this.name = name;
        this.key = key;
    }

    /** Adds a fault, keeping the worst first. One that both backends have is said once. */
    void find(Outcome outcome, String where, String text) {
        boolean known = findings.removeIf(other -> other.outcome == outcome && other.text.equals(text));
        findings.add(new Finding(outcome, known ? "both backends" : where, text));
        findings.sort(Comparator.comparing(Finding::outcome));
    }

    Outcome outcome() {
        return findings.isEmpty() ? Outcome.FINE : findings.get(0).outcome;
    }

    /** Its outcome, for a student to read. */
    String verdict() {
        return solved && findings.isEmpty() ? "solved" : outcome().toString();
    }

    boolean has(Outcome outcome) {
        return outcome() == outcome || findings.stream().anyMatch(finding -> finding.outcome == outcome);
    }

    /** Adds a fault that one backend has, whose own outcome is the worst of those. */
    void find(Outcome outcome, Platform platform, String text) {
        runs.merge(platform, outcome, (one, other) -> one.compareTo(other) < 0 ? one : other);
        find(outcome, outcome == Outcome.DOES_NOT_BUILD ? "" : platform.toString(), text);
    }

    /** A name that is its own, and is safe in a path and in an address. */
    String id() {
        String plain = folder.replaceAll("[^A-Za-z0-9]+", "-");
        return "s-" + plain.substring(Math.max(0, plain.length() - 60)) + "-"
                + Fingerprint.of(key + "/" + name).substring(0, 8);
    }

    @Override
    public String toString() {
        return name.isEmpty() || folder.endsWith("/" + name.replace("-", "")) ? folder : folder + " (" + name + ")";
    }
}
