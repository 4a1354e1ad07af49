package easel.debug.explain;

import easel.SceneRunner;
import easel.assets.Image;
import easel.debug.Finding;
import easel.debug.Recorder;
import easel.debug.Recording;
import easel.debug.mistakes.Mistakes;
import easel.debug.pixel.ShaderDebugger;
import easel.debug.story.PixelStory;
import easel.debug.story.StoryForm;
import easel.gl.Gl;
import easel.gl.checked.GlTools;
import easel.gl.state.FramebufferState;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Explains a frame by recording it, and replaying its calls with one thing changed at a time. The scene's code runs
 * once for that, and then a few times with its clock stopped, to see whether its matrices stay the same. The scene can
 * go on afterwards:
 *
 * <pre>{@code
 * String text = Explainer.explain(runner, () -> runner.frame(seconds, width, height)).report();
 * }</pre>
 */
public final class Explainer {
    /** Finding what covers a pixel takes a look at every draw. */
    private static final int MOST_STEPS_TO_SURVEY = 2000;

    private Explainer() {}

    /** Runs a frame, says what became of each of its draws, and names the mistakes in it. */
    public static Explanation explain(SceneRunner runner, Runnable frame) {
        Explanation draws;
        Mistakes mistakes;
        try (Recording recording = record(runner, frame)) {
            draws = explainDraws(recording, flatColor(runner.screenshot()));
            mistakes = new Mistakes(recording);
            if (recording.steps().size() > MOST_STEPS_TO_SURVEY) {
                mistakes.examineProjections(recording);
            } else {
                try (ShaderDebugger debugger = new ShaderDebugger(recording)) {
                    mistakes.examine(debugger, List.of());
                }
            }
        }
        mistakes.examineStandstill(runner);
        return draws.with(mistakes.findings());
    }

    /** Runs a frame, and tells how a pixel of it got its color. Pixels count from 0 at the top left, as in a picture. */
    public static String explainPixel(SceneRunner runner, int x, int y, Runnable frame) {
        return explainPixel(runner, x, y, frame, new StoryForm(false, 0));
    }

    /** Likewise, in a form of text that the frame's mistakes follow. */
    public static String explainPixel(SceneRunner runner, int x, int y, Runnable frame, StoryForm form) {
        Examined<String> pixel = examinePixel(runner, x, y, frame, form);
        return form.json()
                ? Explanation.lines(pixel.story, pixel.mistakes)
                : Explanation.paragraphs(pixel.story, pixel.mistakes);
    }

    /** A pixel's story in some form, and the mistakes that were found at that pixel and in the rest of the frame. */
    public record Examined<T>(T story, List<Finding> mistakes) {}

    /** Runs a frame, and gives both a pixel's story and the frame's mistakes. */
    public static <T> Examined<T> examinePixel(
            SceneRunner runner, int x, int y, Runnable frame, Function<PixelStory, T> form) {
        T story;
        Mistakes mistakes;
        try (Recording recording = record(runner, frame);
                ShaderDebugger debugger = new ShaderDebugger(recording)) {
            story = form.apply(new PixelStory(debugger, x, y));
            mistakes = new Mistakes(recording);
            mistakes.examine(debugger, List.of(debugger.screen(x, y)));
        }
        mistakes.examineStandstill(runner);
        return new Examined<>(story, mistakes.findings());
    }

    /** The story alone, in a form such as {@code StoryJson::lines}. The story is of no use once {@code form} has returned. */
    public static <T> T explainPixel(SceneRunner runner, int x, int y, Runnable frame, Function<PixelStory, T> form) {
        try (Recording recording = record(runner, frame);
                ShaderDebugger debugger = new ShaderDebugger(recording)) {
            return form.apply(new PixelStory(debugger, x, y));
        }
    }

    private static Explanation explainDraws(Recording recording, @Nullable Pixels flatColor) {
        FramebufferState backbuffer = recording.mirror().backbuffer;
        try (Lab lab = new Lab(recording.replay())) {
            Examiner examiner = new Examiner(lab, recording);
            examiner.examineAll();
            Fates.settle(examiner.events, Objects.requireNonNull(backbuffer.attachments[0].object));
            return new Summary(examiner.events, backbuffer).explanation(flatColor, examiner.windings.findings);
        }
    }

    /** The color of every pixel of a picture, or null if they differ. */
    static @Nullable Pixels flatColor(Image picture) {
        byte[] rgba = picture.rgba();
        for (int at = 4; at < rgba.length; at++) {
            if (rgba[at] != rgba[at - 4]) {
                return null;
            }
        }
        return firstPixel(picture);
    }

    private static Pixels firstPixel(Image picture) {
        float[] color = new float[4];
        for (int channel = 0; channel < 4; channel++) {
            color[channel] = (picture.rgba()[channel] & 0xFF) / 255f;
        }
        return new Pixels(color);
    }

    private static Recording record(SceneRunner runner, Runnable frame) {
        Gl gl = runner.gpu().gl();
        GlTools.of(gl).setSendsEmptyDraws(true);
        try {
            return Recorder.record(gl, frame);
        } finally {
            GlTools.of(gl).setSendsEmptyDraws(false);
        }
    }
}
