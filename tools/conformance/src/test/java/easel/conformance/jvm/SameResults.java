package easel.conformance.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiles {@link Probes} once, and then holds what they give in a page against what they give on this JVM. */
final class SameResults implements AutoCloseable {
    private static final int MOST_SHOWN = 60;

    private final Probes probes;
    private final ProgramPage page;

    SameResults(Chromium chromium, Probes probes, Flavor flavor) throws IOException {
        this.probes = probes;
        ScriptRecipe recipe = ScriptRecipe.program(
                probes.getClass().getName(),
                Stream.of(probes.getClass(), Probes.class)
                        .map(Checkout::codeOf)
                        .distinct()
                        .toList(),
                flavor);
        page = ProgramPage.open(chromium, new ScriptCache().get(recipe), Map.of());
    }

    void assertSame(String... arguments) {
        List<String> expected = probes.transcript(List.of(arguments)).lines().toList();
        List<String> actual = inPage(arguments);
        assertThat(expected).isNotEmpty();
        List<String> differences = IntStream.range(0, Math.min(expected.size(), actual.size()))
                .filter(i -> !expected.get(i).equals(actual.get(i)))
                .mapToObj(i -> "\nJVM:  " + expected.get(i) + "\npage: " + actual.get(i))
                .toList();
        assertThat(differences.size())
                .withFailMessage(() -> differences.size() + " of " + expected.size() + " results differ:"
                        + String.join("", differences.subList(0, Math.min(MOST_SHOWN, differences.size()))))
                .isZero();
        assertThat(actual.size()).as("the number of results").isEqualTo(expected.size());
    }

    /** The page's lines alone, for results on which JVMs themselves differ. */
    List<String> inPage(String... arguments) {
        return page.run(arguments).text(Probes.REPLY).lines().toList();
    }

    @Override
    public void close() {
        page.close();
    }
}
