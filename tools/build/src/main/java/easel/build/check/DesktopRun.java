package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import easel.assets.Image;
import easel.build.BuiltScene;
import easel.build.PictureDifference;
import easel.camera.Camera;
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
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One job in a {@link DesktopWorker}. It reports a loop or a {@code System.exit} itself, since only it can name the line.
 * {@link Worker} steps in when it cannot.
 */
final class DesktopRun {
    private final Job job;
    private final boolean inNewWorker;
    private final Limits limits;
    private final Tour tour;
    private final Thread thread = Thread.currentThread();
    private final Run run = new Run();
    private final Excerpt output = new Excerpt();
    /** Let go of when a scene has filled the heap, so that there is room to say so. */
    private final AtomicReference<byte @Nullable []> reserve = new AtomicReference<>(new byte[8 << 20]);

    private boolean blank;

    DesktopRun(Job job, boolean inNewWorker) throws IOException {
        this.job = job;
        this.inNewWorker = inNewWorker;
        limits = job.order().limits();
        tour = job.order().tour();
    }

    Job job() {
        return job;
    }

    /** Does the job, and says whether the worker is fit for another. */
    boolean perform() throws IOException {
        BuiltScene scene = job.build(run);
        if (scene != null && job.order().goal() != Job.Goal.BUILD) {
            SceneReach reach = SceneReach.of(scene);
            if (reach.contained()) {
                renderAndRestore(scene, reach);
            } else if (inNewWorker) {
                run.spoilsWorker = true;
                Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit));
                render(scene, reach);
            } else {
                run.needsNewWorker = true;
            }
        }
        save();
        return !run.spoilsWorker;
    }

    /** Running a scene changes the streams and the locale, which is also that of the next build's messages. */
    private void renderAndRestore(BuiltScene scene, SceneReach reach) throws IOException {
        PrintStream out = System.out;
        PrintStream err = System.err;
        Locale locale = Locale.getDefault();
        try {
            render(scene, reach);
        } finally {
            System.setOut(out);
            System.setErr(err);
            Locale.setDefault(locale);
        }
    }

    private void render(BuiltScene scene, SceneReach reach) throws IOException {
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
            PrintStream printed = new PrintStream(output, true, UTF_8);
            System.setOut(printed);
            System.setErr(printed);
            job.start();
            try {
                Function<Gpu, Scene> setup = SceneLoader.load(scene.classes(), scene.className());
                backend.run(setup, Job.WIDTH, Job.HEIGHT, Job.FRAMES, (runner, frame) -> {
                    Job.save(shoot(runner, frame), job.picture());
                    runOn(scene, reach, new RunOn(runner, endFrame, run));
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
                // An Error, such as a stack overflow, can strike in the middle of anything.
                run.spoilsWorker |= thrown instanceof Error;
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

    private void runOn(BuiltScene scene, SceneReach reach, RunOn frames) {
        try {
            job.start();
            if (!tour.views().isEmpty()) {
                frames.through(tour, (picture, number) -> Job.save(picture, job.view(number)));
                return;
            }
            frames.toEnd(limits, reach.readsGpu() || tour.timed());
            if (scene.mentions(Camera.class.getPackageName().replace('.', '/') + "/")) {
                run.offered.addAll(View.OF_CAMERA);
            }
            run.offered.addAll(frames.viewsOfTweaks());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Any thread may call this. It ends the process. */
    void stopForTime() {
        fail(Outcome.TOO_SLOW, Worker.tooSlow(limits), thread.getStackTrace());
    }

    private void reportExit() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            if (Arrays.toString(stack).contains("java.lang.Runtime.exit(")) {
                fail(Outcome.CRASHES, "The scene ends the process with System.exit.", stack);
            }
        }
    }

    private synchronized void fail(Outcome outcome, String what, StackTraceElement[] stack) {
        Throwable place = new Throwable();
        place.setStackTrace(Arrays.stream(stack)
                .filter(frame -> !frame.getClassName().startsWith(DesktopRun.class.getPackageName()))
                .toArray(StackTraceElement[]::new));
        String line = SceneTraces.sceneLine(place);
        run.fail(outcome, what + (line == null ? "" : "\n  at " + line));
        run.fleeting = false;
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
