package easel.web;

import easel.debug.explain.PixelReport;

/** Looks into a pixel of a scene's last frame. Its arguments are those of {@link ShotProgram}, and then x and y. */
public final class PixelProgram implements BrowserProgram {
    /** The name of the reply, which holds the data for a pixel's page. */
    public static final String PIXEL = "pixel";

    @Override
    public void run(Browser browser) {
        int x = Integer.parseInt(browser.arguments().get(3));
        int y = Integer.parseInt(browser.arguments().get(4));
        ShotProgram.runFrames(
                browser, Entry::newScene, (runner, frame) -> browser.reply(PIXEL, PixelReport.of(runner, x, y, frame)));
    }
}
