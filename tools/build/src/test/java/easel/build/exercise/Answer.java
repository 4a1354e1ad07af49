package easel.build.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Exercises;
import easel.build.Exercises.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One answer from a file in {@code src/test/answers}. docs/development/tests.md gives the format.
 *
 * @param first the first step that it answers
 * @param step the last one
 * @param blocks the text of each of those steps' blocks
 */
record Answer(String sample, int first, int step, boolean right, String description, List<String> blocks) {
    private static final Pattern HEADING =
            Pattern.compile("== ([a-z0-9-]+), (?:step|steps (\\d+) to) (\\d+), (right|wrong): (.+)");
    private static final String SOLUTION = "(solution)";

    static List<Answer> in(Path file) throws IOException {
        List<Answer> answers = new ArrayList<>();
        List<String> blocks = new ArrayList<>(List.of(""));
        for (String line : Files.readAllLines(file)) {
            Matcher heading = HEADING.matcher(line);
            if (line.startsWith("==")) {
                assertThat(heading.matches())
                        .as("%s has the heading %s", file, line)
                        .isTrue();
                blocks = new ArrayList<>(List.of(""));
                answers.add(new Answer(
                        heading.group(1),
                        Integer.parseInt(heading.group(heading.group(2) == null ? 3 : 2)),
                        Integer.parseInt(heading.group(3)),
                        heading.group(4).equals("right"),
                        heading.group(5),
                        blocks));
            } else if (line.equals("--")) {
                blocks.add("");
            } else {
                blocks.add(blocks.remove(blocks.size() - 1) + line + "\n");
            }
        }
        return answers;
    }

    /** Writes the sources into a copy of the sample. The earlier steps are solved, and the later ones are not begun. */
    void writeInto(Path folder, Exercise exercise) throws IOException {
        Deque<String> left = new ArrayDeque<>(blocks);
        for (Map.Entry<String, String> source : exercise.sources().entrySet()) {
            StringBuilder text = new StringBuilder();
            boolean solved = false;
            for (Exercises.Line line : Exercises.lines(source.getValue())) {
                boolean own = line.step() >= first && line.step() <= step;
                if (own && line.part() == Part.TASK) {
                    assertThat(left)
                            .as("the text for %s:%d", source.getKey(), line.number())
                            .isNotEmpty();
                    String block = left.remove().strip();
                    solved = block.equals(SOLUTION);
                    text.append(solved ? "" : block.indent(line.text().indexOf("//")));
                } else if (own ? solved && line.part() == Part.SOLUTION : isKept(line)) {
                    text.append(line.text()).append('\n');
                }
            }
            Files.writeString(folder.resolve(source.getKey()), text);
        }
        assertThat(left).as("text for which the step has no block").isEmpty();
    }

    private boolean isKept(Exercises.Line line) {
        return line.step() < first
                ? line.part() == Part.GIVEN || line.part() == Part.SOLUTION
                : line.part() != Part.SOLUTION && line.part() != Part.HINT;
    }

    @Override
    public String toString() {
        return sample
                + (first == step ? ", step " : ", steps " + first + " to ")
                + step
                + (right ? ", right: " : ", wrong: ")
                + description;
    }
}
