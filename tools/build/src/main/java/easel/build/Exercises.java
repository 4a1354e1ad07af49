package easel.build;

import easel.gl.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The markers that set off what a student writes, in Java and in GLSL:
 *
 * <pre>{@code
 * // exercise: Return how much light arrives.
 * // task: That is 0 behind the stored depth, and 1 anywhere else.
 * // hint: Compare depth with stored.
 * return depth > stored ? 0.0 : 1.0;
 * // starter: return 1.0;
 * // end exercise
 * }</pre>
 *
 * <p>A long exercise is done in steps, whose blocks start with {@code // exercise, step 1:} and so on. Several blocks may
 * belong to one step, and a block with no number belongs to the first.
 */
public final class Exercises {
    /** What a task starts with, in a starter. */
    public static final String TODO = "// TODO: ";

    private static final Pattern MARKER =
            Pattern.compile("(?i)(?<indent>\\s*)//\\s*(?:(?<task>exercise(?:, step (?<step>[1-9]\\d?))?:)"
                    + "|(?<starter>starter:)|end exercise\\s*$) ?(?<text>.*)");

    /** These are markers only directly below a task. Anywhere else they are ordinary comments. */
    private static final Pattern BELOW_TASK =
            Pattern.compile("(?i)(?<indent>\\s*)//\\s*(?:task|(?<hint>hint)): ?(?<text>.*)");

    /** A comment's first words, and whether a colon or the end of the comment follows them. */
    private static final Pattern COMMENT = Pattern.compile(
            "(?://++|/\\*++)\\s*+(?<words>[A-Za-z][A-Za-z _-]{3,18}+)\\d*+\\s*+(?<end>:|\\.?\\s*+(?:\\*/)?\\s*+$)?");

    /** A comment whose second word is "step". */
    private static final Pattern NEAR_STEP =
            Pattern.compile("(?i)(?://++|/\\*++)\\s*+(?<word>[a-z]{6,10}+)\\W{1,3}+step(?![a-z])");

    /**
     * One line of a source.
     *
     * @param number its place in the file, from 1
     * @param text what it says; of a marker, what a starter has in its place
     * @param part what it is to the exercises
     * @param step the step that it belongs to, from 1; or 0 if it is in no exercise
     */
    public record Line(int number, String text, Part part, int step) {}

    /** What a line is. */
    public enum Part {
        /** It is in no exercise. */
        GIVEN,
        /** It tells the student what to write. */
        TASK,
        /** It continues the task. */
        MORE_TASK,
        /** It helps a student who is stuck, and a starter does not have it. */
        HINT,
        /** The student is to write it. */
        SOLUTION,
        /** It stands in for the solution. */
        STARTER
    }

    private Exercises() {}

    /** Whether a line is one of the markers. */
    public static boolean isMarker(String line) {
        return MARKER.matcher(line).matches();
    }

    /**
     * A source with its solutions, and without the markers.
     *
     * @throws BuildException with the file's name and line, if the markers do not pair up
     */
    public static String solved(String name, String source) {
        return starter(name, source, Integer.MAX_VALUE);
    }

    /** As {@link #solved}, with each solution turned into its task and the lines that stand in for it. */
    public static String starter(String name, String source) {
        return starter(name, source, 1);
    }

    /** A source as a student has it on starting a step: the earlier steps are solved, and the others are tasks. */
    public static String starter(String name, String source, int step) {
        requirePairs(name, source);
        Set<Part> unsolved = Set.of(Part.TASK, Part.MORE_TASK, Part.STARTER);
        Set<Part> solved = Set.of(Part.GIVEN, Part.SOLUTION);
        return lines(source).stream()
                .filter(line -> (line.step >= step ? unsolved : solved).contains(line.part))
                .map(Line::text)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** The starter's text for each of some files that has an exercise. */
    public static Map<Path, String> starters(Collection<Path> files) throws IOException {
        Map<Path, String> texts = new HashMap<>();
        for (Path file : files) {
            String source = SceneSource.text(file);
            if (source.lines().anyMatch(Exercises::isMarker)) {
                texts.put(file, starter(file.toString(), source));
            }
        }
        return texts;
    }

    /** A source's lines, without those that end exercises. One that is never closed runs to the end. */
    public static List<Line> lines(String source) {
        List<Line> lines = new ArrayList<>();
        int step = 0;
        int number = 0;
        boolean belowTask = false;
        for (String line : source.lines().toList()) {
            number++;
            Matcher more = BELOW_TASK.matcher(line);
            if (belowTask && more.matches()) {
                lines.add(
                        more.group("hint") != null
                                ? new Line(number, more.group("text"), Part.HINT, step)
                                : new Line(
                                        number,
                                        more.group("indent") + "// " + more.group("text"),
                                        Part.MORE_TASK,
                                        step));
                continue;
            }
            Matcher marker = MARKER.matcher(line);
            belowTask = marker.matches() && marker.group("task") != null;
            if (belowTask) {
                String numbered = marker.group("step");
                step = numbered == null ? 1 : Integer.parseInt(numbered);
                String task = (numbered == null ? "" : "Step " + step + ". ") + marker.group("text");
                lines.add(new Line(number, marker.group("indent") + TODO + task, Part.TASK, step));
            } else if (!marker.matches()) {
                lines.add(new Line(number, line, step > 0 ? Part.SOLUTION : Part.GIVEN, step));
            } else if (marker.group("starter") != null) {
                lines.add(new Line(number, marker.group("indent") + marker.group("text"), Part.STARTER, step));
            } else {
                step = 0;
            }
        }
        return lines;
    }

    private static void requirePairs(String name, String source) {
        int openedAt = 0;
        int number = 0;
        for (String line : source.lines().toList()) {
            number++;
            Matcher marker = MARKER.matcher(line);
            if (marker.matches()) {
                boolean opens = marker.group("task") != null;
                if (opens == (openedAt > 0)) {
                    throw new BuildException(name + ":" + number + ": error: "
                            + (opens
                                    ? "the exercise from line " + openedAt + " is still open."
                                    : "no \"// exercise:\" line comes before this marker."));
                }
                openedAt = opens ? number : marker.group("starter") == null ? 0 : openedAt;
            }
        }
        if (openedAt > 0) {
            throw new BuildException(name + ":" + openedAt + ": error: this exercise has no \"// end exercise\" line.");
        }
    }

    /**
     * Refuses a comment that is nearly a marker, since the solution after it would be given away.
     *
     * @throws BuildException with the file's name and line
     */
    public static void requireExactMarkers(String name, String source) {
        int number = 0;
        for (String line : source.lines().toList()) {
            number++;
            Matcher comment = COMMENT.matcher(line);
            String meant = !isMarker(line) && comment.find() ? meantBy(comment) : null;
            Matcher step = NEAR_STEP.matcher(line);
            if (!isMarker(line) && step.find() && isNear(step.group("word").toLowerCase(Locale.ROOT), "exercise", 2)) {
                meant = "// exercise, step N: ...";
            }
            if (meant != null) {
                throw new BuildException(name + ":" + number + ": error: \""
                        + line.replaceFirst("^.*?(?=//|/\\*)", "").strip()
                        + "\" is nearly an exercise marker.\nTry: write \"" + meant
                        + "\" on a line of its own, or reword the comment.");
            }
        }
    }

    /**
     * Refuses a scene whose steps are not numbered 1, 2, 3 and so on, over all its sources.
     *
     * @throws BuildException with the step that is missing
     */
    public static void requireEveryStep(String scene, Collection<String> sources) {
        int expected = 1;
        for (int step : new TreeSet<>(sources.stream()
                .flatMap(source -> lines(source).stream())
                .map(Line::step)
                .filter(number -> number > 0)
                .toList())) {
            if (step != expected) {
                throw new BuildException(scene + " has a step " + step + ", but no step " + expected
                        + ".\nTry: number the steps from 1, with no gap.");
            }
            expected++;
        }
    }

    private static @Nullable String meantBy(Matcher comment) {
        String words = comment.group("words").toLowerCase(Locale.ROOT).replaceAll("\\b(of|begin|start)\\b|[ _-]", "");
        String end = comment.group("end");
        if (end != null && (isNear(words, "endexercise", 2) || isNear(words, "exerciseend", 2))) {
            return "// end exercise";
        }
        if ((end != null && isNear(words, "exercise", 2))
                || comment.group("words").matches("(?i)exercise\\b.*")) {
            return "// exercise: ...";
        }
        return ":".equals(end) && !words.equals("started") && isNear(words, "starter", 1) ? "// starter: ..." : null;
    }

    private static boolean isNear(String word, String marker, int edits) {
        return Spelling.edits(word, marker) <= edits;
    }
}
