package easel.tweak;

import easel.camera.Camera;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A scene's controls, with the values that were saved for them or carried over from the scene before. */
final class Tweaks {
    private static final int MOST_PROBLEMS = 20;
    private static final String HEADING = "# Saved by the inspector. Edit it freely: each line is name = value.";

    private final Supplier<Walk> search;
    private List<Line> saved;
    private List<Line> carried = new ArrayList<>();
    private List<Control> all = new ArrayList<>();
    private List<Control> shown = new ArrayList<>();
    private List<String> problems = new ArrayList<>();

    /** What was wrong with each saved value, by its line; it is found out only when the value is applied. */
    private String[] faults;

    Tweaks(Supplier<Walk> search, String savedText) {
        this.search = search;
        saved = Line.all(savedText);
        faults = new String[saved.size()];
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
        load(fresh);
        apply(carried, fresh);
        problems = walk.problems;
        findProblems();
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
        saved = Line.all(text);
        faults = new String[saved.size()];
        for (Control control : shown) {
            control.loaded = control.text();
        }
    }

    private void load(List<Control> fresh) {
        List<String> names = names(shown);
        for (int i = 0; i < saved.size(); i++) {
            int place = Names.indexOf(saved.get(i).name, names);
            if (place >= 0 && fresh.contains(shown.get(place))) {
                Control control = shown.get(place);
                String value = saved.get(i).value;
                String fault = value.indexOf('\uFFFD') >= 0
                        ? "has letters that cannot be read. Save the file as UTF-8."
                        : control.setText(value);
                faults[i] = fault == null ? "" : control.name() + " " + fault;
                control.loaded = control.text();
            }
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

    private void findProblems() {
        List<String> names = names(shown);
        for (int i = 0; i < saved.size() && problems.size() < MOST_PROBLEMS; i++) {
            Line line = saved.get(i);
            String fault = faults[i];
            if (line.isMalformed) {
                fault = "write name = value, or start a comment with #.";
            } else if (!line.name.isEmpty() && Names.indexOf(line.name, names) < 0) {
                fault = "there is no tweak \"" + line.name + "\". " + Names.suggest(line.name, names);
            }
            if (fault != null && !fault.isEmpty()) {
                problems.add(Inspector.FILE + ":" + (i + 1) + ": " + fault);
            }
        }
    }

    private static List<String> names(List<Control> controls) {
        List<String> names = new ArrayList<>();
        for (Control control : controls) {
            names.add(control.name());
        }
        return names;
    }
}
