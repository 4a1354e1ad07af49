package easel.conformance.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.script.Flavor;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The Java language gives the same results in both kinds of script as on the JVM. Try other seeds with -Dseed=N. */
@ExtendWith(SharedChromium.class)
class LanguageTest {
    private static final String NAME = "Generated";
    private static final int METHODS = 120;

    @TempDir
    static Path folder;

    @BeforeAll
    static void generate() throws IOException {
        Path source = Files.writeString(
                folder.resolve(NAME + ".java"), new RandomJava(Long.getLong("seed", 1)).source(NAME, METHODS));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "--release", "17", "-Xlint:none", "-proc:none", source.toString()))
                .isZero();
    }

    @TestFactory
    Stream<DynamicTest> published(Chromium chromium) throws Exception {
        return topics(chromium, Flavor.PUBLISHED);
    }

    @TestFactory
    Stream<DynamicTest> development(Chromium chromium) throws Exception {
        return topics(chromium, Flavor.DEVELOPMENT);
    }

    private static Stream<DynamicTest> topics(Chromium chromium, Flavor flavor) throws Exception {
        SameResults results = new SameResults(
                chromium,
                (Probes) new FreshCases().loadClass(NAME).getConstructor().newInstance(),
                flavor);
        return Stream.of("generated", "arithmetic", "exceptions", "initialization", "objects")
                .map(topic -> DynamicTest.dynamicTest(topic, () -> results.assertSame(topic)))
                .onClose(results::close);
    }

    /** Loads the cases again, so that their classes are initialized again, and with assertions off, as a scene's are. */
    private static final class FreshCases extends URLClassLoader {
        private static final List<String> OWN = List.of("Cases", LanguageProbes.class.getSimpleName());

        FreshCases() throws IOException {
            super(
                    new URL[] {
                        folder.toUri().toURL(),
                        Checkout.codeOf(Probes.class).toUri().toURL()
                    },
                    Probes.class.getClassLoader());
            clearAssertionStatus();
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(Probes.class.getPackageName()) || OWN.stream().noneMatch(name::contains)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }
}
