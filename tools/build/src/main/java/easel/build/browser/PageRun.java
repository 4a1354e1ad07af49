package easel.build.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.Resources;
import easel.SceneRunner;
import easel.assets.Image;
import easel.build.BuiltScene;
import easel.build.publish.Page;
import easel.build.script.Script;
import easel.web.WebBackend;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a scene's page did in a browser, driven by {@code fixed-clock.js}.
 *
 * @param picture the shot, if the page got that far
 * @param failure the text that the page shows for its failure, if it failed
 * @param frames how many frames it finished
 * @param hints the hints that the scene was given
 * @param out what the scene printed on {@code System.out}
 * @param err and on {@code System.err}
 */
public record PageRun(
        @Nullable Image picture, @Nullable String failure, int frames, List<String> hints, String out, String err) {
    /**
     * More frames after the picture.
     *
     * @param patience after how many seconds of the computer's own time it stops early
     * @param framesToAPainting only one in this many has its draws, clears and blits sent to the GPU
     */
    public record Encore(int width, int height, int frames, int patience, int framesToAPainting) {
        /** No more frames. */
        public static final Encore NONE = new Encore(0, 0, 0, 0, 1);
    }

    /**
     * Runs the page that has this script.
     *
     * @throws easel.build.BuildException if the browser itself fails
     */
    public static PageRun of(BuiltScene scene, Script script, BrowserShot shot, Encore encore, BrowserTab browser)
            throws IOException {
        SortedMap<String, ByteSource> files = Page.files(scene.name(), script, scene.manifest());
        String clock = "<!DOCTYPE html><script>(() => {" + resource("base64.js") + resource("fixed-clock.js")
                + "})()</script>";
        files.compute(Page.INDEX, (name, page) -> ByteSource.concat(ByteSource.wrap(clock.getBytes(UTF_8)), page));
        try (ProgramPage page = ProgramPage.serving(browser, script, files)) {
            Stream<Number> first = Stream.of(shot.width(), shot.height(), shot.frames(), SceneRunner.STEP);
            Stream<Number> later =
                    Stream.of(encore.width, encore.height, encore.frames, encore.patience, encore.framesToAPainting);
            Replies replies =
                    page.run(Stream.concat(first, later).map(String::valueOf).toArray(String[]::new));
            int frames = Integer.parseInt(replies.text("frames"));
            return new PageRun(
                    replies.hasBytes("pixels") ? new Image(shot.width(), shot.height(), replies.bytes("pixels")) : null,
                    replies.texts().get("failure"),
                    frames,
                    replies.hints(),
                    replies.text("out"),
                    replies.text("err"));
        }
    }

    /** Whether it has a failure or a hint, for which a published script knows no Java line. */
    public boolean lacksLines() {
        return failure != null || !hints.isEmpty();
    }

    /**
     * This run, in the development script's words wherever that met the same thing, since those end on the scene's
     * line. What only one of the two scripts does is taken from this one.
     */
    public PageRun withLinesFrom(PageRun development) {
        boolean sameFailure = failure != null && development.failure != null && frames == development.frames;
        List<String> placed = hintsAsIn(development.hints);
        return new PageRun(picture, sameFailure ? development.failure : failure, frames, placed, out, err);
    }

    /** Its hints, each in the words of the one for the same rule among these, if there is one. */
    public List<String> hintsAsIn(List<String> others) {
        return hints.stream()
                .map(hint -> others.stream()
                        .filter(other -> other.endsWith(hint.substring(Math.max(0, hint.lastIndexOf('[')))))
                        .findFirst()
                        .orElse(hint))
                .toList();
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(WebBackend.class, name), UTF_8);
    }
}
