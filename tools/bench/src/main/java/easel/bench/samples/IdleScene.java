package easel.bench.samples;

import com.google.gson.Gson;
import easel.SceneRunner;
import easel.bench.Programs;
import easel.bench.Result;
import easel.build.BuiltScene;
import easel.desktop.ContextKind;
import easel.desktop.DesktopBackend;
import easel.desktop.GlContext;
import easel.desktop.SceneLoader;
import java.io.IOException;
import java.util.List;

/** A sample on Mesa's do-nothing driver. Mesa reads that setting once, so it takes a process of its own. */
final class IdleScene implements AutoCloseable {
    /** The exit status of a JVM that crashed in native code: 128 and SIGABRT. */
    private static final int ABORTED = 134;

    private final GlContext context = GlContext.headless(ContextKind.ES);
    private final DesktopBackend backend;
    private final SceneRunner runner;

    IdleScene(BuiltScene sample) throws IOException {
        // With nothing drawn, hints about the picture mean nothing.
        backend = new DesktopBackend(context, sample.manifest(), hint -> {});
        runner = new SceneRunner(backend, SceneLoader.load(sample.classes(), sample.className()), 1, 1);
    }

    /** Starts such a process, and gathers what it passes to {@link #report}. */
    static List<Result> resultsOf(Class<?> main, String name) throws IOException, InterruptedException {
        ProcessBuilder program = Programs.java(main, name).redirectError(ProcessBuilder.Redirect.INHERIT);
        // That driver can crash, which should leave no report in the working folder.
        program.command().add(1, "-XX:+SuppressFatalErrorMessage");
        program.environment().put("GALLIUM_NOOP", "1");
        Process process = program.start();
        List<Result> results = process.inputReader()
                .lines()
                .map(line -> new Gson().fromJson(line, Result.class))
                .toList();
        int status = process.waitFor();
        if (status == ABORTED) {
            throw new Crash(name);
        }
        if (status != 0) {
            throw new IOException(main.getSimpleName() + " failed on " + name + ", as printed above");
        }
        return results;
    }

    static void report(Result result) {
        System.out.println(new Gson().toJson(result));
    }

    void draw(int frames, int width, int height) {
        for (int frame = 0; frame < frames; frame++) {
            runner.frame(SceneRunner.STEP, width, height);
            runner.present();
            backend.endFrame();
        }
    }

    @Override
    public void close() {
        runner.close();
        context.close();
    }

    /** The process died in native code. */
    static final class Crash extends IOException {
        private static final long serialVersionUID = 1;

        Crash(String name) {
            super(name + " crashed the JVM on the do-nothing driver.\nTry: \"easel shot " + name
                    + "\", to see whether it does on a driver that draws.");
        }
    }
}
