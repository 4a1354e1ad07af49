package easel.build;

import easel.build.names.FileNames.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that go into a copy of a scene that is made for other people: a starter, or a standalone project.
 *
 * @param own those of the scene's folder, by their names
 * @param imported those of shared packages, by their full names
 * @param shared the shared assets that it needs, by their names
 * @param sources the real paths of those that are Java or GLSL
 * @param leftBehind the names of the folder's other files
 */
public record Handout(
        SortedMap<String, Path> own,
        SortedMap<String, Path> imported,
        SortedMap<String, Path> shared,
        List<Path> sources,
        List<String> leftBehind) {
    private static final Pattern TASK_TEXT = Pattern.compile("(?i)(readme|task[-_ ]?\\d*)\\.(md|txt|pdf|html)");

    /** What a scene uses, and the text of its task. */
    public static Handout of(Checkout checkout, SceneSource scene) throws IOException {
        // The copy gives the same warnings when it is built.
        SceneFiles files =
                new SceneBuilder(checkout, warning -> {}).build(scene).files();
        return of(files, new TreeMap<>(files.own()), files.imported(), files.shared(), files.sources());
    }

    /**
     * What the scene uses without its solutions, the text of its task, and what the student needs to solve it.
     *
     * @throws BuildException if it has no exercise, or a marker is wrong
     */
    public static Handout starter(Checkout checkout, SceneSource scene, Consumer<String> warnings) throws IOException {
        SceneBuilder builder = new SceneBuilder(checkout, warning -> {});
        SceneFiles solved = builder.build(scene).files();
        List<String> texts = new ArrayList<>();
        for (Path file : solved.sources()) {
            String text = SceneSource.text(file);
            Exercises.requireExactMarkers(file.toString(), text);
            texts.add(text);
        }
        Exercises.requireEveryStep(scene.name(), texts);
        Map<Path, String> starters = Exercises.starters(solved.sources());
        if (starters.keySet().stream().noneMatch(file -> file.startsWith(scene.folder()))) {
            throw new BuildException(scene.name() + " has no exercises: no line of its sources starts with"
                    + " \"// exercise:\". Nothing was written.\nTry: put the markers around each solution, as"
                    + " samples/README.md shows, or leave out --starter.");
        }
        SortedMap<String, Path> own = new TreeMap<>();
        SortedMap<String, Path> imported = new TreeMap<>();
        SortedMap<String, Path> shared = new TreeMap<>(solved.shared());
        List<Path> sources = new ArrayList<>(solved.sources());
        try {
            SceneFiles unsolved = builder.buildStarter(scene).files();
            own.putAll(unsolved.own());
            imported.putAll(unsolved.imported());
            shared.putAll(unsolved.shared());
            sources.addAll(unsolved.sources());
        } catch (BuildException fault) {
            warnings.accept("warning: the starter does not build until its exercises are done. A \"// starter:\" line"
                    + " can stand in for a solution.\n" + fault.getMessage());
            mentionedOutsideSolutions(solved, scene, starters)
                    .forEach((name, file) -> (solved.own().containsKey(name) ? own : imported).put(name, file));
        }
        String tasks = starters.values().stream()
                .flatMap(String::lines)
                .filter(line -> line.contains(Exercises.TODO))
                .collect(Collectors.joining());
        withImported(solved).forEach((name, file) -> {
            Role kind = AssetChoice.kindOf(name);
            // Of the files that only a solution uses, any but a picture or a model may be part of the answer.
            if (kind == Role.IMAGE
                    || kind == Role.MODEL
                    || starters.containsKey(file)
                    || tasks.contains(file.getFileName().toString())) {
                (solved.own().containsKey(name) ? own : imported).put(name, file);
            }
        });
        return of(solved, own, imported, shared, sources);
    }

    private static SortedMap<String, Path> withImported(SceneFiles files) {
        SortedMap<String, Path> all = new TreeMap<>(files.imported());
        all.putAll(files.own());
        return all;
    }

    /** With no build to go by: the files, less those that only a solution leads to by name. */
    private static Map<String, Path> mentionedOutsideSolutions(
            SceneFiles solved, SceneSource scene, Map<Path, String> starters) throws IOException {
        StringBuilder whole = new StringBuilder();
        for (Path file : solved.sources()) {
            whole.append(SceneSource.text(file));
        }
        Map<String, Path> kept = new TreeMap<>();
        StringBuilder given = new StringBuilder();
        for (int before = -1; before < kept.size(); ) {
            before = kept.size();
            for (Map.Entry<String, Path> each : withImported(solved).entrySet()) {
                Path file = each.getValue();
                boolean wanted = file.equals(scene.file()) || mentions(given, file) || !mentions(whole, file);
                if (wanted
                        && kept.put(each.getKey(), file) == null
                        && solved.sources().contains(file)) {
                    given.append(starters.containsKey(file) ? starters.get(file) : SceneSource.text(file));
                }
            }
        }
        return kept;
    }

    private static boolean mentions(CharSequence code, Path file) {
        String stem = Pattern.quote(file.getFileName().toString().replaceFirst("\\.[^.]*$", ""));
        String name = SceneSource.isJava(file)
                ? "\\b" + stem + "\\b"
                : "\\b" + stem + "(\"|\\.\\w)|(?i)\\b" + stem + "\\w*Bindings";
        return Pattern.compile(name).matcher(code).find();
    }

    private static Handout of(
            SceneFiles all,
            SortedMap<String, Path> own,
            SortedMap<String, Path> imported,
            SortedMap<String, Path> shared,
            List<Path> sources) {
        all.leftOut().forEach((name, file) -> {
            if (TASK_TEXT.matcher(name).matches()) {
                own.put(name, file);
            }
        });
        List<String> leftBehind = Stream.concat(all.own().keySet().stream(), all.leftOut().keySet().stream())
                .filter(name -> !own.containsKey(name))
                .sorted()
                .toList();
        return new Handout(own, imported, shared, sources, leftBehind);
    }
}
