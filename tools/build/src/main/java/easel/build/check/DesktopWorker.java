package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.Image;
import easel.build.BuiltScene;
import easel.build.PictureDifference;
import easel.camera.Camera;
import easel.common.Daemons;
import easel.debug.FrameUsage;
import easel.debug.explain.BlankWatch;
import easel.debug.explain.MistakeWatch;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import easel.desktop.SceneTraces;
import easel.tour.View;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The process that builds one scene and runs it on the desktop. It reports a loop or a {@code System.exit} itself, since
 * only it can name the line. {@link Worker} steps in when it cannot.
 */
public final class DesktopWorker {
    /** The job arrives twice: to be done, and again if its time is up. */
    private final BlockingQueue<Job> calls;

    private final Job job;
    private final Limits limits;
    private final Tour tour;
    private final Run run = new Run();
    private final Excerpt output = new Excerpt();
    /** Let go of when a scene has filled the heap, so that there is room to say so. */
    private final AtomicReference<byte @Nullable []> reserve = new AtomicReference<>(new byte[8 << 20]);

    private boolean blank;

    private DesktopWorker(BlockingQueue<Job> calls) throws IOException, InterruptedException {
        this.calls = calls;
        job = calls.take();
        limits = job.order().limits();
        tour = job.order().tour();
    }

    /** Does one {@link Job}. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        DesktopWorker worker =
                new DesktopWorker(Job.arriving(() -> Runtime.getRuntime().halt(1)));
        Job job = worker.job;
        BuiltScene scene = job.build(worker.run);
        if (scene != null && job.order().goal() != Job.Goal.BUILD) {
            worker.render(scene);
        }
        GlContext.beforeExit();
        worker.finish();
    }

    private void render(BuiltScene scene) throws IOException {
        try (GlContext context = GlContext.headless()) {
            DesktopBackend backend = new DesktopBackend(context, scene.manifest(), run::hint);
            backend.setUnnamedFiles(scene.files().unnamed());
            Runnable endFrame = () -> {
                context.gl().finish();
                backend.endFrame();
            };
            context.reportCrashTo(message -> {
                run.fail(Outcome.CRASHES, message);
                save();
            });
            watch(Thread.currentThread());
            job.start();
            try {
                Function<Gpu, Scene> setup = SceneLoader.load(scene.classes(), scene.className());
                backend.run(setup, Job.WIDTH, Job.HEIGHT, Job.FRAMES, (runner, frame) -> {
                    Job.save(shoot(runner, frame), job.picture());
                    runOn(scene, new RunOn(runner, endFrame, run));
                    if (blank && !tour.views().isEmpty()) {
                        BlankWatch.lastFrame(runner, frame);
                    } else if (!blank && !run.cutShort) {
                        MistakeWatch.lookAgain(runner, frame);
                    }
                    return run;
                });
            } catch (OutOfMemoryError full) {
                reserve.set(null);
                fail(
                        Outcome.TOO_LARGE,
                        "The scene needs more than the " + limits.heapMegabytes()
                                + " MB of Java heap that it may have.",
                        full.getStackTrace());
            } catch (RuntimeException | Error thrown) {
                run.fail(Outcome.FAILS, SceneTraces.report(thrown));
            }
        }
    }

    private Image shoot(SceneRunner runner, Runnable frame) {
        run.usage = FrameUsage.of(runner.gpu().gl(), frame);
        Image picture = runner.screenshot();
        blank = PictureDifference.isBlank(picture);
        // Explaining draws frames of its own, which would put a tour out of step. There, it comes last.
        if (blank && tour.views().isEmpty()) {
            BlankWatch.lastFrame(runner, frame);
        }
        return picture;
    }

    private void runOn(BuiltScene scene, RunOn frames) {
        try {
            job.start();
            if (!tour.views().isEmpty()) {
                frames.through(tour, (picture, number) -> Job.save(picture, job.view(number)));
                return;
            }
            frames.toEnd(limits);
            if (scene.mentions(Camera.class.getPackageName().replace('.', '/') + "/")) {
                run.offered.addAll(View.OF_CAMERA);
            }
            run.offered.addAll(frames.viewsOfTweaks());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void watch(Thread scene) {
        PrintStream printed = new PrintStream(output, true, UTF_8);
        System.setOut(printed);
        System.setErr(printed);
        Daemons.start("time keeper", () -> {
            if (Uninterruptibles.takeUninterruptibly(calls).equals(job)) {
                fail(Outcome.TOO_SLOW, Worker.tooSlow(limits), scene.getStackTrace());
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
                if (Arrays.toString(stack).contains("java.lang.Runtime.exit(")) {
                    fail(Outcome.CRASHES, "The scene ends the process with System.exit.", stack);
                }
            }
        }));
    }

    private synchronized void fail(Outcome outcome, String what, StackTraceElement[] stack) {
        Throwable place = new Throwable();
        place.setStackTrace(Arrays.stream(stack)
                .filter(frame -> !frame.getClassName().startsWith(DesktopWorker.class.getPackageName()))
                .toArray(StackTraceElement[]::new));
        String line = SceneTraces.sceneLine(place);
        run.fail(outcome, what + (line == null ? "" : "\n  at " + line));
        run.fleeting = false;
        finish();
    }

    /** Halts, since the scene may have started threads or added shutdown hooks. */
    private synchronized void finish() {
        save();
        Runtime.getRuntime().halt(0);
    }

    private void save() {
        try {
            synchronized (run) {
                run.output = output.toString();
                job.finish(run);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
