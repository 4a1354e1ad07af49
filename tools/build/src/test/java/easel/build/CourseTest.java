package easel.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the samples, their list and the weeks' notes in step with each other. */
class CourseTest {
    private static final Checkout CHECKOUT = Checkout.locate();
    private static final SceneFinder FINDER = new SceneFinder(CHECKOUT.samples());
    private static final Pattern EXERCISE = Pattern.compile("easel new (\\S+) --from ([a-z-]+)( --starter)?");

    @Test
    void everySampleIsListedAndTaughtInItsWeek() throws IOException {
        String list = Files.readString(CHECKOUT.samples().resolve("README.md"));
        for (SceneSource sample : FINDER.course()) {
            assertThat(list).contains("[" + sample.name() + "](");
            assertThat(notes(weekOf(sample)).lines()).contains("### " + sample.name());
        }
    }

    @Test
    void eachWeekHasTwoOrThreeExercisesThatCanAllBeStartedInOneFolder() throws IOException {
        List<String> folders = new ArrayList<>();
        for (String week :
                FINDER.course().stream().map(CourseTest::weekOf).distinct().toList()) {
            List<MatchResult> commands = EXERCISE.matcher(notes(week).split("\n## Debugging")[0])
                    .results()
                    .toList();
            assertThat(commands).as(week).hasSizeBetween(2, 3);
            for (MatchResult command : commands) {
                folders.add(command.group(1));
                assertThat(new SceneCopy(FINDER.find(command.group(2)), "copy", true).hasTasks())
                        .as(command.group())
                        .isEqualTo(command.group(3) != null);
            }
        }
        assertThat(folders).doesNotHaveDuplicates();
    }

    @Test
    void theAssetsStayUnder15Megabytes() throws IOException {
        List<Path> folders = new ArrayList<>(List.of(CHECKOUT.sharedAssets()));
        FINDER.course().forEach(sample -> folders.add(sample.folder()));
        long bytes = 0;
        for (Path folder : folders) {
            try (Stream<Path> files = Files.walk(folder)) {
                bytes += files.filter(file -> Files.isRegularFile(file) && !file.endsWith("reference.png"))
                        .mapToLong(file -> file.toFile().length())
                        .sum();
            }
        }
        assertThat(bytes).isLessThan(15_000_000);
    }

    private static String weekOf(SceneSource sample) {
        return CHECKOUT.samples().relativize(sample.folder()).getName(0).toString();
    }

    private static String notes(String week) throws IOException {
        return Files.readString(CHECKOUT.root().resolve("course-notes").resolve(week + ".md"));
    }
}
