package easel.build.exercise;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.google.common.collect.Lists;
import easel.build.Exercises;
import easel.build.Exercises.Line;
import easel.build.Exercises.Part;
import easel.build.SceneSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a student has changed in a starter, and which steps each change belongs to. This never decides whether an answer
 * is right. It lets a wrong one be tried again without its later steps, to find the step that has the mistake.
 */
final class Edits {
    private final Map<Path, List<String>> texts = new HashMap<>();
    private final List<Edit> edits = new ArrayList<>();
    private final SortedSet<Integer> steps = new TreeSet<>();
    private final List<String> givenLinesChanged = new ArrayList<>();
    private boolean tidy = true;

    /** The student's lines from {@code start} to {@code end} take the place of the starter's {@code original}. */
    private record Edit(Path file, int start, int end, List<String> original, SortedSet<Integer> steps) {}

    Edits(Exercise exercise, SceneSource copy) throws IOException {
        SortedMap<String, String> yours = Exercise.sourcesOf(copy);
        Pattern className = Pattern.compile("\\b" + Pattern.quote(stem(exercise.sample())) + "\\b");
        exercise.sources().forEach((name, source) -> {
            String ownName = exercise.nameIn(copy, name);
            String text = yours.get(ownName);
            if (text == null) {
                tidy &= source.lines().noneMatch(Exercises::isMarker);
                return;
            }
            List<Line> starter = Exercises.lines(source).stream()
                    .filter(line -> line.part() != Part.HINT && line.part() != Part.SOLUTION)
                    .toList();
            List<String> original = starter.stream()
                    .map(line -> name.endsWith(".java")
                            ? className.matcher(line.text()).replaceAll(Matcher.quoteReplacement(stem(copy)))
                            : line.text())
                    .toList();
            Path file = copy.folder().resolve(ownName);
            List<String> lines = text.lines().toList();
            texts.put(file, lines);
            // The indent counts, or a brace of the answer would be taken for the one that follows it.
            DiffUtils.diff(original, lines, (one, other) -> one.stripTrailing().equals(other.stripTrailing()))
                    .getDeltas()
                    .forEach(delta -> add(file, ownName, starter, delta));
        });
    }

    private static String stem(SceneSource scene) {
        return String.valueOf(scene.file().getFileName()).replaceFirst("\\.\\w+$", "");
    }

    private void add(Path file, String name, List<Line> starter, AbstractDelta<String> delta) {
        List<String> original = delta.getSource().getLines();
        if (Exercise.codeIn(original).equals(Exercise.codeIn(delta.getTarget().getLines()))) {
            return;
        }
        int start = delta.getTarget().getPosition();
        int first = delta.getSource().getPosition();
        List<Line> replaced = starter.subList(first, first + original.size());
        SortedSet<Integer> own = new TreeSet<>(Lists.transform(replaced, Line::step));
        own.remove(0);
        List<String> given = replaced.stream()
                .filter(line -> line.step() == 0)
                .map(Line::text)
                .toList();
        if (!Exercise.codeIn(given).isEmpty()) {
            givenLinesChanged.add(name + ":" + (start + 1));
            tidy = false;
        }
        int beside = own.isEmpty() ? stepBeside(starter, first) : 0;
        if (beside > 0) {
            // Together with a change to given code, the new lines cannot be undone.
            (Exercise.codeIn(given).isEmpty() ? own : steps).add(beside);
        }
        tidy &= own.size() == 1;
        steps.addAll(own);
        edits.add(new Edit(file, start, start + delta.getTarget().size(), original, own));
    }

    /** New lines belong to the TODO above them, or else to the one below. It is 0 if code lies between. */
    private static int stepBeside(List<Line> starter, int place) {
        for (List<Line> side :
                List.of(Lists.reverse(starter.subList(0, place)), starter.subList(place, starter.size()))) {
            int step = side.stream()
                    .filter(line -> !line.text().isBlank())
                    .mapToInt(Line::step)
                    .findFirst()
                    .orElse(0);
            if (step > 0) {
                return step;
            }
        }
        return 0;
    }

    /** The steps whose code has been changed. */
    SortedSet<Integer> steps() {
        return steps;
    }

    /** Whether every change belongs to exactly one step, so that {@link #undoneAfter} leaves nothing of a later one. */
    boolean areTidy() {
        return tidy;
    }

    /** Where code that no TODO asks about has been changed or removed, each as a file's name and a line. */
    List<String> givenLinesChanged() {
        return givenLinesChanged;
    }

    /** What to compile in place of the student's files, so that the steps after one are as in the starter. */
    Map<Path, String> undoneAfter(int step) {
        Map<Path, String> undone = new HashMap<>();
        texts.forEach((file, text) -> {
            List<String> lines = new ArrayList<>(text);
            for (Edit edit : Lists.reverse(edits)) {
                if (edit.file.equals(file) && !edit.steps.isEmpty() && edit.steps.first() > step) {
                    lines.subList(edit.start, edit.end).clear();
                    lines.addAll(edit.start, edit.original);
                }
            }
            undone.put(file, String.join("\n", lines) + "\n");
        });
        return undone;
    }
}
