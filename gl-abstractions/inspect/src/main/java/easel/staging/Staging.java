package easel.staging;

import easel.SceneRunner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run on the fixed clock is given from outside.
 *
 * @param tweaks each as {@code NAME=VALUE}, on one line
 * @param camera as {@code [NAME=]X,Y,Z[:X,Y,Z]}, which is the eye and its target; empty for the scene's own
 * @param input what to replay, if anything
 */
public record Staging(
        List<String> tweaks, String camera, @Nullable InputRecording input) {
    /** The scene as it is, with no input. */
    public static final Staging NONE = new Staging(List.of(), "", null);

    /**
     * Checks the form of the tweaks and the camera. Their names can be checked only in a running scene.
     *
     * @throws StagingException if one is malformed
     */
    public Staging {
        for (String tweak : tweaks) {
            if (tweak.indexOf('=') < 1 || tweak.contains("\n")) {
                throw new StagingException(
                        "\"" + tweak + "\" does not set a tweak.\nTry: write NAME=VALUE on one line, as in speed=2.");
            }
        }
        if (!camera.isEmpty()) {
            CameraPlace.parse(camera);
        }
    }

    /** Reads what {@link #toText} wrote. */
    public static Staging fromText(String text) {
        List<String> tweaks = new ArrayList<>();
        String camera = "";
        int start = 0;
        while (text.startsWith("set ", start) || text.startsWith("camera ", start)) {
            int end = text.indexOf('\n', start);
            String value = text.substring(text.indexOf(' ', start) + 1, end);
            if (text.startsWith("set ", start)) {
                tweaks.add(value);
            } else {
                camera = value;
            }
            start = end + 1;
        }
        return new Staging(
                tweaks, camera, start == text.length() ? null : new InputRecording("recording", text.substring(start)));
    }

    /** All of it as one text, for a browser. It is empty if nothing is staged. */
    public String toText() {
        StringBuilder text = new StringBuilder();
        tweaks.forEach(tweak -> text.append("set " + tweak + "\n"));
        return text + (camera.isEmpty() ? "" : "camera " + camera + "\n") + (input == null ? "" : input.toString());
    }

    /** Whether it leaves the scene as it is. */
    public boolean isEmpty() {
        return tweaks.isEmpty() && camera.isEmpty() && input == null;
    }

    /** A frame's width and height, which are those given unless a recording has its own. Frame 0 is the setup. */
    public int[] sizeAt(int frame, int width, int height) {
        return input == null ? new int[] {width, height} : input.sizeAt(frame);
    }

    /**
     * Takes a scene that has drawn nothing yet, and gives what runs its next frame. That throws a {@link StagingException}
     * if the scene has no such tweak or camera.
     */
    public Runnable framesOf(SceneRunner runner) {
        return new StagedFrames(this, runner);
    }

    /** A finite number in plain or scientific notation, or else NaN. */
    static float number(String text) {
        float number =
                text.matches("[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?") ? Float.parseFloat(text) : Float.NaN;
        return Float.isInfinite(number) ? Float.NaN : number;
    }
}
