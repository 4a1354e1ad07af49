package easel.debug.explain;

import easel.SceneRunner;
import easel.debug.Finding;
import easel.debug.Json;
import easel.debug.story.StoryPage;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Gathers the data of the page that steps through a pixel's shaders. */
public final class PixelReport {
    private PixelReport() {}

    /** Runs a frame. The result is a line of JSON with its findings, and then what {@link StoryPage} gathers. */
    public static byte[] of(SceneRunner runner, int x, int y, Runnable frame) {
        Explainer.Examined<byte[]> pixel = Explainer.examinePixel(runner, x, y, frame, StoryPage::data);
        byte[] story = pixel.story();
        List<String> reports = pixel.mistakes().stream().map(Finding::report).toList();
        byte[] head = (Json.object("findings", reports).text() + "\n").getBytes(StandardCharsets.UTF_8);
        byte[] all = Arrays.copyOf(head, head.length + story.length);
        System.arraycopy(story, 0, all, head.length, story.length);
        return all;
    }
}
