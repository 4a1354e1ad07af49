package easel.web;

import easel.debug.show.Show;
import easel.staging.Staging;
import easel.staging.StagingException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Takes a shot with tweaks, a camera, recorded input or a {@code @Show}. It adds a staging to {@link ShotProgram}'s arguments. */
public final class StagedShotProgram implements BrowserProgram {
    /** The name of the reply that comes in place of the pixels if the staging does not fit the scene. */
    public static final String REFUSAL = "refusal";

    @Override
    public void run(Browser browser) {
        Staging staging = Staging.fromText(browser.arguments().get(3));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
        try {
            ShotProgram.runFrames(
                    browser,
                    Entry::newScene,
                    staging::framesOf,
                    (runner, frame) -> browser.reply(
                            ShotProgram.PIXELS, Show.shot(runner, frame).rgba()));
        } catch (StagingException fault) {
            browser.reply(REFUSAL, String.valueOf(fault.getMessage()));
        }
        browser.reply("out", new String(out.toByteArray(), StandardCharsets.UTF_8));
        browser.reply("err", new String(err.toByteArray(), StandardCharsets.UTF_8));
    }
}
