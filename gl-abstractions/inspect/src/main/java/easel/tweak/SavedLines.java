package easel.tweak;

import java.util.List;

/** The lines of a file of saved values. A page whose scene has no such file never makes one, and so leaves this code out. */
final class SavedLines {
    private static final int MOST_PROBLEMS = 20;

    private final List<Line> saved;
    /** What was wrong with each saved value, by its line; it is found out only when the value is applied. */
    private final String[] faults;

    SavedLines(String text) {
        saved = Line.all(text);
        faults = new String[saved.size()];
    }

    void load(List<Control> fresh, List<Control> shown) {
        List<String> names = Tweaks.names(shown);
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

    void findProblems(List<Control> shown, List<String> problems) {
        List<String> names = Tweaks.names(shown);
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
}
