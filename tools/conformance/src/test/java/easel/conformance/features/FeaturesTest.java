package easel.conformance.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import easel.SceneRunner;
import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the conformance suite on each kind of desktop context and in Chromium. No check may cause a hint. */
@ExtendWith(SharedChromium.class)
class FeaturesTest {
    private static final Map<String, Path> MANIFEST = new TreeMap<>();

    @BeforeAll
    static void writePictures(@TempDir Path folder) throws IOException {
        MANIFEST.putAll(FeaturePictures.writeTo(folder));
    }

    @TestFactory
    Stream<DynamicTest> onDesktop() {
        return Stream.of(ContextKind.values())
                .flatMap(kind -> Features.all().entrySet().stream()
                        .map(check -> dynamicTest(kind + ": " + check.getKey(), () -> run(kind, check.getValue()))));
    }

    @TestFactory
    Stream<DynamicTest> inChromium(Chromium chromium) throws IOException {
        return checks(chromium, Flavor.DEVELOPMENT);
    }

    /** This script is inlined and minified, and has fewer of Java's own checks. */
    @TestFactory
    Stream<DynamicTest> inAPublishedScript(Chromium chromium) throws IOException {
        return checks(chromium, Flavor.PUBLISHED);
    }

    private static Stream<DynamicTest> checks(Chromium chromium, Flavor flavor) throws IOException {
        List<Path> classPath = List.of(Checkout.codeOf(Features.class));
        ScriptRecipe recipe = ScriptRecipe.program(Features.class.getName(), classPath, flavor);
        ProgramPage page = ProgramPage.open(chromium, new ScriptCache().get(recipe), MANIFEST);
        return Features.all().keySet().stream()
                .map(name -> dynamicTest(
                        name, () -> assertThat(page.run(name).hints()).isEmpty()))
                .onClose(page::close);
    }

    private static void run(ContextKind kind, Consumer<Probe> check) {
        List<String> hints = new ArrayList<>();
        Probe[] probe = new Probe[1];
        try (GlContext context = GlContext.headless(kind)) {
            DesktopBackend backend = new DesktopBackend(context, MANIFEST, hints::add);
            try (SceneRunner runner =
                    new SceneRunner(backend, gpu -> probe[0] = new Probe(gpu, check), Probe.SIZE, Probe.SIZE)) {
                while (!probe[0].isDone()) {
                    runner.frame(SceneRunner.STEP, probe[0].width, Probe.SIZE);
                    runner.present();
                    context.gl().finish();
                    backend.endFrame();
                }
            }
        }
        assertThat(hints).as(kind.name()).isEmpty();
    }
}
