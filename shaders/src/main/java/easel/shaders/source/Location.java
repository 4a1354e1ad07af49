package easel.shaders.source;

/** A character in a file. */
public record Location(SourceFile file, int offset) {
    private static final int WIDEST = 160;

    /** Its line, counting from 1. */
    public int line() {
        return Math.min(file.lineAt(offset), file.lineCount());
    }

    /** Its line, marked, between the line before and the line after. */
    public String excerpt() {
        StringBuilder excerpt = new StringBuilder();
        for (int line = Math.max(1, line() - 1); line <= Math.min(file.lineCount(), line() + 1); line++) {
            String text = file.line(line);
            if (text.length() > WIDEST) {
                int column = line == line() ? offset - file.lineStart(line) : 0;
                int start = Math.max(0, Math.min(column - WIDEST / 2, text.length() - WIDEST));
                text = (start > 0 ? "... " : "") + text.substring(start, start + WIDEST) + " ...";
            }
            excerpt.append(line == line() ? "\n  > " : "\n    ")
                    .append("%4d | %s"
                            .formatted(line, Diagnostic.printable(text))
                            .stripTrailing());
        }
        return excerpt.toString();
    }

    @Override
    public String toString() {
        return file.name() + ":" + line();
    }
}
