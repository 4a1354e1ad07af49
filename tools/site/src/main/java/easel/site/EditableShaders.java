package easel.site;

import com.google.gson.Gson;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.Exercises;
import easel.build.SceneSource;
import easel.gl.Exam;
import easel.shaders.SceneShaders;
import easel.shaders.ShaderText;
import easel.shaders.source.Library;
import easel.shaders.source.ShaderNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the editor is told of one scene: its GLSL, the library's, and its exercise if that lies wholly in them. */
final class EditableShaders {
    private static final Set<Exercises.Part> HIDDEN =
            Set.of(Exercises.Part.HINT, Exercises.Part.SOLUTION, Exercises.Part.STARTER);

    private final List<ShaderText> texts = new ArrayList<>();
    private final Map<Path, String> names = new HashMap<>();
    private final List<Integer> steps;

    EditableShaders(BuiltScene scene, Checkout checkout) throws IOException {
        texts.addAll(scene.files().glsl());
        // The scene's own files come first, and of those its fragment shaders, where an edit shows best.
        texts.sort(
                Comparator.comparing((ShaderText text) -> !scene.files().own().containsKey(text.name()))
                        .thenComparing(text -> !ShaderNames.isFragment(text.name()))
                        .thenComparing(ShaderText::name));
        for (Path file : scene.files().sources()) {
            texts.stream()
                    .filter(text -> file.endsWith(text.name()))
                    .max(Comparator.comparingInt(text -> text.name().length()))
                    .ifPresent(text -> names.put(file, text.name()));
        }
        for (String name : Library.FILES) {
            if (texts.stream().noneMatch(text -> text.name().equals(name))) {
                texts.add(SceneShaders.libraryText(name, checkout.shaderLibrary()));
            }
        }
        boolean inShaders = !Exam.isOn();
        for (Path file : scene.files().java()) {
            inShaders &= SceneSource.text(file).lines().noneMatch(Exercises::isMarker);
        }
        steps = inShaders && markersPairUp()
                ? lines().map(Exercises.Line::step)
                        .filter(step -> step > 0)
                        .distinct()
                        .sorted()
                        .toList()
                : List.of();
    }

    boolean hasExercise() {
        return !steps.isEmpty();
    }

    /** What the editor calls a file; empty unless it is a shader of the scene. */
    String nameOf(Path file) {
        return names.getOrDefault(file, "");
    }

    /** What {@code edit.js} reads. */
    String json() {
        return new Gson()
                .toJson(new TreeMap<>(Map.of(
                        "files", texts.stream().map(EditableShaders::file).toList(),
                        "starter", hasExercise() ? atStartOf(1) : Map.of(),
                        "steps", steps.stream().map(this::step).toList())));
    }

    private static Map<String, Object> file(ShaderText text) {
        return new TreeMap<>(Map.of(
                "name", text.name(),
                "text", text.text(),
                "catalogNames", text.catalogNames(),
                "leadsTo", text.leadsTo(),
                "solutions", solutions(text.text())));
    }

    /** The text of each exercise from its first hint or line of code, which the editor folds as a listing does. */
    private static List<String> solutions(String source) {
        List<String> written = source.lines().toList();
        List<String> solutions = new ArrayList<>();
        int first = 0;
        int last = 0;
        for (Exercises.Line line : Exercises.lines(source + "\n\n")) {
            if (HIDDEN.contains(line.part())) {
                first = first == 0 ? line.number() : first;
                last = Math.min(line.number(), written.size());
            } else if (first > 0) {
                solutions.add(String.join("\n", written.subList(Math.min(first - 1, last), last)));
                first = 0;
            }
        }
        return solutions;
    }

    private Map<String, Object> step(int number) {
        List<String> hints = lines().filter(line -> line.step() == number && line.part() == Exercises.Part.HINT)
                .map(Exercises.Line::text)
                .toList();
        Map<String, Object> step = new TreeMap<>(Map.of("hints", hints, "solved", atStartOf(number + 1)));
        for (ShaderText text : texts) {
            for (Exercises.Line line : Exercises.lines(text.text())) {
                if (line.step() == number && line.part() == Exercises.Part.TASK) {
                    step.putIfAbsent("file", text.name());
                    step.putIfAbsent("line", line.text().strip());
                }
            }
        }
        return step;
    }

    private Map<String, String> atStartOf(int step) {
        Map<String, String> starters = new TreeMap<>();
        for (ShaderText text : texts) {
            if (text.text().lines().anyMatch(Exercises::isMarker)) {
                starters.put(text.name(), Exercises.starter(text.name(), text.text(), step));
            }
        }
        return starters;
    }

    private Stream<Exercises.Line> lines() {
        return texts.stream().flatMap(text -> Exercises.lines(text.text()).stream());
    }

    /** A student's comment may look like a marker. */
    private boolean markersPairUp() {
        try {
            atStartOf(1);
            return true;
        } catch (BuildException unpaired) {
            return false;
        }
    }
}
