package easel.web.jdk.util.regex;

import easel.web.jdk.util.regex.Search.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A regular expression. TeaVM's are those of Java 5, and a browser's differ from Java's in syntax and in results. */
final class JvmPattern {
    /** Patterns by their hash, since {@code line.split("/")} asks for the same one again for every line. */
    private static final @Nullable JvmPattern[] RECENT = new JvmPattern[64];

    final Step start;
    final List<String> groups;
    private final String pattern;
    private final int flags;

    private JvmPattern(String pattern, int flags) {
        this.pattern = pattern;
        this.flags = flags;
        PatternParser parser = new PatternParser(pattern, flags);
        start = parser.parse().capturedAs(0).before((search, at) -> !search.mustReachEnd || at == search.to);
        groups = parser.groups;
    }

    public static JvmPattern compile(String pattern) {
        int slot = pattern.hashCode() & (RECENT.length - 1);
        JvmPattern compiled = RECENT[slot];
        if (compiled == null || !compiled.pattern.equals(pattern)) {
            compiled = compile(pattern, 0);
            RECENT[slot] = compiled;
        }
        return compiled;
    }

    public static JvmPattern compile(String pattern, int flags) {
        return new JvmPattern(pattern, flags);
    }

    public static boolean matches(String pattern, CharSequence input) {
        return compile(pattern).matcher(input).matches();
    }

    public static String quote(String literal) {
        return "\\Q" + literal.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public JvmMatcher matcher(CharSequence input) {
        return new JvmMatcher(this, input);
    }

    public String[] split(CharSequence input) {
        return split(input, 0);
    }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        List<String> parts = new ArrayList<>();
        JvmMatcher separator = matcher(text);
        int begin = 0;
        while ((limit <= 0 || parts.size() < limit - 1) && separator.find()) {
            // An empty match at the very start separates nothing.
            if (separator.end() > 0) {
                parts.add(text.substring(begin, separator.start()));
                begin = separator.end();
            }
        }
        parts.add(text.substring(begin));
        while (limit == 0
                && begin > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[parts.size()]);
    }

    public Stream<String> splitAsStream(CharSequence input) {
        return Arrays.stream(split(input));
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String pattern() {
        return pattern;
    }

    public int flags() {
        return flags;
    }

    @Override
    public String toString() {
        return pattern;
    }
}
