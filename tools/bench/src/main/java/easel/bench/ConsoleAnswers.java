package easel.bench;

import easel.SceneRunner;
import easel.bench.measure.Benchmark;
import easel.bench.measure.Result;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.SceneBuilder;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.desktop.console.Console;
import easel.desktop.console.Transcript;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** From Enter to the answer, in the console of a small scene that draws 60 frames a second. */
final class ConsoleAnswers implements Benchmark {
    private static final int COMMANDS = 21;
    private static final int SIZE = 64;
    private static final long FRAME_NANOS = 1_000_000_000L / 60;
    private static final double GOAL_MILLISECONDS = 100;

    @Override
    public List<Result> run(String name) throws IOException {
        BuiltScene scene = new SceneBuilder(Checkout.locate(), System.err::println).build("rotating-cubes");
        Consumer<String> hints = System.err::println;
        try (GlContext context = GlContext.headless();
                SceneRunner runner = new SceneRunner(
                        new DesktopBackend(context, scene.manifest(), hints),
                        SceneLoader.load(scene.classes(), scene.className()),
                        SIZE,
                        SIZE);
                Console console = new Console(Console.USUAL_LIMIT)) {
            console.attach(runner.scene(), runner.gpu());
            console.warmUp();
            drawUntilIdle(runner, console);
            long warmUp = compilerNanos();
            List<Double> times = new ArrayList<>();
            for (int i = 0; i < COMMANDS; i++) {
                long start = System.nanoTime();
                console.submit("camera.distance(8 + " + i + ").position().length()");
                drawUntilIdle(runner, console);
                times.add((System.nanoTime() - start) / 1e6);
            }
            List<Transcript.Line> lines = console.transcript().lines();
            if (lines.stream()
                            .filter(line -> line.kind() == Transcript.Kind.RESULT)
                            .count()
                    != COMMANDS) {
                throw new IllegalStateException("Not every command was answered: " + lines);
            }
            double median = times.stream().sorted().toList().get(COMMANDS / 2);
            return List.of(Result.of(name, median, "ms")
                    .atMost(GOAL_MILLISECONDS)
                    .detailed("the first " + Result.milliseconds(times.get(0) / 1000) + "; CPU for each "
                            + Result.milliseconds((compilerNanos() - warmUp) / 1e9 / COMMANDS) + ", for the warm-up "
                            + Result.milliseconds(warmUp / 1e9)));
        }
    }

    /** The CPU time of the console's thread, which other programs do not lengthen. */
    private static long compilerNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("Easel console"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    private static void drawUntilIdle(SceneRunner runner, Console console) {
        while (console.isBusy()) {
            long next = System.nanoTime() + FRAME_NANOS;
            console.betweenFrames();
            runner.frame(SceneRunner.STEP, SIZE, SIZE);
            runner.gpu().gl().finish();
            LockSupport.parkNanos(next - System.nanoTime());
        }
    }
}
