package easel.build.names;

import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A pattern is a string in which three control characters stand for the parts that are known only when the scene runs.
 * The pattern of {@code "frames/" + i + ".png"} has {@link #NUMBER} in its middle.
 */
public final class NamePatterns {
    static final String NUMBER = "\1";
    static final String LETTER = "\2";

    /** Text that was read from a file, or made in a way that is not followed. */
    static final String UNKNOWN = "\3";

    static final int LONGEST = 255;

    /** Enough for frames and levels. The dates that cameras name photos after are longer. */
    private static final int MOST_DIGITS = 5;

    private NamePatterns() {}

    /** Each of the first patterns, followed by each of the second. Past a limit, the larger side counts as unknown. */
    static Set<String> join(Collection<String> first, Collection<String> second, int limit) {
        if ((long) first.size() * second.size() > limit) {
            return first.size() > second.size()
                    ? join(Set.of(UNKNOWN), second, limit)
                    : join(first, Set.of(UNKNOWN), limit);
        }
        Set<String> joined = new LinkedHashSet<>();
        for (String start : first) {
            for (String end : second) {
                // Letter by letter, a loop could spell any name.
                String whole = (start + end)
                        .replace(LETTER + LETTER, UNKNOWN)
                        .replace(UNKNOWN + LETTER, UNKNOWN)
                        .replace(UNKNOWN + UNKNOWN, UNKNOWN)
                        .replace(NUMBER + NUMBER, NUMBER)
                        .replace("0" + NUMBER, NUMBER);
                if (whole.length() <= LONGEST) {
                    joined.add(whole);
                }
            }
        }
        return joined;
    }

    /** Whether a text is fit to be a file's name, or a part of one. */
    static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ') {
                return false;
            }
        }
        return text.length() <= LONGEST;
    }

    /** What a pattern has before its first gap; all of it if it has none. */
    public static String start(String pattern) {
        int end = 0;
        while (end < pattern.length() && pattern.charAt(end) >= ' ') {
            end++;
        }
        return pattern.substring(0, end);
    }

    /** What a pattern has after its last gap. */
    public static String end(String pattern) {
        int start = pattern.length();
        while (start > 0 && pattern.charAt(start - 1) >= ' ') {
            start--;
        }
        return pattern.substring(start);
    }

    /** Whether a name fits a pattern. {@code unknown} says which texts an unknown part may be. */
    public static boolean matches(String pattern, String name, Predicate<String> unknown) {
        BitSet places = new BitSet();
        places.set(0);
        for (int i = 0; i < pattern.length() && !places.isEmpty(); i++) {
            char part = pattern.charAt(i);
            BitSet next = new BitSet();
            for (int from = places.nextSetBit(0); from >= 0; from = places.nextSetBit(from + 1)) {
                if (part == UNKNOWN.charAt(0) || part == NUMBER.charAt(0)) {
                    for (int to = from; to <= name.length(); to++) {
                        String text = name.substring(from, to);
                        if (part == NUMBER.charAt(0) ? isNumber(text) : unknown.test(text)) {
                            next.set(to);
                        }
                    }
                } else if (from < name.length() && (part == name.charAt(from) || part == LETTER.charAt(0))) {
                    next.set(from + 1);
                }
            }
            places = next;
        }
        return places.get(name.length());
    }

    /** Such as 7, 007, -3 or 0.5. */
    private static boolean isNumber(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        int digits = 0;
        for (int i = start; i < text.length(); i++) {
            char letter = text.charAt(i);
            if ((letter < '0' || letter > '9') && (letter != '.' || i == start || i == text.length() - 1)) {
                return false;
            }
            digits += digits > 0 || letter != '0' ? 1 : 0;
        }
        return text.length() > start && digits <= MOST_DIGITS;
    }
}
