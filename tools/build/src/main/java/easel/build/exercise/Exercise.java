package easel.build.exercise;

import easel.build.Exercises;
import easel.build.Exercises.Line;
import easel.build.Exercises.Part;
import easel.build.SceneFinder;
import easel.build.SceneSource;
import easel.common.Fingerprint;
import easel.shaders.source.ShaderNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A sample, seen as an exercise.
 *
 * @param sources the text of its Java and GLSL, with the markers, by the files' names
 */
public record Exercise(SceneSource sample, SortedMap<String, String> sources) {
    /** Reads a sample's sources. */
    public static Exercise of(SceneSource sample) throws IOException {
        return new Exercise(sample, sourcesOf(sample));
    }

    static SortedMap<String, String> sourcesOf(SceneSource scene) throws IOException {
        SortedMap<String, String> sources = new TreeMap<>();
        for (Map.Entry<String, Path> file : SceneFinder.filesOf(scene).entrySet()) {
            if (file.getKey().endsWith(".java") || ShaderNames.isGlsl(file.getKey())) {
                sources.put(file.getKey(), SceneSource.text(file.getValue()));
            }
        }
        return sources;
    }

    /** How many steps it has; 0 if the sample has no markers. */
    public int steps() {
        return lines().stream().mapToInt(Line::step).max().orElse(0);
    }

    /** The TODOs of a step, each on one line that starts with its file's name in a copy. */
    List<String> tasks(int step, SceneSource copy) {
        List<String> tasks = new ArrayList<>();
        sources.forEach((name, source) -> {
            for (Line line : Exercises.lines(source)) {
                String words = line.text().replaceFirst("^\\s*// (TODO: (Step \\d+\\. )?)?", "");
                if (line.step() == step && line.part() == Part.TASK) {
                    tasks.add(nameIn(copy, name) + ": " + words);
                } else if (line.step() == step && line.part() == Part.MORE_TASK) {
                    tasks.add(tasks.remove(tasks.size() - 1) + " " + words);
                }
            }
        });
        return tasks;
    }

    /** The hints of a step, in the order of the files and their lines. */
    List<String> hints(int step) {
        return lines().stream()
                .filter(line -> line.step() == step && line.part() == Part.HINT)
                .map(Line::text)
                .toList();
    }

    /** What to compile in place of the sample's files, so that the steps up to one are solved. */
    Map<Path, String> solvedUpTo(int step) {
        Map<Path, String> texts = new HashMap<>();
        sources.forEach(
                (name, source) -> texts.put(sample.folder().resolve(name), Exercises.starter(name, source, step + 1)));
        return texts;
    }

    /** What one of the sample's files is called in a copy, whose class has another name. */
    String nameIn(SceneSource copy, String name) {
        return sample.file().equals(sample.folder().resolve(name))
                ? String.valueOf(copy.file().getFileName())
                : name;
    }

    /** Changes with the code of the solution, but not with its comments, hints or line ends. */
    String fingerprint() {
        return fingerprintOf(sources);
    }

    static String fingerprintOf(SortedMap<String, String> sources) {
        return Fingerprint.of(sources.values().stream()
                .map(source -> codeIn(source.lines().toList()))
                .collect(Collectors.joining()));
    }

    /** Some lines without their spaces, their comment lines and their imports. */
    static String codeIn(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.strip().matches("(/\\*|\\* |\\*/|import |package ).*|\\*"))
                .map(line -> line.replaceAll("//.*|\\s", ""))
                .collect(Collectors.joining());
    }

    private List<Line> lines() {
        return sources.values().stream()
                .flatMap(source -> Exercises.lines(source).stream())
                .toList();
    }
}
