package easel.conformance.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import easel.desktop.GlContext;
import easel.testing.Sample;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The shader debugger against the driver, at random pixels of every sample. {@code -Dseed=N} tries others. */
class DebuggedSamplesTest {
    private static final int WIDTH = 192;
    private static final int HEIGHT = 108;
    private static final int PIXELS = 16;

    @ParameterizedTest
    @MethodSource("easel.testing.Sample#all")
    void eachRunGivesTheDriversResult(Sample sample) throws IOException {
        Random random = new Random(Long.getLong("seed", 1) + sample.toString().hashCode());
        int[] pixels = new int[2 * PIXELS];
        for (int i = 0; i < pixels.length; i++) {
            // Most lie toward the middle, where the scene is.
            int side = i % 2 == 0 ? WIDTH : HEIGHT;
            pixels[i] = (random.nextInt(side) + random.nextInt(side)) / 2;
        }
        try (GlContext context = GlContext.headless()) {
            Agreement agreement = sample.backend(context)
                    .run(sample.setup(), WIDTH, HEIGHT, 2, (runner, frame) -> new Agreement(runner, frame, pixels));
            assertThat(agreement.faults).isEmpty();
            assertThat(agreement.matches).isPositive();
            assertThat(agreement.excused).hasSizeLessThanOrEqualTo(agreement.matches / 10);
        }
    }
}
