package easel.build.check;

import com.google.common.base.Splitter;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.Checkout;
import easel.build.browser.BrowserException;
import easel.build.browser.BrowserShot;
import easel.build.browser.HeadlessBrowser;
import easel.build.browser.NoBrowserException;
import easel.build.browser.PageRun;
import easel.build.browser.Replies;
import easel.build.script.Flavor;
import easel.build.script.Portability;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.debug.FrameUsage;
import easel.web.UsageProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * The process that compiles scenes with TeaVM and drives a browser. No scene's code runs in it, so it serves many: TeaVM
 * stays warm, and the browser starts only once. Each scene runs in a new tab's own process.
 */
public final class BrowserWorker {
    private static final BrowserShot SHOT = new BrowserShot(Job.WIDTH, Job.HEIGHT, Job.FRAMES);
    private static final int LATER_FRAMES = RunOn.LAST_STEP - Job.FRAMES;

    private final Path cache;
    private final ScriptCache scripts;
    private @Nullable HeadlessBrowser running;
    private boolean tabIsUsed;

    private BrowserWorker(Path cache) {
        this.cache = cache;
        scripts = new ScriptCache(cache, flavor -> {}).incremental();
    }

    /** Does one {@link Job} after another. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        BlockingQueue<Job> jobs = Job.arriving(() -> System.exit(0));
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.getThreadGroup().uncaughtException(thread, failure);
            System.exit(1);
        });
        Job first = jobs.take();
        BrowserWorker worker =
                new BrowserWorker(new Checkout(Path.of(first.order().checkout())).cache());
        for (Job job = first; ; job = jobs.take()) {
            Run run = new Run();
            BuiltScene scene = job.build(run);
            if (scene != null) {
                worker.render(job, scene, run);
            }
            job.finish(run);
        }
    }

    private void render(Job job, BuiltScene scene, Run run) throws IOException {
        started(); // It gets ready while the script compiles.
        Script published;
        try {
            published = new Portability(cache).compile(scene, Flavor.PUBLISHED, scripts, run::hint);
        } catch (BuildException refusal) {
            run.fail(Outcome.NOT_PORTABLE, String.valueOf(refusal.getMessage()));
            return;
        }
        try {
            Job.Order order = job.order();
            boolean alone = order.goal() == Job.Goal.PICTURE_AND_USAGE;
            // The software renderer is slow, so this is brief if the desktop has run the scene to the end.
            PageRun.Encore encore =
                    encore(scene, LATER_FRAMES, alone ? order.limits().runOnSeconds() : RunOn.BRIEF_PATIENCE);
            PageRun page = timed(job, browser -> PageRun.of(scene, published, SHOT, encore, browser));
            if (page.picture() != null) {
                Job.save(page.picture(), job.picture());
                int last = page.frames() + (page.failure() == null ? 0 : 1);
                run.moment = RunOn.moment(last, last, RunOn.WIDTH, RunOn.HEIGHT);
                run.cutShort = alone && page.failure() == null && last < RunOn.LAST_STEP;
            }
            if (page.failure() != null || !order.knownHints().containsAll(page.hintsAsIn(order.knownHints()))) {
                Script development = scripts.get(ScriptRecipe.page(scene, Flavor.DEVELOPMENT));
                PageRun.Encore asFar = encore(
                        scene, page.frames() + 1 - Job.FRAMES, order.limits().seconds() / 2);
                page = page.withLinesFrom(timed(job, browser -> PageRun.of(scene, development, SHOT, asFar, browser)));
                page.hints().forEach(run::hint);
            } else {
                page.hintsAsIn(order.knownHints()).forEach(run::hint);
            }
            run.output = Excerpt.of(page.out() + page.err());
            if (page.failure() != null) {
                run.fail(Outcome.FAILS, page.failure());
            }
            if (page.picture() != null && alone) {
                run.usage = usage(job, scene);
            }
        } catch (BuildException fault) {
            run.fail(Outcome.CRASHES, String.valueOf(fault.getMessage()));
            run.noBrowser = fault instanceof NoBrowserException;
        }
    }

    private static PageRun.Encore encore(BuiltScene scene, int frames, int patience) throws IOException {
        int framesToAPainting = SceneReach.of(scene).readsGpu() ? 1 : RunOn.FRAMES_TO_A_PAINTING;
        return new PageRun.Encore(RunOn.WIDTH, RunOn.HEIGHT, Math.max(0, frames), patience, framesToAPainting);
    }

    /** Each run in the browser has the whole time limit, and compiling counts against none. */
    private <T> T timed(Job job, InBrowser<T> work) throws IOException {
        HeadlessBrowser browser = inNewTab();
        job.start();
        T result = work.run(browser);
        job.pause();
        return result;
    }

    private interface InBrowser<T> {
        T run(HeadlessBrowser browser) throws IOException;
    }

    /** The browser, with nothing left of the last scene. If that one broke it or had it killed, another is started. */
    private HeadlessBrowser inNewTab() throws IOException {
        if (tabIsUsed) {
            try {
                started().newTab();
            } catch (BrowserException broken) {
                started().close();
                running = null;
            }
        }
        tabIsUsed = true;
        HeadlessBrowser browser = started();
        browser.awaitStart();
        return browser;
    }

    private HeadlessBrowser started() throws IOException {
        if (running == null) {
            running = HeadlessBrowser.start();
        }
        return running;
    }

    /** A published script has no recorder, so this takes a script of its own. */
    private @Nullable FrameUsage usage(Job job, BuiltScene scene) throws IOException {
        scripts.get(ScriptRecipe.program(UsageProgram.class.getName(), scene, Flavor.DEVELOPMENT));
        Replies replies;
        try {
            replies =
                    timed(job, browser -> SHOT.run(UsageProgram.class, List.of(), scene, browser, scripts, hint -> {}));
        } catch (BuildException failsByChance) {
            return null;
        }
        Splitter items = Splitter.on(UsageProgram.SEPARATOR).omitEmptyStrings();
        return new FrameUsage(
                Integer.parseInt(replies.text(UsageProgram.DRAWS)),
                Double.parseDouble(replies.text(UsageProgram.TRIANGLES)),
                items.splitToList(replies.text(UsageProgram.PASSES)),
                items.splitToList(replies.text(UsageProgram.FEATURES)));
    }
}
