package easel.conformance.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import easel.SceneRunner;
import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.browser.BrowserTab;
import easel.build.browser.Chromium;
import easel.build.browser.OtherBrowsers;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the conformance suite on each kind of desktop context and in three browsers. No check may cause a hint. */
@ExtendWith(SharedChromium.class)
class FeaturesTest {
    private static final Map<String, Path> MANIFEST = new TreeMap<>();
    /** The checks whose shaders a browser's own translator gets wrong, each with words of the failure that it may give. */
    private static final Map<String, String> BROWSERS_FAULTS = Map.of(
            "firefox: " + ShaderFeatures.HIDDEN_STRUCT, "no function with name",
            "firefox: " + ShaderFeatures.UNNAMED_OUT, "unexpected '='",
            "firefox: " + ShaderFeatures.OUTPUT_BELOW_MAIN, "undeclared",
            "firefox: " + ShaderFeatures.NO_RETURN, "sometimes(); is",
            "webkit: " + ShaderFeatures.HIDDEN_STRUCT, "no function with name",
            "webkit: " + ShaderFeatures.NO_RETURN, "sometimes(); is");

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

    @TestFactory
    Stream<DynamicNode> inFirefoxAndWebKit(OtherBrowsers others) {
        Map<BrowserTab, ProgramPage> pages = new HashMap<>();
        return others.tests(List.copyOf(Features.all().keySet()), (name, browser, browserName) -> {
                    if (!pages.containsKey(browser)) {
                        pages.put(browser, open(browser, Flavor.PUBLISHED));
                    }
                    try {
                        assertThat(pages.get(browser).run(name).hints()).isEmpty();
                    } catch (BuildException fault) {
                        String known = BROWSERS_FAULTS.get(browserName + ": " + name);
                        if (known == null || !fault.getMessage().contains(known)) {
                            throw fault;
                        }
                    }
                })
                .onClose(() -> pages.values().forEach(ProgramPage::close));
    }

    private static ProgramPage open(BrowserTab browser, Flavor flavor) throws IOException {
        List<Path> classPath = List.of(Checkout.codeOf(Features.class));
        ScriptRecipe recipe = ScriptRecipe.program(Features.class.getName(), classPath, flavor);
        return ProgramPage.open(browser, new ScriptCache().get(recipe), MANIFEST);
    }

    private static Stream<DynamicTest> checks(Chromium chromium, Flavor flavor) throws IOException {
        ProgramPage page = open(chromium, flavor);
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
