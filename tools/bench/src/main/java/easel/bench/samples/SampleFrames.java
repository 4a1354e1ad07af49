package easel.bench.samples;

import easel.bench.Benchmark;
import easel.bench.Result;
import easel.build.BuiltScene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The render thread's time for a frame of the heaviest samples, on the do-nothing driver: all but the GPU's work. */
public final class SampleFrames implements Benchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int ROUNDS = 5;
    private static final int FRAMES = 100;

    @Override
    public List<Result> run(String name) throws IOException, InterruptedException {
        Map<String, Double> milliseconds = new LinkedHashMap<>();
        for (BuiltScene sample : Course.all()) {
            try {
                milliseconds.put(
                        sample.name(),
                        IdleScene.resultsOf(SampleFrames.class, sample.name())
                                .get(0)
                                .value());
            } catch (IdleScene.Crash crash) {
                System.err.println("Left out: " + crash.getMessage());
            }
        }
        return List.of(Result.largest(name, milliseconds, "ms a frame"));
    }

    /** Measures the sample of the given name in this process. */
    public static void main(String[] arguments) throws IOException {
        ThreadMXBean thread = ManagementFactory.getThreadMXBean();
        try (IdleScene scene = new IdleScene(Course.sample(arguments[0]))) {
            long least = Long.MAX_VALUE;
            for (int round = 0; round < ROUNDS; round++) {
                long start = thread.getCurrentThreadCpuTime();
                scene.draw(FRAMES, WIDTH, HEIGHT);
                least = Math.min(least, thread.getCurrentThreadCpuTime() - start);
            }
            IdleScene.report(Result.of(arguments[0], least / 1e6 / FRAMES, "ms a frame"));
        }
    }
}
