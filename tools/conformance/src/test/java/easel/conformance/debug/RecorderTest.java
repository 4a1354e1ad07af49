package easel.conformance.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import easel.build.Checkout;
import easel.build.browser.Chromium;
import easel.build.browser.ProgramPage;
import easel.build.script.Flavor;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.conformance.features.FeaturePictures;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the {@link DebugChecks} on each kind of desktop context and in Chromium. None may cause a GL error or a hint. */
@ExtendWith(SharedChromium.class)
class RecorderTest {
    private static Map<String, Path> manifest;

    @BeforeAll
    static void writePictures(@TempDir Path folder) throws IOException {
        manifest = FeaturePictures.writeTo(folder);
    }

    @TestFactory
    Stream<DynamicTest> onDesktop() {
        return Stream.of(ContextKind.values())
                .flatMap(kind -> DebugChecks.all().entrySet().stream()
                        .filter(check -> kind.ordinal() == 0 || !check.getKey().startsWith("replay: "))
                        .map(check -> dynamicTest(kind + ": " + check.getKey(), () -> run(kind, check.getValue()))));
    }

    @TestFactory
    Stream<DynamicTest> inChromium(Chromium chromium) throws IOException {
        List<Path> classPath = List.of(Checkout.codeOf(DebugProgram.class));
        ScriptRecipe recipe = ScriptRecipe.program(DebugProgram.class.getName(), classPath, Flavor.DEVELOPMENT);
        ProgramPage page = ProgramPage.open(chromium, new ScriptCache().get(recipe), manifest);
        return DebugChecks.all().keySet().stream()
                .map(name -> dynamicTest(
                        name, () -> assertThat(page.run(name).hints()).isEmpty()))
                .onClose(page::close);
    }

    private static void run(ContextKind kind, DebugChecks.Check check) {
        List<String> hints = new ArrayList<>();
        try (GlContext context = GlContext.headless(kind)) {
            DesktopBackend backend = new DesktopBackend(context, manifest, hints::add);
            for (int stage = 0; check.stage(stage, backend); stage++) {
                context.gl().finish();
            }
            backend.endFrame();
        }
        assertThat(hints).isEmpty();
    }
}
