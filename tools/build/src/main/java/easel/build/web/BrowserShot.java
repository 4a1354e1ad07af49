package easel.build.web;

import easel.assets.Image;
import easel.build.BuiltScene;
import easel.web.BrowserProgram;
import easel.web.ShotProgram;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Renders a scene in Chromium on the fixed clock.
 *
 * @param width the picture's width in pixels
 * @param height its height
 * @param frames how many frames to render; the picture is the last
 */
public record BrowserShot(int width, int height, int frames) {
    /**
     * Takes the picture.
     *
     * @param hints receives the hints that the scene was given
     * @throws easel.build.BuildException with the scene's error and line, if it fails
     */
    public Image take(BuiltScene scene, Chromium chromium, ScriptCache scripts, Consumer<String> hints)
            throws IOException {
        Replies replies = run(ShotProgram.class, List.of(), scene, chromium, scripts, hints);
        return new Image(width, height, replies.bytes(ShotProgram.PIXELS));
    }

    /** As {@link #take}, for another program that takes the same arguments and then {@code more}. */
    public Replies run(
            Class<? extends BrowserProgram> program,
            List<String> more,
            BuiltScene scene,
            Chromium chromium,
            ScriptCache scripts,
            Consumer<String> hints)
            throws IOException {
        Script script = scripts.get(ScriptRecipe.program(program.getName(), scene, Flavor.DEVELOPMENT));
        try (ProgramPage page = ProgramPage.open(chromium, script, scene.manifest())) {
            Stream<String> own = Stream.of(width, height, frames).map(String::valueOf);
            Replies replies = page.run(Stream.concat(own, more.stream()).toArray(String[]::new));
            replies.hints().forEach(hints);
            return replies;
        }
    }
}
