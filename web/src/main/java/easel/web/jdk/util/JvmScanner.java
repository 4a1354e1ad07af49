package easel.web.jdk.util;

import easel.web.jdk.text.Separators;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** A scanner of words, numbers and lines, which reads all its input at once. */
final class JvmScanner implements Iterator<String>, Closeable {
    private final String text;
    private int position;
    private Locale locale = Locale.getDefault();
    private boolean closed;

    /** Null for white space, so that a page without another delimiter has no regular expressions. */
    private @Nullable Matcher delimiter;

    JvmScanner(String text) {
        this.text = text;
    }

    JvmScanner(InputStream source) {
        this(source, StandardCharsets.UTF_8);
    }

    JvmScanner(InputStream source, String charset) {
        this(source, Charset.forName(charset));
    }

    JvmScanner(InputStream source, Charset charset) {
        try {
            text = new String(source.readAllBytes(), charset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JvmScanner(Readable source) {
        StringBuilder all = new StringBuilder();
        CharBuffer part = CharBuffer.allocate(1024);
        try {
            while (source.read(part.clear()) >= 0) {
                all.append(part.array(), 0, part.position());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        text = all.toString();
    }

    public JvmScanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public JvmScanner useDelimiter(Pattern pattern) {
        delimiter = pattern.matcher(text);
        return this;
    }

    public JvmScanner useLocale(Locale locale) {
        this.locale = locale;
        return this;
    }

    @Override
    public boolean hasNext() {
        return tokenStart() < text.length();
    }

    @Override
    public String next() {
        return take(token -> token);
    }

    public boolean hasNextInt() {
        return peek(this::toInt) != null;
    }

    public int nextInt() {
        return take(this::toInt);
    }

    public boolean hasNextLong() {
        return peek(this::toLong) != null;
    }

    public long nextLong() {
        return take(this::toLong);
    }

    public boolean hasNextFloat() {
        return peek(this::toFloat) != null;
    }

    public float nextFloat() {
        return take(this::toFloat);
    }

    public boolean hasNextDouble() {
        return peek(this::toDouble) != null;
    }

    public double nextDouble() {
        return take(this::toDouble);
    }

    public boolean hasNextBoolean() {
        return peek(JvmScanner::toBoolean) != null;
    }

    public boolean nextBoolean() {
        return take(JvmScanner::toBoolean);
    }

    public boolean hasNextLine() {
        requireOpen();
        return position < text.length();
    }

    public String nextLine() {
        if (!hasNextLine()) {
            throw new NoSuchElementException("No line found");
        }
        int begin = position;
        int end = begin;
        while (end < text.length() && "\n\r\u2028\u2029\u0085".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        position = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
        return text.substring(begin, end);
    }

    @Override
    public void close() {
        closed = true;
    }

    /** A token of the wrong type stays, but the white space before it is gone. */
    private <T> T take(Function<String, @Nullable T> parser) {
        T value = peek(parser);
        if (value == null) {
            position = tokenStart();
            throw position < text.length() ? new InputMismatchException() : new NoSuchElementException();
        }
        position = tokenEnd();
        return value;
    }

    private <T> @Nullable T peek(Function<String, @Nullable T> parser) {
        try {
            return hasNext() ? parser.apply(text.substring(tokenStart(), tokenEnd())) : null;
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    private int tokenStart() {
        requireOpen();
        if (delimiter == null) {
            return skip(position, true);
        }
        return delimiter.region(position, text.length()).lookingAt() ? delimiter.end() : position;
    }

    private int tokenEnd() {
        int begin = tokenStart();
        if (delimiter == null) {
            return skip(begin, false);
        }
        delimiter.region(begin, text.length());
        // A delimiter of no characters cannot end a token where it begins.
        boolean found = delimiter.find() && (delimiter.end() > begin || delimiter.find());
        return found ? delimiter.start() : text.length();
    }

    private int skip(int from, boolean whitespace) {
        int end = from;
        while (end < text.length() && Character.isWhitespace(text.charAt(end)) == whitespace) {
            end++;
        }
        return end;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("Scanner closed");
        }
    }

    private Integer toInt(String token) {
        return Integer.valueOf(asLiteral(token));
    }

    private Long toLong(String token) {
        return Long.valueOf(asLiteral(token));
    }

    private Float toFloat(String token) {
        return Float.valueOf(asLiteral(token));
    }

    private Double toDouble(String token) {
        return Double.valueOf(asLiteral(token));
    }

    private static @Nullable Boolean toBoolean(String token) {
        boolean valid = token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false");
        return valid ? Boolean.valueOf(token) : null;
    }

    private String asLiteral(String token) {
        return asLiteral(
                token, String.valueOf(Separators.grouping(locale)), String.valueOf(Separators.decimal(locale)));
    }

    /** A number as Java's source writes it, or nothing if the token is no number in the locale. */
    @JSBody(
            params = {"token", "grouping", "decimal"},
            script = """
            var whole = "(\\\\d+|[1-9]\\\\d{0,2}([" + grouping + "]\\\\d{3})+)";
            var number = RegExp("^[+-]?(NaN|Infinity|" + whole + "?([" + decimal + "]\\\\d*)?([eE][+-]?\\\\d+)?)$");
            return number.test(token) ? token.split(grouping).join("").replace(decimal, ".") : "";""")
    private static native String asLiteral(String token, String grouping, String decimal);
}
