package easel.debug.explain;

import org.jspecify.annotations.Nullable;

/**
 * One thing that an explanation says: a diagnosis of the draws that share a cause and a line, or a remark on the frame.
 *
 * @param needsFixing false for a draw that does its job, and for one of many that happens to be out of sight
 * @param what what happened, with names and values
 * @param sceneLine the scene's line, written as in a stack trace, or null
 */
public record Finding(
        Cause cause,
        boolean needsFixing,
        String what,
        @Nullable String sceneLine) {
    /** The whole message, in the form of Easel's errors. */
    public String report() {
        return cause.title() + ": " + what + "\n"
                + (needsFixing ? cause.statement() + "\nTry: " + cause.advice() + "\n" : "") + "  "
                + (sceneLine == null ? "" : "at " + sceneLine + "        ") + "[" + cause.id() + "]";
    }
}
