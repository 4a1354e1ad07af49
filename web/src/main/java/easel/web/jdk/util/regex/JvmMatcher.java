package easel.web.jdk.util.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a pattern in a text, and replaces it. */
@SuppressWarnings("MissingOverride") // MatchResult has the methods that take a name only since Java 20.
final class JvmMatcher implements MatchResult {
    private final JvmPattern pattern;
    private CharSequence input;
    private Search search;

    /** Where the next {@code find} starts. */
    private int next;

    private int appended;

    JvmMatcher(JvmPattern pattern, CharSequence input) {
        this.pattern = pattern;
        this.input = input;
        search = newSearch(pattern, input);
    }

    private static Search newSearch(JvmPattern pattern, CharSequence input) {
        Search search = new Search(input.toString(), pattern.groups.size() - 1);
        Arrays.fill(search.groups, -1);
        return search;
    }

    public static String quoteReplacement(String literal) {
        return literal.replace("\\", "\\\\").replace("$", "\\$");
    }

    public JvmPattern pattern() {
        return pattern;
    }

    public JvmMatcher reset() {
        return reset(input);
    }

    public JvmMatcher reset(CharSequence input) {
        this.input = input;
        search = newSearch(pattern, input);
        next = 0;
        appended = 0;
        return this;
    }

    public JvmMatcher region(int begin, int end) {
        Objects.checkFromToIndex(begin, end, input.length());
        reset();
        search.from = begin;
        search.to = end;
        search.previousEnd = begin;
        next = begin;
        return this;
    }

    public boolean matches() {
        return attempt(search.from, search.from, true);
    }

    public boolean lookingAt() {
        return attempt(search.from, search.from, false);
    }

    public boolean find() {
        return attempt(next, search.to, false);
    }

    public boolean find(int from) {
        Objects.checkIndex(from, input.length() + 1);
        reset();
        search.previousEnd = from;
        return attempt(from, search.to, false);
    }

    private boolean attempt(int first, int last, boolean mustReachEnd) {
        Arrays.fill(search.groups, -1);
        search.mustReachEnd = mustReachEnd;
        for (int at = first; at <= last; at += Character.charCount(search.at(at))) {
            if (pattern.start.matches(search, at)) {
                search.previousEnd = end();
                next = end() == at ? at + 1 : end();
                return true;
            }
        }
        return false;
    }

    @Override
    public int groupCount() {
        return pattern.groups.size() - 1;
    }

    @Override
    public int start() {
        return start(0);
    }

    @Override
    public int start(int group) {
        if (search.groups[0] < 0) {
            throw new IllegalStateException("No match found");
        }
        if (group < 0 || group > groupCount()) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        return search.groups[2 * group];
    }

    @Override
    public int end() {
        return end(0);
    }

    @Override
    public int end(int group) {
        return start(group) < 0 ? -1 : search.groups[2 * group + 1];
    }

    @Override
    public String group() {
        return search.text.substring(start(), end());
    }

    @Override
    public @Nullable String group(int group) {
        return start(group) < 0 ? null : search.text.substring(start(group), end(group));
    }

    public int start(String name) {
        return start(numberOf(name));
    }

    public int end(String name) {
        return end(numberOf(name));
    }

    public @Nullable String group(String name) {
        return group(numberOf(name));
    }

    public MatchResult toMatchResult() {
        JvmMatcher copy = new JvmMatcher(pattern, search.text);
        System.arraycopy(search.groups, 0, copy.search.groups, 0, search.groups.length);
        return copy;
    }

    public Stream<MatchResult> results() {
        List<MatchResult> results = new ArrayList<>();
        while (find()) {
            results.add(toMatchResult());
        }
        return results.stream();
    }

    public String replaceAll(String replacement) {
        return replace(found -> replacement, Integer.MAX_VALUE);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(replacer, Integer.MAX_VALUE);
    }

    public String replaceFirst(String replacement) {
        return replace(found -> replacement, 1);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(replacer, 1);
    }

    private String replace(Function<MatchResult, String> replacer, int most) {
        StringBuilder out = new StringBuilder();
        reset();
        for (int count = 0; count < most && find(); count++) {
            appendReplacement(out, replacer.apply(this));
        }
        return appendTail(out).toString();
    }

    public JvmMatcher appendReplacement(StringBuffer out, String replacement) {
        out.append(advance(replacement));
        return this;
    }

    public JvmMatcher appendReplacement(StringBuilder out, String replacement) {
        out.append(advance(replacement));
        return this;
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(search.text.substring(appended));
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(search.text.substring(appended));
    }

    /** The text before the present match, and then the replacement with its groups filled in. */
    private String advance(String replacement) {
        StringBuilder text = new StringBuilder(search.text.substring(appended, start()));
        int at = 0;
        while (at < replacement.length()) {
            char letter = replacement.charAt(at++);
            if (letter != '\\' && letter != '$') {
                text.append(letter);
            } else if (at == replacement.length()) {
                throw new IllegalArgumentException("Nothing follows the last " + letter + " of " + replacement);
            } else if (letter == '\\') {
                text.append(replacement.charAt(at++));
            } else {
                at = appendGroup(text, replacement, at);
            }
        }
        appended = end();
        return text.toString();
    }

    /** Reads the name or number after a {@code $}, and returns where it ends. */
    private int appendGroup(StringBuilder text, String replacement, int begin) {
        int end = begin + 1;
        int number = Character.digit(replacement.charAt(begin), 10);
        if (replacement.charAt(begin) == '{' && replacement.indexOf('}', begin) >= 0) {
            end = replacement.indexOf('}', begin) + 1;
            number = numberOf(replacement.substring(begin + 1, end - 1));
        } else if (number < 0) {
            throw new IllegalArgumentException("Illegal group reference");
        } else {
            // A further digit counts only if there are that many groups.
            for (; end < replacement.length(); end++) {
                int digit = Character.digit(replacement.charAt(end), 10);
                if (digit < 0 || number * 10 + digit > groupCount()) {
                    break;
                }
                number = number * 10 + digit;
            }
        }
        text.append(start(number) < 0 ? "" : group(number));
        return end;
    }

    private int numberOf(String name) {
        int group = pattern.groups.indexOf(name);
        if (group <= 0) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group;
    }
}
