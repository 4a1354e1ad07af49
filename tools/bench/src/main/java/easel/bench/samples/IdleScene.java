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
        if (process.waitFor() != 0) {
            throw new IOException(main.getSimpleName() + " failed");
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
}
