package easel.conformance.jvm;

import easel.build.browser.Chromium;
import easel.build.script.Flavor;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/** {@code java.util} gives the same results in a published script as on the JVM. Try other seeds with -Dseed=N. */
@ExtendWith(SharedChromium.class)
class CollectionsTest {
    @TestFactory
    Stream<DynamicTest> published(Chromium chromium) throws IOException {
        SameResults results = new SameResults(chromium, new CollectionProbes(), Flavor.PUBLISHED);
        String seed = System.getProperty("seed", "1");
        return CollectionProbes.topics().keySet().stream()
                .map(topic -> DynamicTest.dynamicTest(topic, () -> results.assertSame(topic, seed)))
                .onClose(results::close);
    }
}
