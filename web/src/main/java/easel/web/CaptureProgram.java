package easel.web;

import easel.debug.capture.Capture;

/** Captures a scene's last frame. Its arguments are those of {@link ShotProgram}. */
public final class CaptureProgram implements BrowserProgram {
    /** The name of the reply, which holds the data for a capture page. */
    public static final String FRAME = "frame";

    @Override
    public void run(Browser browser) {
        ShotProgram.runFrames(
                browser,
                Entry::newScene,
                (runner, frame) -> browser.reply(FRAME, Capture.of(runner.gpu().gl(), frame)));
    }
}
