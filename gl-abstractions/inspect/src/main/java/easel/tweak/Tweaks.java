package easel.tweak;

import easel.camera.Camera;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A scene's controls, with the values that were saved for them or carried over from the scene before. */
final class Tweaks {
    private static final String HEADING = "# Saved by the inspector. Edit it freely: each line is name = value.";

    private final Supplier<Walk> search;
    private @Nullable SavedLines saved;
    private List<Line> carried = new ArrayList<>();
    private List<Control> all = new ArrayList<>();
    private List<Control> shown = new ArrayList<>();
    private List<String> problems = new ArrayList<>();

    Tweaks(Supplier<Walk> search) {
        this.search = search;
    }

    /** The same list until there are other controls. */
    List<Control> shown() {
        return shown;
    }

    Map<String, Camera> cameras() {
        Map<String, Camera> cameras = new LinkedHashMap<>();
        for (Control control : all) {
            if (control instanceof PoseControl pose) {
                cameras.put(pose.name(), pose.camera);
            }
        }
        return cameras;
    }

    /** By index, so that a frame allocates nothing. */
    void runPresses() {
        for (int i = 0; i < shown.size(); i++) {
            shown.get(i).runPresses();
        }
    }

    void resetCameras() {
        for (Control control : all) {
            if (control instanceof PoseControl pose) {
                pose.camera.resetPose();
            }
        }
    }

    boolean hasCameras() {
        return all.size() > shown.size();
    }

    List<String> problems() {
        return problems;
    }

    /** Searches the scene again. A control that is new gets its saved value, and then its carried one. */
    @SuppressWarnings("ReferenceEquality")
    void refresh() {
        Walk walk = search.get();
        List<Control> found = walk.controls;
        List<String> earlierNames = names(all);
        List<Control> fresh = new ArrayList<>();
        boolean same = found.size() == all.size();
        for (int i = 0; i < found.size(); i++) {
            Control control = found.get(i);
            int place = earlierNames.indexOf(control.name());
            if (place < 0 || all.get(place).owner != control.owner) {
                fresh.add(control);
                control.initial = control.text();
                control.loaded = control.initial;
            } else {
                found.set(i, all.get(place));
            }
            same = same && found.get(i) == all.get(i);
        }
        if (!same) {
            all = found;
            shown = new ArrayList<>();
            for (Control control : all) {
                if (!(control instanceof PoseControl)) {
                    shown.add(control);
                }
            }
        }
        if (saved != null) {
            saved.load(fresh, shown);
            saved.findProblems(shown, walk.problems);
        }
        apply(carried, fresh);
        problems = walk.problems;
    }

    /** What has changed since the scene was set up, cameras too. What has not is left to the next scene's own code. */
    String capture() {
        StringBuilder text = new StringBuilder();
        for (Control control : all) {
            if (!control.text().equals(control.loaded)) {
                text.append(Line.of(control)).append('\n');
            }
        }
        return text.toString();
    }

    /** Applies what {@link #capture} gave, now and to the controls that turn up later. */
    void restore(String state) {
        carried = Line.all(state);
        apply(carried, all);
    }

    /** A file's text, with the changes since it was loaded. Every line that no change is about stays as it is. */
    String merge(String present) {
        String lineEnd = present.indexOf('\r') >= 0 ? "\r\n" : "\n";
        StringBuilder text = new StringBuilder(present.isEmpty() ? HEADING + lineEnd : "");
        List<String> names = names(shown);
        boolean[] listed = new boolean[shown.size()];
        for (Line line : Line.all(present)) {
            int place = Names.indexOf(line.name, names);
            Control control = place < 0 ? null : shown.get(place);
            if (control == null || control.text().equals(control.loaded)) {
                text.append(line.whole).append(lineEnd);
            } else if (control.isChanged()) {
                text.append(Line.of(control)).append(line.comment).append(lineEnd);
            } else if (!line.comment.isEmpty()) {
                text.append(line.comment.trim()).append(lineEnd);
            }
            if (control != null) {
                listed[place] = true;
            }
        }
        for (int place = 0; place < listed.length; place++) {
            Control control = shown.get(place);
            if (!listed[place]
                    && control.isChanged()
                    && (present.isEmpty() || !control.text().equals(control.loaded))) {
                text.append(Line.of(control)).append(lineEnd);
            }
        }
        return text.toString();
    }

    /** Notes that the file holds this text now. */
    void wasSaved(String text) {
        saved = new SavedLines(text);
        for (Control control : shown) {
            control.loaded = control.text();
        }
    }

    private static void apply(List<Line> lines, List<Control> controls) {
        List<String> names = names(controls);
        for (Line line : lines) {
            int place = names.indexOf(line.name);
            if (place >= 0) {
                controls.get(place).setText(line.value);
            }
        }
    }

    static List<String> names(List<Control> controls) {
        List<String> names = new ArrayList<>();
        for (Control control : controls) {
            names.add(control.name());
        }
        return names;
    }
}
