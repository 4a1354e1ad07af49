package easel.debug.explain;

import easel.gl.Rule;
import java.util.List;

/**
 * What became of a frame's draws.
 *
 * @param blank whether the frame is of one color, and not because a draw set out to make it so
 * @param summary a line on the frame as a whole
 * @param findings the diagnoses in the order of the draws, and then the remarks
 */
public record Explanation(boolean blank, String summary, List<Finding> findings) {
    /** The summary and every finding, a paragraph each. */
    public String report() {
        return (blank ? Rule.BLANK_FRAME.title() + ": " : "") + paragraphs(findings);
    }

    String paragraphs(List<Finding> chosen) {
        StringBuilder text = new StringBuilder(summary);
        for (Finding finding : chosen) {
            text.append("\n\n").append(finding.report());
        }
        return text.toString();
    }
}
