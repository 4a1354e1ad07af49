package easel.build.browser;

import easel.assets.Image;
import easel.build.BuildException;
import easel.build.BuiltScene;
import easel.build.script.Flavor;
import easel.build.script.Script;
import easel.build.script.ScriptCache;
import easel.build.script.ScriptRecipe;
import easel.staging.Staging;
import easel.web.BrowserProgram;
import easel.web.ShotProgram;
import easel.web.StagedShotProgram;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Renders a scene in a browser on the fixed clock.
 *
 * @param width the picture's width in pixels
 * @param height its height
 * @param frames how many frames to render; the picture is the last
 */
public record BrowserShot(int width, int height, int frames) {
    /**
     * Takes the picture with the scene's published script. The development script runs only to find a line.
     * What the scene printed goes to this process's streams, as it does on the desktop.
     *
     * @param hints receives the hints that the scene was given
     * @throws BuildException with the scene's error and line, if it fails
     */
    public Image take(BuiltScene scene, BrowserTab browser, ScriptCache scripts, Consumer<String> hints)
            throws IOException {
        PageRun run = PageRun.of(
                scene, scripts.get(ScriptRecipe.page(scene, Flavor.PUBLISHED)), this, PageRun.Encore.NONE, browser);
        System.out.print(run.out());
        System.out.flush();
        System.err.print(run.err());
        if (run.lacksLines()) {
            Script development = scripts.get(ScriptRecipe.page(scene, Flavor.DEVELOPMENT));
            run = run.withLinesFrom(PageRun.of(scene, development, this, PageRun.Encore.NONE, browser));
        }
        run.hints().forEach(hints);
        if (run.failure() != null) {
            throw new BuildException(run.failure());
        }
        return Objects.requireNonNull(run.picture());
    }

    /**
     * Takes the picture with tweaks, a camera or recorded input, which only a development script can be given.
     *
     * @throws BuildException if the scene fails, or has no such tweak or camera
     */
    public Image take(
            BuiltScene scene, Staging staging, BrowserTab browser, ScriptCache scripts, Consumer<String> hints)
            throws IOException {
        int[] first = staging.sizeAt(0, width, height);
        Replies replies = new BrowserShot(first[0], first[1], frames)
                .run(StagedShotProgram.class, List.of(staging.toText()), scene, browser, scripts, hints);
        System.out.print(replies.text("out"));
        System.out.flush();
        System.err.print(replies.text("err"));
        if (!replies.hasBytes(ShotProgram.PIXELS)) {
            throw new BuildException(replies.text(StagedShotProgram.REFUSAL));
        }
        int[] last = staging.sizeAt(frames, width, height);
        return new Image(last[0], last[1], replies.bytes(ShotProgram.PIXELS));
    }

    /** Runs a tool on the last frame: a program whose arguments are the width, height and frames, and then {@code more}. */
    public Replies run(
            Class<? extends BrowserProgram> program,
            List<String> more,
            BuiltScene scene,
            BrowserTab browser,
            ScriptCache scripts,
            Consumer<String> hints)
            throws IOException {
        Script script = scripts.get(ScriptRecipe.program(program.getName(), scene, Flavor.DEVELOPMENT));
        try (ProgramPage page = ProgramPage.open(browser, script, scene.manifest())) {
            Stream<String> own = Stream.of(width, height, frames).map(String::valueOf);
            Replies replies = page.run(Stream.concat(own, more.stream()).toArray(String[]::new));
            replies.hints().forEach(hints);
            return replies;
        }
    }
}
