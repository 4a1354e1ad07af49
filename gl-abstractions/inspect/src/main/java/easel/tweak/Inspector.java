package easel.tweak;

import easel.FrameStatistics;
import easel.Gpu;
import easel.SceneRunner;
import easel.assets.Image;
import easel.camera.Camera;
import easel.gl.Spelling;
import easel.gl.checked.GlTools;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that the inspector shows and does, for one running scene. The window and the page each draw a thin view of it.
 * Get it from {@link #of}, and use it between frames, on the scene's thread.
 */
public final class Inspector implements SceneRunner.Tool {
    /** The file of saved values, which is beside the scene. */
    public static final String FILE = "tweaks.txt";

    /** How many frames' times are kept. */
    public static final int HISTORY = 120;

    /** The most characters that {@link #FILE} may hold. */
    public static final int LONGEST_FILE = 100_000;

    private final SceneRunner runner;
    private final Gpu gpu;
    private final Tweaks tweaks;
    private final float[] frameTimes = new float[HISTORY];
    private String fileName = FILE;
    private String fileText = "";
    private @Nullable Pictures pictures;
    private int frames;
    private int pipelinesSearched = -1;

    private Inspector(SceneRunner runner) {
        this.runner = runner;
        this.gpu = runner.gpu();
        tweaks = new Tweaks(() -> new Walk(runner.scene(), runner.pipelinesWithProperties()));
    }

    /** Gives a scene that has just been set up its inspector, which applies the saved values. */
    public static void attachTo(SceneRunner runner) {
        Inspector inspector = attachWithoutFile(runner);
        inspector.tweaks.wasSaved(inspector.readFile());
        // Without a file the search can wait, so that it does not delay the first frame.
        if (!inspector.fileText.isEmpty()) {
            inspector.refresh();
        }
    }

    /** The same for a published page whose scene has no saved values. */
    public static Inspector attachWithoutFile(SceneRunner runner) {
        Inspector inspector = new Inspector(runner);
        runner.setTool(inspector);
        return inspector;
    }

    /** The inspector that the backend attached. A published page has one only for tweaks or a camera. */
    public static Inspector of(SceneRunner runner) {
        return (Inspector) Objects.requireNonNull(runner.tool());
    }

    /** Whether a name in a scene's manifest is that of the saved values. */
    public static boolean isFile(String name) {
        return Spelling.differOnlyInCase(name, FILE);
    }

    /** The scene's controls. It is the same list until there are other controls, and it allocates nothing until then. */
    public List<Control> controls() {
        if (pipelinesSearched != runner.pipelinesWithProperties().size()) {
            refresh();
        }
        return tweaks.shown();
    }

    /** The cameras that the scene's fields lead to, by the way there. */
    public Map<String, Camera> cameras() {
        controls();
        return tweaks.cameras();
    }

    /** Searches the scene for objects that it has made since its first frame. A view calls this when it opens. */
    public void refresh() {
        pipelinesSearched = runner.pipelinesWithProperties().size();
        tweaks.refresh();
    }

    /** Puts back every value that the scene's code gave. */
    public void resetAll() {
        for (Control control : controls()) {
            control.reset();
        }
    }

    /** Whether the scene's fields lead to a camera. */
    public boolean hasCameras() {
        controls();
        return tweaks.hasCameras();
    }

    /** Puts those cameras back where the scene's code placed them. */
    public void resetCameras() {
        refresh();
        tweaks.resetCameras();
    }

    /** Undoes what the saved values changed, and leaves what the scene has changed itself. */
    public void resetSaved() {
        for (Control control : controls()) {
            if (!control.loaded.equals(control.initial)) {
                control.reset();
            }
        }
    }

    /** What is wrong with the saved values, or keeps a field from having a control. */
    public List<String> problems() {
        controls();
        return tweaks.problems();
    }

    /** The name of the file of saved values: {@link #FILE}, in whatever letter case it already has. */
    public String fileName() {
        return fileName;
    }

    /** The text to save, where the file cannot be read again: see {@link #textToSave(String)}. */
    public String textToSave() {
        return textToSave(fileText);
    }

    /**
     * The text to save: the file's present text, empty if there is none, with every change made since it was loaded.
     * Comments, unknown names and other people's edits stay.
     */
    public String textToSave(String present) {
        refresh();
        return tweaks.merge(present);
    }

    /** Whether this is the text that the file had when it was last loaded or saved. */
    public boolean knowsFile(String text) {
        return fileText.equals(text);
    }

    /** Notes that the file has been written. */
    public void wasSaved(String text) {
        fileText = text;
        tweaks.wasSaved(text);
        refresh();
    }

    /** Whether the scene's clock stands still. */
    public boolean isPaused() {
        return runner.isPaused();
    }

    /** Stops or starts the scene's clock. */
    public void setPaused(boolean paused) {
        runner.setPaused(paused);
    }

    /** Pauses, and moves the clock on by 1/60 s in the next frame. */
    public void step() {
        runner.step();
    }

    /** The scene's clock, in seconds. */
    public double time() {
        return runner.time();
    }

    /** The time from one frame to the next, 0 to {@link #HISTORY} - 1 frames ago; 0 from before the scene started. */
    public float frameMilliseconds(int framesAgo) {
        return framesAgo >= frames ? 0 : frameTimes[(frames - 1 - framesAgo) % HISTORY];
    }

    /** The mean of the frame times that are kept. */
    public float meanFrameMilliseconds() {
        float sum = 0;
        for (float time : frameTimes) {
            sum += time;
        }
        return sum / Math.max(1, Math.min(frames, HISTORY));
    }

    /** What the last frame cost. Measuring starts at the first call. */
    public FrameStatistics statistics() {
        return gpu.statistics();
    }

    /** The attachments of every framebuffer, as they are now. */
    public List<Attached> attachments() {
        return Attached.all(GlTools.of(gpu.gl()).mirror());
    }

    /**
     * What an attachment holds now, as an opaque picture whose sides are at most {@code longestSide}, or null if it is
     * gone. This waits for the GPU, and leaves the scene's GL state as it was.
     */
    public @Nullable Image picture(Attached attachment, int longestSide) {
        if (pictures == null) {
            pictures = new Pictures(gpu.gl());
        }
        return pictures.of(attachment, longestSide);
    }

    @Override
    public void frameStarts(double seconds) {
        frameTimes[frames++ % HISTORY] = (float) (1000 * seconds);
        // By now the scene has also made what it makes in its first resize and draw.
        if (frames == 2) {
            refresh();
            for (String problem : tweaks.problems()) {
                report(problem);
            }
        }
        tweaks.runPresses();
    }

    @Override
    public void close() {
        if (pictures != null) {
            pictures.free();
        }
    }

    String capture() {
        refresh();
        return tweaks.capture();
    }

    void restore(String state) {
        refresh();
        tweaks.restore(state);
    }

    private String readFile() {
        fileText = "";
        for (String name : gpu.assets().names()) {
            if (isFile(name)) {
                fileName = name;
                fileText = gpu.assets().text(name);
            }
        }
        if (fileText.length() > LONGEST_FILE) {
            report(fileName + " was not loaded, since it is longer than " + LONGEST_FILE + " characters.");
            return "";
        }
        return fileText;
    }

    private void report(String problem) {
        GlTools.of(gpu.gl()).host().hint(problem);
    }
}
