package easel.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.browser.Chromium;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.logging.LogEntry;

/**
 * Nothing gets past the rules: whatever they let through, no driver refuses. For a longer hunt, run it with
 * {@code -Deasel.firstSeed=1000 -Deasel.seeds=500}.
 */
@ExtendWith(SharedChromium.class)
class SequencesTest {
    private static final int FIRST_SEED = Integer.getInteger("easel.firstSeed", 1);
    private static final int SEEDS = Integer.getInteger("easel.seeds", 20);
    private static final Map<Integer, String> ON_ES = new HashMap<>();

    private static Platforms platforms;

    @BeforeAll
    static void open(Chromium chromium, @TempDir Path folder) throws IOException {
        platforms = new Platforms(chromium, folder);
    }

    @AfterAll
    static void close() {
        platforms.close();
    }

    static IntStream seeds() {
        return IntStream.range(FIRST_SEED, FIRST_SEED + SEEDS);
    }

    /** A software GPU compiles again for nearly every draw, and Chromium's is the slower. */
    static IntStream browserSeeds() {
        return seeds().filter(seed -> seed % 4 == 0);
    }

    static IntStream someSeeds() {
        return seeds().filter(seed -> seed % 5 == 0);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void esRefusesNothingAndDroppingChangesNoPicture(int seed) {
        assertAlike(onEs(seed), onDesktop(ContextKind.ES, seed, false), true);
    }

    @ParameterizedTest
    @MethodSource("someSeeds")
    void coreRefusesNothingAndGetsTheSameResults(int seed) {
        ContextKind kind = seed % 2 == 0 ? ContextKind.CORE : ContextKind.CORE_4_1;
        assertAlike(onEs(seed), onDesktop(kind, seed, true), false);
    }

    @ParameterizedTest
    @MethodSource("browserSeeds")
    void chromiumRefusesNothingAndGetsTheSameResults(int seed, Chromium chromium) {
        chromium.console();
        String log = platforms.run("sequences", seed).text("log");
        assertFinished(
                log.lines().toList(),
                chromium.console().stream()
                        .map(LogEntry::getMessage)
                        .filter(line -> line.contains("INVALID"))
                        .toList());
        assertAlike(onEs(seed), log, false);
        if (seed % 5 == 0) {
            assertAlike(log, platforms.run("sequences without dropping", seed).text("log"), true);
        }
    }

    /** A test in which every call is refused would pass too. */
    @Test
    void manyDrawsHappenAndEveryKindOfCallIsLetThrough() {
        List<String[]> steps = seeds().mapToObj(SequencesTest::onEs)
                .flatMap(String::lines)
                .map(line -> line.split(": ", 2))
                .toList();
        int draws = steps.stream()
                .filter(step -> step[0].equals("draws"))
                .mapToInt(step -> Integer.parseInt(step[1]))
                .sum();
        Map<String, Set<String>> results = new TreeMap<>();
        steps.stream()
                .filter(step -> !step[0].equals("draws") && !step[0].equals("picture"))
                .forEach(step -> results.computeIfAbsent(step[0], name -> new TreeSet<>())
                        .add(step[1]));
        long refusals =
                results.values().stream().flatMap(Set::stream).distinct().count() - 1;
        System.out.println(
                SEEDS * Sequences.PER_SEED + " sequences made " + draws + " draws and broke " + refusals + " rules.");

        assertThat(draws).isGreaterThan(SEEDS * Sequences.PER_SEED);
        assertThat(refusals).isGreaterThan(40);
        assertThat(results).allSatisfy((name, seen) -> assertThat(seen).as(name).contains("ok"));
    }

    private static String onEs(int seed) {
        return ON_ES.computeIfAbsent(seed, key -> onDesktop(ContextKind.ES, seed, true));
    }

    private static String onDesktop(ContextKind kind, int seed, boolean drops) {
        try (GlContext context = GlContext.headless(kind)) {
            DesktopBackend backend = new DesktopBackend(context, Map.of(), hint -> {});
            return Sequences.run(backend, seed, drops, backend::endFrame, true);
        }
    }

    /** Shows the steps that lead up to a failure, or to the first difference. */
    private static void assertAlike(String expected, String actual, boolean inPictures) {
        List<String> first = expected.lines().toList();
        List<String> second = actual.lines().toList();
        assertFinished(first, List.of());
        assertFinished(second, List.of());
        for (int i = 0; i < first.size(); i++) {
            int step = i;
            if (inPictures || !first.get(i).startsWith("picture")) {
                assertThat(second.get(i)).as(() -> upTo(first, step)).isEqualTo(first.get(i));
            }
        }
    }

    private static void assertFinished(List<String> log, List<String> complaints) {
        int last = log.size() - 1;
        assertThat(log.get(last)).as(() -> complaints + " " + upTo(log, last)).doesNotContain("failure: ");
    }

    private static String upTo(List<String> log, int step) {
        return "step " + step + ", after "
                + log.subList(Math.max(0, step - 30), step).stream()
                        .filter(line -> !line.matches(".*: (?!ok).+"))
                        .map(line -> line.replace(": ok", ""))
                        .toList();
    }
}
