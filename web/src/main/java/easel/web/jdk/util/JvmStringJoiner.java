package easel.web.jdk.util;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** TeaVM lacks this class. */
final class JvmStringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String empty;

    JvmStringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    JvmStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        empty = this.prefix + this.suffix;
    }

    public JvmStringJoiner setEmptyValue(CharSequence text) {
        empty = text.toString();
        return this;
    }

    public JvmStringJoiner add(@Nullable CharSequence part) {
        parts.add(String.valueOf(part));
        return this;
    }

    public JvmStringJoiner merge(JvmStringJoiner other) {
        return other.parts.isEmpty() ? this : add(String.join(other.delimiter, other.parts));
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return parts.isEmpty() ? empty : prefix + String.join(delimiter, parts) + suffix;
    }
}
