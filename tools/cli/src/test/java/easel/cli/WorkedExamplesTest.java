package easel.cli;

import static easel.testing.Commands.easel;
import static org.assertj.core.api.Assertions.assertThat;

import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.debug.show.Show;
import easel.testing.ChildProcess.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Does what each week's worked example tells a student to do, and looks for the lines that it quotes. In a quoted line,
 * {@code ...} stands for any text, spaces do not count, and a number with a point may differ in its last digits.
 */
class WorkedExamplesTest {
    private static final Pattern COPY = Pattern.compile("`\\./easel new (\\S+) --from (\\S+)`");
    private static final Pattern PIECE = Pattern.compile("(\\.\\.\\.)|(-?\\d+\\.\\d+)|\\S");
    private static final String ANY_NUMBER = "(?<![\\d.-])(-?\\d+(?:\\.\\d+)?(?:e-?\\d+)?)";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"01", "02", "03", "04", "05", "06", "07", "08", "09", "10", "11", "12"})
    void theMistakeGivesTheQuotedLines(String week) throws IOException {
        String notes = Files.readString(Checkout.locate().root().resolve("course-notes/week" + week + ".md"));
        String example = notes.substring(notes.indexOf("### Worked example"));
        Matcher copy = COPY.matcher(example);
        assertThat(copy.find()).as("a command that makes the copy").isTrue();
        Path scene = folder.resolve(copy.group(1));
        succeed("new", scene, "--from", copy.group(2));
        edit(scene, example);

        List<String> output = new ArrayList<>();
        for (String command : block("sh", example)) {
            output.addAll(run(command, scene));
        }
        int at = 0;
        assertThat(block("text", example)).isNotEmpty();
        for (String quoted : block("text", example)) {
            // One long line can be quoted in several parts, so the search goes on from the same line.
            while (at < output.size() && !quotes(quoted, output.get(at))) {
                at++;
            }
            assertThat(at)
                    .withFailMessage(
                            "week%s.md quotes%n%s%nbut the output is%n%s", week, quoted, String.join("\n", output))
                    .isLessThan(output.size());
        }
    }

    @Test
    void onlyTheLastDigitsMayDiffer() {
        String quoted = "  7 | f(...) => x = (0.5722, -0.73)";
        assertThat(quotes(quoted, "7 |  f(a, b)  => x = (0.5724, -0.7299)")).isTrue();
        assertThat(quotes(quoted, "7 | f(a) => x = (0.58, -0.73)")).isFalse();
        assertThat(quotes(quoted, "7 | f(a) => x = (0.5722, 0.73)")).isFalse();
        assertThat(quotes(quoted, "8 | f(a) => x = (0.5722, -0.73)")).isFalse();
        assertThat(quotes(quoted, "7 | f(a) => x = (0.5722, -0.73); y = 1")).isFalse();
    }

    private static void edit(Path scene, String example) throws IOException {
        List<String> diff = block("diff", example);
        String right = diff.get(0).substring("- ".length());
        String wrong = diff.get(1).substring("+ ".length());
        Matcher name = Pattern.compile("In `(\\S+)`").matcher(example);
        assertThat(name.find()).as("the file to edit").isTrue();
        Path file;
        try (Stream<Path> files = Files.walk(scene)) {
            file = files.filter(each -> each.endsWith(name.group(1))).findAny().orElseThrow();
        }
        String code = Files.readString(file);
        assertThat(code).containsOnlyOnce(right);
        Files.writeString(file, code.replace(right, wrong));
    }

    private List<String> run(String command, Path scene) throws IOException {
        List<String> words =
                new ArrayList<>(List.of(command.substring("./easel ".length()).split(" ")));
        assertThat(words.set(1, scene.toString())).isEqualTo(scene.getFileName().toString());
        int output = words.indexOf("-o") + 1;
        if (output > 0) {
            words.set(output, folder.resolve(words.get(output)).toString());
        }
        String printed = succeed(words.toArray());
        if (output > 0) {
            assertThat(Path.of(words.get(output))).isNotEmptyFile();
        }
        return words.get(0).equals("shot")
                ? legend(scene, new Size.Converter().convert(words.get(words.indexOf("--size") + 1)))
                : printed.lines().toList();
    }

    /** The words that {@code shot} paints into the picture for a {@code // @Show}. */
    private static List<String> legend(Path scene, Size size) throws IOException {
        BuiltScene built = new SceneBuilder(Checkout.locate(), System.err::println).build(scene.toString());
        return new DesktopScene(built, new PrintWriter(System.err, true))
                .run(size, FixedFrames.USUAL_FRAMES, (runner, frame) -> {
                    try (Show show = new Show(runner)) {
                        show.frame(frame);
                        return show.words();
                    }
                });
    }

    private static String succeed(Object... args) {
        Result result = easel(args);
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private static List<String> block(String language, String example) {
        return example.lines()
                .dropWhile(line -> !line.equals("```" + language))
                .skip(1)
                .takeWhile(line -> !line.equals("```"))
                .toList();
    }

    private static boolean quotes(String quoted, String line) {
        StringBuilder pattern = new StringBuilder();
        List<Double> numbers = new ArrayList<>();
        for (Matcher piece = PIECE.matcher(quoted); piece.find(); ) {
            pattern.append("\\s*");
            if (piece.group(1) != null) {
                pattern.append(".*?");
            } else if (piece.group(2) != null) {
                pattern.append(ANY_NUMBER);
                numbers.add(Double.valueOf(piece.group()));
            } else {
                pattern.append(Pattern.quote(piece.group()));
            }
        }
        Matcher found = Pattern.compile(pattern.toString()).matcher(line);
        boolean same = found.matches();
        for (int i = 0; same && i < numbers.size(); i++) {
            double expected = numbers.get(i);
            same = Math.abs(Double.parseDouble(found.group(i + 1)) - expected) <= 0.002 + 0.002 * Math.abs(expected);
        }
        return same;
    }
}
