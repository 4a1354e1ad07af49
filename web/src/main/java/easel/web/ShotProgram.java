package easel.web;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Renders frames on a fixed clock. Its arguments are the width, the height and how many; it replies with the last. */
public final class ShotProgram implements BrowserProgram {
    /** The name of the reply, which holds the bytes of an {@code Image}. */
    public static final String PIXELS = "pixels";

    @Override
    public void run(Browser browser) {
        shoot(browser, Entry::newScene);
    }

    /** Does the same for a program that chooses among several scenes itself. */
    public static void shoot(Browser browser, Function<Gpu, Scene> setup) {
        runFrames(browser, setup, (runner, lastFrame) -> {
            lastFrame.run();
            browser.reply(PIXELS, runner.screenshot().rgba());
        });
    }

    /** Runs the frames that the arguments ask for, but hands the last to a tool, which runs it. */
    static void runFrames(Browser browser, Function<Gpu, Scene> setup, BiConsumer<SceneRunner, Runnable> tool) {
        int width = Integer.parseInt(browser.arguments().get(0));
        int height = Integer.parseInt(browser.arguments().get(1));
        int frames = Integer.parseInt(browser.arguments().get(2));
        try (WebBackend backend = browser.newBackend(width, height);
                SceneRunner runner = new SceneRunner(backend, setup, width, height)) {
            for (int frame = 1; frame < frames; frame++) {
                browser.nextFrame();
                runner.frame(SceneRunner.STEP, width, height);
                backend.checkDriver();
            }
            browser.nextFrame();
            tool.accept(runner, () -> runner.frame(SceneRunner.STEP, width, height));
            backend.checkDriver();
        }
    }
}
