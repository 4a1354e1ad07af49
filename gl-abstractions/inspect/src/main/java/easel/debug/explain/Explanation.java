package easel.debug.explain;

import easel.debug.Finding;
import easel.debug.Json;
import easel.debug.Reason;
import easel.debug.mistakes.Mistake;
import easel.gl.Rule;
import java.util.ArrayList;
import java.util.List;

/**
 * What became of a frame's draws.
 *
 * @param blank whether the frame is of one color, and not because a draw set out to make it so
 * @param summary a line on the frame as a whole
 * @param findings the diagnoses in the order of the draws, and then the mistakes
 */
public record Explanation(boolean blank, String summary, List<Finding> findings) {
    /** The summary and every finding, a paragraph each. */
    public String report() {
        return (blank ? Rule.BLANK_FRAME.title() + ": " : "") + paragraphs(summary, findings);
    }

    /** The report, or the same as one JSON object to a line. */
    public String text(boolean json) {
        return json
                ? lines(
                        Json.object("kind", "frame", "blank", blank, "summary", summary)
                                .text(),
                        findings)
                : report();
    }

    /** Adds the mistakes. One in the projection is why draws fail the depth test, so their own advice would mislead. */
    Explanation with(List<Finding> mistakes) {
        boolean badDepths = mistakes.stream()
                .map(Finding::cause)
                .anyMatch(cause -> cause == Mistake.CAMERA_PLANES || cause == Mistake.DEPTH_PRECISION);
        List<Finding> all = new ArrayList<>();
        for (Finding finding : findings) {
            Reason cause = finding.cause();
            boolean follows = badDepths && (cause == Cause.DEPTH_REJECTED || cause == Cause.BEYOND_FAR_PLANE);
            all.add(follows ? new Finding(cause, false, finding.what(), null, finding.sceneLine()) : finding);
        }
        all.addAll(mistakes);
        return new Explanation(blank, summary, all);
    }

    static String lines(String first, List<Finding> chosen) {
        StringBuilder text = new StringBuilder(first);
        chosen.forEach(finding -> text.append('\n').append(finding.json()));
        return text.toString();
    }

    static String paragraphs(String first, List<Finding> chosen) {
        StringBuilder text = new StringBuilder(first);
        for (Finding finding : chosen) {
            text.append("\n\n").append(finding.report());
        }
        return text.toString();
    }
}
