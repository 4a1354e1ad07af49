package easel.debug;

import org.jspecify.annotations.Nullable;

/**
 * One thing that an explanation says: a diagnosis of the draws that share a cause and a line, or a mistake in the frame.
 *
 * @param needsFixing false for a draw that does its job, and for one of many that happens to be out of sight
 * @param what what happened, with names and values
 * @param shaderLine the line of GLSL, if the mistake is in a shader
 * @param sceneLine the scene's line, written as in a stack trace, or null
 */
public record Finding(
        Reason cause,
        boolean needsFixing,
        String what,
        @Nullable ShaderLine shaderLine,
        @Nullable String sceneLine) {
    /** A line of a shader's file, which counts from 1. */
    public record ShaderLine(String file, int number, String text) {}

    /** The whole message, in the form of Easel's errors. */
    public String report() {
        return cause.title() + ": " + what + "\n"
                + (needsFixing ? cause.statement() + "\nTry: " + cause.advice() + "\n" : "")
                + (shaderLine == null
                        ? ""
                        : "  at " + shaderLine.file + ":" + shaderLine.number + ": " + shaderLine.text + "\n")
                + "  " + (sceneLine == null ? "" : "at " + sceneLine + "        ") + "[" + cause.id() + "]";
    }

    /** The same, as a JSON object on one line. */
    public String json() {
        return Json.object(
                        "kind", needsFixing ? "finding" : "remark",
                        "id", cause.id(),
                        "title", cause.title(),
                        "what", what,
                        "rule", needsFixing ? cause.statement() : null,
                        "try", needsFixing ? cause.advice() : null,
                        "file", shaderLine == null ? null : shaderLine.file,
                        "line", shaderLine == null ? null : shaderLine.number,
                        "at", sceneLine)
                .text();
    }
}
