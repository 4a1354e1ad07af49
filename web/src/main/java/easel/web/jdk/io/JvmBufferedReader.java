package easel.web.jdk.io;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** TeaVM's is never ready before its first read, cannot be closed twice, and loses its place after a mark or a skip. */
class JvmBufferedReader extends Reader {
    private @Nullable Reader source;

    /** What has been read from the source, back to the mark if there is one. */
    private final StringBuilder held = new StringBuilder();

    private final char[] part;
    private int position;
    private int mark = -1;

    /** The last line ended in \r, so a \n that comes next belongs to it. */
    private boolean afterReturn;

    private boolean markedAfterReturn;

    JvmBufferedReader(Reader source) {
        this(source, 8192);
    }

    JvmBufferedReader(Reader source, int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        this.source = Objects.requireNonNull(source);
        part = new char[size];
    }

    @Override
    public int read() throws IOException {
        return hasNext() ? held.charAt(position++) : -1;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        openSource();
        Objects.checkFromIndexSize(offset, length, into.length);
        int count = 0;
        while (count < length && hasNext()) {
            into[offset + count++] = held.charAt(position++);
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    public @Nullable String readLine() throws IOException {
        if (!hasNext()) {
            return null;
        }
        StringBuilder line = new StringBuilder();
        int letter = read();
        while (letter >= 0 && letter != '\n' && letter != '\r') {
            line.append((char) letter);
            letter = read();
        }
        afterReturn = letter == '\r';
        return line.toString();
    }

    public Stream<String> lines() {
        return Stream.generate(this::nextLine).takeWhile(Objects::nonNull);
    }

    @Override
    public boolean ready() throws IOException {
        return openSource().ready() || hasNext();
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readAheadLimit) throws IOException {
        openSource();
        mark = position;
        markedAfterReturn = afterReturn;
    }

    @Override
    public void reset() throws IOException {
        openSource();
        if (mark < 0) {
            throw new IOException("Stream not marked");
        }
        position = mark;
        afterReturn = markedAfterReturn;
    }

    @Override
    public void close() throws IOException {
        if (source != null) {
            source.close();
            source = null;
        }
    }

    private @Nullable String nextLine() {
        try {
            return readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean hasNext() throws IOException {
        Reader open = openSource();
        while (position == held.length()) {
            int count = open.read(part, 0, part.length);
            if (count < 0) {
                return false;
            }
            if (mark < 0) {
                held.setLength(0);
                position = 0;
            }
            held.append(part, 0, count);
        }
        if (afterReturn) {
            afterReturn = false;
            position += held.charAt(position) == '\n' ? 1 : 0;
            return hasNext();
        }
        return true;
    }

    private Reader openSource() throws IOException {
        if (source == null) {
            throw new IOException("Stream closed");
        }
        return source;
    }
}
