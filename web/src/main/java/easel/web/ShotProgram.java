package easel.web;

import easel.Gpu;
import easel.Scene;
import easel.SceneRunner;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Renders a program's frames on a fixed clock. The program's first arguments are the width, the height and how many. */
public final class ShotProgram {
    /** The name of the reply, which holds the bytes of an {@code Image}. */
    public static final String PIXELS = "pixels";

    private ShotProgram() {}

    /** For a program that chooses among several scenes. A single scene is shot in its own page. */
    public static void shoot(Browser browser, Function<Gpu, Scene> setup) {
        runFrames(browser, setup, shooter(browser));
    }

    static BiConsumer<SceneRunner, Runnable> shooter(Browser browser) {
        return (runner, lastFrame) -> {
            lastFrame.run();
            browser.reply(PIXELS, runner.screenshot().rgba());
        };
    }

    /** Runs the frames that the arguments ask for, but hands the last to a tool, which runs it. */
    static void runFrames(Browser browser, Function<Gpu, Scene> setup, BiConsumer<SceneRunner, Runnable> tool) {
        runFrames(
                browser,
                setup,
                runner -> () -> runner.frame(
                        SceneRunner.STEP,
                        runner.gpu().backbuffer().width(),
                        runner.gpu().backbuffer().height()),
                tool);
    }

    /** The same, where {@code framesOf} takes the scene and gives what runs each of its frames. */
    static void runFrames(
            Browser browser,
            Function<Gpu, Scene> setup,
            Function<SceneRunner, Runnable> framesOf,
            BiConsumer<SceneRunner, Runnable> tool) {
        int width = Integer.parseInt(browser.arguments().get(0));
        int height = Integer.parseInt(browser.arguments().get(1));
        int frames = Integer.parseInt(browser.arguments().get(2));
        try (WebBackend backend = browser.newBackend(width, height);
                SceneRunner runner = new SceneRunner(backend, setup, width, height)) {
            Runnable next = framesOf.apply(runner);
            for (int frame = 1; frame < frames; frame++) {
                browser.nextFrame();
                next.run();
                backend.checkDriver();
            }
            browser.nextFrame();
            tool.accept(runner, next);
            backend.checkDriver();
        }
    }
}
