package easel.shaders.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** The text of one shader file or string, under the name that messages give it. */
public final class SourceFile {
    /** The most source that a stage may have, its includes counted. */
    public static final int MOST_BYTES = 1 << 20;

    private final String name;
    private final String text;
    private final int[] lineStarts;

    /** Takes the text exactly as it is. */
    public SourceFile(String name, String text) {
        this.name = name;
        this.text = text;
        this.lineStarts = lineStartsOf(text);
    }

    /** A regular expression would take a fifth of a save's time, since every save reads all of a scene's files. */
    private static int[] lineStartsOf(String text) {
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter == '\n' || (letter == '\r' && !text.startsWith("\n", at + 1))) {
                starts.add(at + 1);
            }
        }
        return starts.build().toArray();
    }

    /** Reads a file as an editor saved it, but only far enough to see that it is too long. */
    public static SourceFile read(String name, InputStream bytes) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            String charset = Objects.requireNonNullElse(in.getBOMCharsetName(), StandardCharsets.UTF_8.name());
            // A character takes at most four bytes.
            String text = new String(in.readNBytes(4 * (MOST_BYTES + 1)), charset);
            return new SourceFile(name, text.replace("\r\n", "\n").replace('\r', '\n'));
        }
    }

    /** What messages call it. */
    public String name() {
        return name;
    }

    /** The whole text. */
    public String text() {
        return text;
    }

    /** The line that holds a character, counting from 1. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** How many lines there are; a final line break starts none. */
    public int lineCount() {
        return lineAt(Math.max(0, text.length() - 1));
    }

    /** Where a line starts. */
    public int lineStart(int line) {
        return lineStarts[line - 1];
    }

    /** A line, without white space at its end. */
    public String line(int line) {
        return text.substring(lineStart(line), line < lineStarts.length ? lineStarts[line] : text.length())
                .stripTrailing();
    }
}
