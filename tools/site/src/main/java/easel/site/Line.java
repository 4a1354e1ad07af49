package easel.site;

import easel.build.Exercises;
import easel.build.Exercises.Part;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of code as the site shows it.
 *
 * @param number its place in its file, from 1; or 0 if it is not from a file
 * @param text what it says
 * @param task if it is part of a solution, the TODO comment that a starter has in its place, of one line or more; otherwise empty
 */
public record Line(int number, String text, String task) {
    /** A source's lines, without the markers of its exercises. */
    static List<Line> allOf(String source) {
        List<Line> lines = new ArrayList<>();
        String task = "";
        for (Exercises.Line line : Exercises.lines(source)) {
            if (line.part() == Part.TASK) {
                task = line.text();
            } else if (line.part() == Part.MORE_TASK) {
                task += "\n" + line.text();
            } else if (line.part() == Part.GIVEN || line.part() == Part.SOLUTION) {
                lines.add(new Line(line.number(), line.text(), line.part() == Part.SOLUTION ? task : ""));
            }
        }
        return lines;
    }

    boolean isBlank() {
        return text.isBlank();
    }

    int indent() {
        return text.length() - text.stripLeading().length();
    }
}
