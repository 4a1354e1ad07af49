package easel.shaders.preprocessor;

import easel.shaders.source.Location;
import java.util.regex.Pattern;

/**
 * Puts together the text that a driver gets: the files as written, comments too, with {@code #version} first, includes
 * in place, and {@code #line} directives that keep each file's own numbers.
 */
final class DriverText {
    /** Only comments and unused text can still hold these, and some drivers refuse them even there. */
    private static final Pattern NOT_PLAIN = Pattern.compile("[^\t\n\u000b\f -~]");

    private final StringBuilder text = new StringBuilder();
    private boolean versionMoved;

    /** Copies up to a directive that has just been read, and leaves out all of it but its line breaks. */
    void omit(OpenFile open, Location directive) {
        String written = open.file.text();
        int end = open.position().offset();
        text.append(written, open.copied, directive.offset());
        written.substring(directive.offset(), end)
                .chars()
                .filter(c -> c == '\n')
                .forEach(c -> text.append('\n'));
        open.copied = end;
    }

    void omitVersion(OpenFile open, Location directive) {
        versionMoved = open.position().line() > 1;
        omit(open, directive);
    }

    /** Numbers what follows from 1; it is a file of its own. */
    void begin(OpenFile open, String label) {
        text.append("#line 1 " + open.number + " // " + label.replace('\\', '/') + "\n");
    }

    /** Ends the line of {@code #version}, which the file itself does not have. */
    void beginPrologue(OpenFile open) {
        text.append('\n');
        begin(open, open.file.name());
    }

    void endPrologue() {
        text.append("#line 1 0\n");
    }

    /** Copies the rest of a file. */
    void finish(OpenFile open) {
        text.append(open.file.text(), open.copied, open.file.text().length());
        // A last line that ends in a backslash must not swallow the next file's first.
        while (text.isEmpty() || text.charAt(text.length() - 1) != '\n' || endsWithContinuation()) {
            text.append('\n');
        }
    }

    /** Goes back to a file's own numbering, after the directive that was last read from it. */
    void resume(OpenFile open) {
        text.append("#line " + (open.position().line() + 1 + open.lineShift) + " " + open.number);
    }

    String toString(String defines) {
        String header = "#version 300 es" + (versionMoved || !defines.isEmpty() ? "\n" + defines + "#line 1\n" : "");
        return NOT_PLAIN.matcher(header + text).replaceAll("?");
    }

    private boolean endsWithContinuation() {
        return text.length() > 1 && text.charAt(text.length() - 2) == '\\';
    }
}
