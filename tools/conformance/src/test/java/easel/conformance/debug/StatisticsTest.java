package easel.conformance.debug;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import easel.Clear;
import easel.FrameStatistics;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What {@link DebugChecks} cannot ask in a browser. */
class StatisticsTest {
    private static final int FRAMES = 500;

    private double sum;

    @Test
    void measuringAndReadingAllocateNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = Long.MAX_VALUE;
        try (GlContext context = GlContext.headless();
                SceneRunner runner = new SceneRunner(
                        new DesktopBackend(context, Map.of(), System.err::println), this::scene, 8, 8)) {
            // The best round counts, since loading classes and compiling methods allocate on this thread too.
            for (int round = 0; round < 10; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < FRAMES; frame++) {
                    runner.frame(SceneRunner.STEP, 8, 8);
                    context.gl().finish();
                }
                allocated = Math.min(allocated, threads.getCurrentThreadAllocatedBytes() - before);
            }
        }
        assertThat(sum).isPositive();
        assertThat(allocated).as("bytes in a round").isZero();
    }

    private Scene scene(Gpu gpu) {
        FrameStatistics statistics = gpu.statistics();
        gpu.backbuffer().label("longer than a debug group's name may be, ".repeat(4));
        Clear black = Clear.color(0, 0, 0);
        return frame -> {
            frame.backbuffer().begin(black);
            sum += statistics.draws() + statistics.triangles() + statistics.stateChanges() + statistics.memoryBytes();
            for (int pass = 0; pass < statistics.passCount(); pass++) {
                sum += statistics.passMilliseconds(pass) >= 0
                        ? statistics.passName(pass).length()
                        : 0;
            }
        };
    }
}
