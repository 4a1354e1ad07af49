package easel.gl.checked;

import easel.gl.ElementName;

/** Turns a driver's compile log into an error with the faulty line and its neighbors. */
final class CompileLog {
    private static final String PREFIX = "ERROR: 0:";

    private CompileLog() {}

    static String explain(String name, String source, String log) {
        int start = log.indexOf(PREFIX);
        int colon = start < 0 ? -1 : log.indexOf(':', start + PREFIX.length());
        int faultyLine = colon < 0 ? -1 : ElementName.decimal(log.substring(start + PREFIX.length(), colon));
        if (faultyLine < 1) {
            return name + ": error: " + log.trim();
        }
        StringBuilder text = new StringBuilder(
                name + ":" + faultyLine + ": error:" + log.substring(colon + 1, endOfLine(log, colon)));
        int at = 0;
        for (int line = 1; line <= faultyLine + 1 && at < source.length(); line++) {
            int end = endOfLine(source, at);
            if (line >= faultyLine - 1) {
                text.append(line == faultyLine ? "\n> " : "\n  ")
                        .append(line)
                        .append(" | ")
                        .append(source.substring(at, end));
            }
            at = end + 1;
        }
        return text.toString();
    }

    private static int endOfLine(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }
}
