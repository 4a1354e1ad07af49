package easel.bench.draws;

import easel.SceneRunner;
import easel.bench.Benchmark;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/**
 * The render thread's CPU time for {@link Cubes}, beside {@link CubesByHand}. The pictures are compared on the real
 * driver. The times come from a second JVM on Mesa's do-nothing driver, since a rasterizer would hide the calls' cost.
 */
public final class DesktopDraws implements Benchmark {
    private static final int DRAWS_PER_ROUND = 100_000;

    /** Many short rounds, so that both sides meet the same noise. */
    private static final int ROUNDS = 71;

    @Override
    public List<Comparison> run() throws IOException, InterruptedException {
        try (Contenders contenders = new Contenders(5_000)) {
            contenders.timeEasel(1);
            byte[] easel = contenders.runner.gpu().backbuffer().readBytes(0);
            contenders.timeByHand(1);
            Rounds.requireSamePicture(easel, contenders.byHand.pixels());
        }
        List<Comparison> comparisons = new ArrayList<>();
        for (int count : Rounds.COUNTS) {
            ProcessBuilder child = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            DesktopDraws.class.getName(),
                            Integer.toString(count))
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            child.environment().put("GALLIUM_NOOP", "1");
            Process process = child.start();
            try (Scanner figures = new Scanner(process.getInputStream(), StandardCharsets.UTF_8)) {
                String job = "A frame of " + count + " draws on desktop, allocating " + figures.next() + " bytes";
                comparisons.add(new Comparison(
                        job, Double.parseDouble(figures.next()), "bare LWJGL", Double.parseDouble(figures.next())));
            }
            process.waitFor();
        }
        return comparisons;
    }

    /** Prints the bytes that Easel allocates in a frame, and each side's seconds for one. */
    public static void main(String[] arguments) {
        int count = Integer.parseInt(arguments[0]);
        int frames = Rounds.framesFor(count, DRAWS_PER_ROUND);
        Rounds easel = new Rounds();
        Rounds byHand = new Rounds();
        try (Contenders contenders = new Contenders(count)) {
            for (int round = -ROUNDS; round < ROUNDS; round++) {
                double easelSeconds = contenders.timeEasel(frames);
                double byHandSeconds = contenders.timeByHand(frames);
                // The first half warms the JIT compiler up.
                if (round >= 0) {
                    easel.add(easelSeconds);
                    byHand.add(byHandSeconds);
                }
            }
            System.out.println(contenders.allocated / frames + " " + easel.median() + " " + byHand.median());
        }
    }

    /** Both sides, each on a context of its own. */
    private static final class Contenders implements AutoCloseable {
        private final com.sun.management.ThreadMXBean thread =
                (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        private final GlContext easelContext;
        private final DesktopBackend backend;
        private final SceneRunner runner;
        private final GlContext byHandContext;
        private final CubesByHand byHand;
        private long allocated;

        Contenders(int count) {
            CubeField field = new CubeField(count);
            easelContext = GlContext.headless(ContextKind.ES);
            backend = new DesktopBackend(easelContext, Map.of(), System.err::println);
            runner = new SceneRunner(backend, gpu -> new Cubes(gpu, field), Cubes.SIZE, Cubes.SIZE);
            byHandContext = GlContext.headless(ContextKind.ES);
            byHand = new CubesByHand(field);
        }

        double timeEasel(int frames) {
            easelContext.makeCurrent();
            long bytes = thread.getCurrentThreadAllocatedBytes();
            long start = thread.getCurrentThreadCpuTime();
            for (int frame = 0; frame < frames; frame++) {
                runner.frame(SceneRunner.STEP, Cubes.SIZE, Cubes.SIZE);
                backend.endFrame();
            }
            long nanoseconds = thread.getCurrentThreadCpuTime() - start;
            allocated = thread.getCurrentThreadAllocatedBytes() - bytes;
            return nanoseconds / 1e9 / frames;
        }

        double timeByHand(int frames) {
            byHandContext.makeCurrent();
            long start = thread.getCurrentThreadCpuTime();
            for (int frame = 0; frame < frames; frame++) {
                byHand.draw();
            }
            return (thread.getCurrentThreadCpuTime() - start) / 1e9 / frames;
        }

        @Override
        public void close() {
            byHandContext.close();
            easelContext.close();
        }
    }
}
