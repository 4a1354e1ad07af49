package easel.site;

import com.google.common.io.MoreFiles;
import easel.build.Exercises;
import easel.build.SceneSource;
import easel.gl.Exam;
import easel.shaders.source.ShaderNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Code with its lines' numbers.
 *
 * @param name the file that it is from, as the reader should know it
 * @param id its anchor among a page's listings
 * @param lines all of the file, or some
 */
record Listing(String name, String id, List<Line> lines) {
    /** Prism's names for the languages other than GLSL, by a file's extension. */
    private static final Map<String, String> LANGUAGES = Map.of("java", "java", "xml", "xml", "sh", "sh");

    Listing(String name, List<Line> lines) {
        this(name, Addresses.safe(name).replace('/', '-'), lines);
    }

    static Listing of(String name, Path file) throws IOException {
        return new Listing(name, Line.allOf(SceneSource.text(file)));
    }

    /** Whether a file is Java or GLSL. */
    static boolean isCode(Path file) {
        return List.of("java", "glsl").contains(languageOf(file));
    }

    static String extension(Path file) {
        return MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT);
    }

    private static String languageOf(Path file) {
        return ShaderNames.isGlsl(file.toString()) ? "glsl" : LANGUAGES.getOrDefault(extension(file), "none");
    }

    String language() {
        return languageOf(Path.of(name));
    }

    /** The lines in runs, each of which is a solution or is none. In an exam, a solution's task takes its place. */
    List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        for (int start = 0, end = 0; start < lines.size(); start = end) {
            String task = lines.get(start).task();
            while (end < lines.size() && lines.get(end).task().equals(task)) {
                end++;
            }
            parts.add(
                    !task.isEmpty() && Exam.isOn()
                            ? new Part(
                                    task.lines()
                                            .map(text -> new Line(0, text, ""))
                                            .toList(),
                                    List.of())
                            : new Part(lines.subList(start, end), task.isEmpty() ? List.of() : List.of(Task.of(task))));
        }
        return parts.isEmpty() ? List.of(new Part(List.of(), List.of())) : parts;
    }

    /**
     * Lines that are shown together.
     *
     * @param lines the lines
     * @param task what they solve, if they are to be folded; otherwise empty
     */
    record Part(List<Line> lines, List<Task> task) {}

    /**
     * What an exercise asks for.
     *
     * @param start its first sentence, which always shows
     * @param rest the others, which are folded; may be empty
     */
    record Task(String start, String rest) {
        private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.?])(?<!^Step \\d\\d?\\.)\\s+|\\n");

        /** A comment's line break is kept only after a sentence or a colon, or before an item of a list. */
        static Task of(String todo) {
            String text = todo.strip()
                    .replace(Exercises.TODO, "")
                    .replaceAll("(?m)^\\h*//\\h*", "")
                    .replaceAll("(?<![.:])\\n(?!- |\\d\\. )", " ");
            String[] parts = SENTENCE_END.split(text, todo.contains("\n") ? 2 : 1);
            return new Task(parts[0], parts.length > 1 ? parts[1] : "");
        }
    }
}
