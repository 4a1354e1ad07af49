package easel.build.check;

import com.google.common.base.Ascii;
import easel.debug.FrameUsage;
import easel.tour.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one scene fared on one backend. A worker fills it in, and it travels and is kept as JSON. */
final class Run {
    private static final int LONGEST_TEXT = 8000;
    private static final int MOST_HINTS = 40;

    Outcome outcome = Outcome.FINE;
    String error = "";
    final List<String> hints = new ArrayList<>();
    /** The start of what the scene printed. */
    String output = "";

    @Nullable
    FrameUsage usage;

    /** The fingerprints of the shader files that it read, and of the shared files that it uses, by path. */
    final Map<String, String> usedFiles = new TreeMap<>();

    /** The same for the places where its build looked for shared code, since a new file there may be used instead. */
    final Map<String, String> places = new TreeMap<>();

    /** The paths of the files that it uses of shared packages, by their full names. */
    final Map<String, String> imported = new TreeMap<>();

    /** The folders of those packages. If it does not build, the folders that it looked in. */
    final List<String> sharedFolders = new ArrayList<>();

    /** The names of the files in its folder that it uses; none if it does not build. */
    final List<String> ownFiles = new ArrayList<>();

    /** Whether the fault may go away with no change that a fingerprint sees, so that it is never taken from the cache. */
    boolean fleeting;

    /** Whether the fault is that the browser cannot run any scene. */
    boolean noBrowser;

    /** Whether its worker may differ from a new one now, and so must do no other job. */
    boolean spoilsWorker;

    /** Whether it was not run, since it is not {@linkplain SceneReach#contained contained} and its worker was not new. */
    boolean needsNewWorker;

    /** Whether a second run gave another picture. */
    boolean erratic;

    /** The name of its picture in the {@link History}; empty if it has none. */
    String picture = "";

    /** The names of the pictures of its {@link Tour}, as far as it got. */
    final List<String> views = new ArrayList<>();

    /** The views that it could be a solution in, beside those of time. */
    final List<View> offered = new ArrayList<>();

    /** Its last frame, as the end of a sentence; empty if it got no further than its picture. */
    volatile String moment = "";

    /** Whether it ran on in long frames. */
    boolean slow;

    /** Whether even so it did not reach the end. */
    boolean cutShort;

    /** The fingerprint of the library that it ran on. */
    String library = "";

    static Run failed(Outcome outcome, String error) {
        return new Run().fail(outcome, error);
    }

    synchronized Run fail(Outcome why, String message) {
        outcome = why;
        error = clipped(message);
        // The system, the browser or Ctrl-C may have been the cause.
        fleeting |= why == Outcome.CRASHES;
        spoilsWorker |= why == Outcome.CRASHES || why == Outcome.TOO_SLOW || why == Outcome.TOO_LARGE;
        return this;
    }

    synchronized void hint(String text) {
        if (hints.size() < MOST_HINTS) {
            hints.add(clipped(text));
        }
    }

    /** The names of all its pictures. */
    List<String> pictures() {
        return hasPicture() ? Stream.concat(Stream.of(picture), views.stream()).toList() : List.of();
    }

    boolean hasPicture() {
        return !picture.isEmpty();
    }

    private static String clipped(String text) {
        return Ascii.truncate(text, LONGEST_TEXT, " [cut short]");
    }
}
