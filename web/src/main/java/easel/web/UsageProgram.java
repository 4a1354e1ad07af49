package easel.web;

import easel.debug.FrameUsage;

/** Replies with the last frame's {@link FrameUsage}, part by part. Its arguments are those of {@link ShotProgram}. */
public final class UsageProgram implements BrowserProgram {
    /** The names of the replies. A list has {@link #SEPARATOR} between its items. */
    public static final String DRAWS = "draws";

    public static final String TRIANGLES = "triangles";
    public static final String PASSES = "passes";
    public static final String FEATURES = "features";
    public static final String SEPARATOR = "\u001F";

    @Override
    public void run(Browser browser) {
        ShotProgram.runFrames(browser, Entry::newScene, (runner, frame) -> {
            FrameUsage usage = FrameUsage.of(runner.gpu().gl(), frame);
            browser.reply(DRAWS, Integer.toString(usage.draws()));
            browser.reply(TRIANGLES, Double.toString(usage.triangles()));
            browser.reply(PASSES, String.join(SEPARATOR, usage.passes()));
            browser.reply(FEATURES, String.join(SEPARATOR, usage.features()));
        });
    }
}
