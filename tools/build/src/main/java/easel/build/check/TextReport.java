package easel.build.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The report as a terminal shows it. */
final class TextReport {
    private static final int MOST_LINES_OF_A_MESSAGE = 12;

    private TextReport() {}

    static List<String> lines(Report report) {
        List<String> lines = new ArrayList<>();
        for (SceneResult result : report.results) {
            lines.add("%-18s%s".formatted(result.verdict(), result));
            for (SceneResult.Finding finding : result.findings) {
                indent((finding.where().isEmpty() ? "" : finding.where() + ": ") + finding.text(), lines);
            }
            result.hints.forEach(hint -> indent(hint, lines));
            result.exerciseHints.forEach(hint -> indent(hint, lines));
            if (result.exercise != null) {
                indent("The report shows your picture, the target and the difference.", lines);
            }
            result.notes.forEach(note -> indent(note, lines));
        }
        List<SceneResult> altered = report.with(Outcome.ALTERED);
        if (!altered.isEmpty()) {
            lines.add("A change outside their own files altered these. --update or --fresh accepts that:");
            altered.forEach(result -> lines.add("    " + result));
        }
        if (!report.unread.isEmpty()) {
            lines.add("These files lie in no student's folder, and were not read:");
            report.unread.forEach(file -> lines.add("    " + file));
        }
        report.leftOut.lines().forEach(lines::add);
        int scenes = report.results.size();
        lines.add(scenes
                + (scenes == 1 ? " scene: " : " scenes: ")
                + report.outcomes().stream()
                        .map(outcome -> report.with(outcome).size() + " " + outcome)
                        .collect(Collectors.joining(", "))
                + (report.leftOut.isEmpty() ? "" : ", on the desktop only"));
        return lines.stream().map(report::shown).map(TextReport::printable).toList();
    }

    private static void indent(String message, List<String> lines) {
        message.lines().limit(MOST_LINES_OF_A_MESSAGE).forEach(line -> lines.add("    " + line));
        if (message.lines().count() > MOST_LINES_OF_A_MESSAGE) {
            lines.add("    [the rest is in the report]");
        }
    }

    /** A terminal would obey control characters in a student's names and messages. */
    static String printable(String line) {
        return line.replaceAll("[\\p{Cc}&&[^\t]]", "?");
    }
}
