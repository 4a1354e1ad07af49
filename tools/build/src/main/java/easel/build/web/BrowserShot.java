package easel.build.web;

import easel.assets.Image;
import easel.build.BuiltScene;
import easel.web.ShotProgram;
import java.io.IOException;
import java.util.function.Consumer;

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
        Script script = scripts.get(ScriptRecipe.program(ShotProgram.class.getName(), scene, Flavor.DEVELOPMENT));
        try (ProgramPage page = ProgramPage.open(chromium, script, scene.manifest())) {
            Replies replies = page.run(String.valueOf(width), String.valueOf(height), String.valueOf(frames));
            replies.hints().forEach(hints);
            return new Image(width, height, replies.bytes(ShotProgram.PIXELS));
        }
    }
}
