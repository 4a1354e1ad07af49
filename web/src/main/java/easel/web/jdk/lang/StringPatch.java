package easel.web.jdk.lang;

import easel.web.jdk.Refused;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Bad indices, white space and letter case as the JVM has them, and methods that TeaVM lacks. */
abstract class StringPatch implements CharSequence {
    private native char charactersGet(int index);

    private native String originalSubstring(int begin, int end);

    private native boolean originalStartsWith(String prefix, int offset);

    private native int originalIndexOf(String part, int from);

    private native int originalIndexOf(int codePoint, int from);

    private native void originalInitWithBytes(byte[] bytes, int offset, int length, Charset charset);

    private native void borrowChars(String other);

    public abstract int codePointAt(int index);

    public static native String join(CharSequence delimiter, Iterable<? extends CharSequence> elements);

    @Refused
    public native String translateEscapes();

    @Refused
    public native String stripIndent();

    void initWithBytes(byte[] bytes, int offset, int length, Charset charset) {
        TextBounds.checkRange(offset, offset + length, bytes.length);
        if (charset.name().equals("UTF-8")) {
            borrowChars(Utf8.decode(Int8Array.fromJavaArray(bytes), offset, offset + length));
        } else {
            originalInitWithBytes(bytes, offset, length, charset);
        }
    }

    @Override
    public IntStream chars() {
        return IntStream.range(0, length()).map(this::charAt);
    }

    @Override
    public IntStream codePoints() {
        return IntStream.range(0, length())
                .filter(i -> i == 0 || !Character.isSurrogatePair(charAt(i - 1), charAt(i)))
                .map(this::codePointAt);
    }

    @Override
    public char charAt(int index) {
        if (index < 0 || index >= length()) {
            throw TextBounds.badIndex(index, length());
        }
        return charactersGet(index);
    }

    public String substring(int begin, int end) {
        TextBounds.checkRange(begin, end, length());
        return originalSubstring(begin, end);
    }

    public boolean startsWith(String prefix, int offset) {
        return offset >= 0 && offset <= length() && originalStartsWith(prefix, offset);
    }

    public int indexOf(String part, int from) {
        return originalIndexOf(part, Math.min(from, length()));
    }

    public int indexOf(int codePoint, int from) {
        return Character.isValidCodePoint(codePoint) ? originalIndexOf(codePoint, from) : -1;
    }

    public boolean isBlank() {
        return stripLeading().isEmpty();
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        int begin = 0;
        while (begin < length() && Character.isWhitespace(charAt(begin))) {
            begin++;
        }
        return substring(begin, length());
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) {
            end--;
        }
        return substring(0, end);
    }

    public int compareToIgnoreCase(String other) {
        for (int i = 0; i < length() && i < other.length(); i += Character.charCount(codePointAt(i))) {
            int difference = Character.toLowerCase(Character.toUpperCase(codePointAt(i)))
                    - Character.toLowerCase(Character.toUpperCase(other.codePointAt(i)));
            if (difference != 0) {
                return difference;
            }
        }
        return length() - other.length();
    }

    public boolean equalsIgnoreCase(@Nullable String other) {
        return other != null && length() == other.length() && compareToIgnoreCase(other) == 0;
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int count) {
        if (offset < 0 || otherOffset < 0 || count > length() - offset || count > other.length() - otherOffset) {
            return false;
        }
        if (count <= 0) {
            return true;
        }
        String part = substring(offset, offset + count);
        String otherPart = other.substring(otherOffset, otherOffset + count);
        return ignoreCase ? part.equalsIgnoreCase(otherPart) : part.equals(otherPart);
    }

    public static String join(CharSequence delimiter, CharSequence... elements) {
        return join(delimiter, Arrays.asList(elements));
    }

    public Stream<String> lines() {
        List<String> lines = new ArrayList<>();
        int begin = 0;
        while (begin < length()) {
            int end = begin;
            while (end < length() && charAt(end) != '\n' && charAt(end) != '\r') {
                end++;
            }
            lines.add(substring(begin, end));
            begin = end + (startsWith("\r\n", end) ? 2 : 1);
        }
        return lines.stream();
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(toString());
    }
}
