package easel.conformance.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import easel.SceneRunner;
import easel.assets.Image;
import easel.build.PictureDifference;
import easel.build.browser.Chromium;
import easel.build.browser.OtherBrowsers;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.Images;
import easel.testing.ChildProcess;
import easel.testing.Mesa;
import easel.testing.Sample;
import easel.testing.SharedChromium;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds every sample of the course to the same standard. Each picture is left in target/samples, to be looked at. */
@ExtendWith(SharedChromium.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SamplesTest {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final int FRAMES = 3;
    private static final Path PICTURES = Path.of("target", "samples").toAbsolutePath();
    private static final Map<String, Image> ON_ES = new HashMap<>();
    /** Between them, they use images, text, skinning, float targets and shadows. */
    private static final Set<String> QUICK_CHOICE = Set.of("skinning", "hdr-bloom", "shadow-mapping");

    private static List<Sample> samples;
    private static BrowserSamples browser;
    private static ChildProcess likeMacOs;

    @TempDir
    private static Path likeMacOsPictures;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        Files.createDirectories(PICTURES);
        samples = Sample.all();
        // Mesa compiles shaders on one core, so this runs beside the other tests, and is collected last.
        String names = samples.stream().map(Sample::toString).collect(Collectors.joining(","));
        likeMacOs = ChildProcess.java(Mesa.LIKE_MACOS, RenderAll.class, likeMacOsPictures.toString(), names);
        browser = BrowserSamples.compile(samples, folder);
    }

    @AfterAll
    static void stop() {
        if (likeMacOs != null) {
            likeMacOs.close();
        }
    }

    @ParameterizedTest
    @FieldSource("samples")
    void looksLikeItsReference(Sample sample) throws IOException {
        Path reference = sample.scene().folder().resolve("reference.png");
        assertThat(reference).as("made by: ./easel check --update %s", sample).exists();
        assertThat(PictureDifference.isBlank(onEs(sample))).as("blank").isFalse();
        assertSamePicture(sample + "-es", onEs(sample), Images.read(reference));
    }

    @ParameterizedTest
    @FieldSource("samples")
    void looksTheSameInABrowser(Sample sample, Chromium chromium) throws IOException {
        assertSamePicture(sample + "-browser", browser.render(sample, chromium, WIDTH, HEIGHT, FRAMES), onEs(sample));
    }

    @TestFactory
    Stream<DynamicNode> looksTheSameInFirefoxAndWebKit(OtherBrowsers others) {
        List<Sample> chosen = samples.stream()
                .filter(sample -> OtherBrowsers.ALL || QUICK_CHOICE.contains(sample.toString()))
                .toList();
        return others.tests(
                chosen,
                (sample, tab, name) -> assertSamePicture(
                        sample + "-" + name, browser.render(sample, tab, WIDTH, HEIGHT, FRAMES), onEs(sample)));
    }

    @ParameterizedTest
    @FieldSource("samples")
    void looksTheSameOnACoreContext(Sample sample) throws IOException {
        Image expected = onEs(sample);
        try (GlContext context = GlContext.headless(ContextKind.CORE)) {
            assertSamePicture(sample + "-core", render(sample, context), expected);
        }
    }

    @Test
    @Order(Order.DEFAULT + 1)
    void allLookTheSameOnADriverLikeThatOfMacOs() throws Exception {
        ChildProcess.Result result = likeMacOs.finish();
        assertThat(result.status()).as(result.err()).isZero();
        for (Sample sample : samples) {
            assertSamePicture(sample + "-4.1", Images.read(likeMacOsPictures.resolve(sample + ".png")), onEs(sample));
        }
    }

    /** The frames are few, so that the JIT has had little chance to optimize away what a browser would allocate. */
    @ParameterizedTest
    @FieldSource("samples")
    void allocatesNothingInASteadyFrame(Sample sample) throws IOException {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (GlContext context = GlContext.headless(ContextKind.ES)) {
            DesktopBackend backend = sample.backend(context);
            try (SceneRunner runner = new SceneRunner(backend, sample.setup(), 64, 64)) {
                // The least of several rounds leaves out the first frame, and what the JVM allocates as it compiles.
                long least = Long.MAX_VALUE;
                for (int round = 0; round < 6 && least > 0; round++) {
                    long before = threads.getCurrentThreadAllocatedBytes();
                    for (int frame = 0; frame < 10; frame++) {
                        runner.frame(SceneRunner.STEP, 64, 64);
                        runner.present();
                        backend.endFrame();
                    }
                    least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
                }
                assertThat(least).as("bytes in 10 frames of %s", sample).isZero();
            }
        }
    }

    private static Image onEs(Sample sample) throws IOException {
        if (!ON_ES.containsKey(sample.toString())) {
            try (GlContext context = GlContext.headless(ContextKind.ES)) {
                ON_ES.put(sample.toString(), render(sample, context));
            }
        }
        return ON_ES.get(sample.toString());
    }

    private static Image render(Sample sample, GlContext context) throws IOException {
        return sample.backend(context).render(sample.setup(), WIDTH, HEIGHT, FRAMES);
    }

    private static void assertSamePicture(String name, Image actual, Image expected) throws IOException {
        Path file = PICTURES.resolve(name + ".png");
        Images.write(actual, file);
        assertThat(PictureDifference.between(actual, expected))
                .as(file.toString())
                .matches(PictureDifference::isSamePicture, "the same picture");
    }

    /** Mesa reads its settings once, so another driver takes another process. */
    static final class RenderAll {
        private RenderAll() {}

        public static void main(String[] args) throws IOException {
            System.setProperty("easel.samples", args[1]);
            for (Sample sample : Sample.all()) {
                try (GlContext context = GlContext.headless()) {
                    assertThat(context.kind()).isEqualTo(ContextKind.CORE);
                    Images.write(render(sample, context), Path.of(args[0], sample + ".png"));
                }
            }
        }
    }
}
