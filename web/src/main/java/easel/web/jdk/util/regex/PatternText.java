package easel.web.jdk.util.regex;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern's text, the place that has been reached in it, and the flags that hold there. */
final class PatternText {
    private final String original;
    private final String text;
    private int place;
    int flags;

    PatternText(String pattern, int flags) {
        original = pattern;
        this.flags = flags;
        text = has(Pattern.LITERAL) ? escaped(pattern) : withoutQuotes(pattern);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The next character that is no comment, or -1 at the end. */
    int peek() {
        boolean inComment = false;
        for (; place < text.length() && has(Pattern.COMMENTS); place++) {
            char letter = text.charAt(place);
            inComment = letter == '#' || (inComment && letter != '\n' && letter != '\r');
            if (!inComment && !Character.isWhitespace(letter)) {
                break;
            }
        }
        return place < text.length() ? text.codePointAt(place) : -1;
    }

    boolean isAt(String signs) {
        return peek() >= 0 && text.startsWith(signs, place);
    }

    boolean skip(String signs) {
        boolean found = isAt(signs);
        place += found ? signs.length() : 0;
        return found;
    }

    /** The very next character, even if it is a space. */
    int take() {
        if (place == text.length()) {
            throw error("Unexpected end");
        }
        int letter = text.codePointAt(place);
        place += Character.charCount(letter);
        return letter;
    }

    String takeUntil(char end) {
        int begin = place;
        place = text.indexOf(end, begin) + 1;
        if (place == 0) {
            throw error("Missing " + end);
        }
        return text.substring(begin, place - 1);
    }

    /** Takes digits while there are some and the value stays within a limit. With none, the result is {@code start}. */
    int takeNumber(int start, int radix, int mostDigits, int limit) {
        int value = start;
        for (int i = 0; i < mostDigits && place < text.length(); i++) {
            int digit = Character.digit(text.charAt(place), radix);
            double longer = (double) Math.max(value, 0) * radix + digit;
            if (digit < 0 || longer > limit) {
                break;
            }
            value = (int) longer;
            place++;
        }
        return value;
    }

    PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, original, Math.min(place, original.length()));
    }

    /** Writes what stands between \Q and \E as escapes. */
    private static String withoutQuotes(String pattern) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < pattern.length()) {
            if (pattern.startsWith("\\Q", at)) {
                int end = (pattern + "\\E").indexOf("\\E", at + 2);
                plain.append(escaped(pattern.substring(at + 2, end)));
                at = end + 2;
            } else {
                int end = Math.min(pattern.length(), at + (pattern.charAt(at) == '\\' ? 2 : 1));
                plain.append(pattern.substring(at, end));
                at = end;
            }
        }
        return plain.toString();
    }

    private static String escaped(String literal) {
        StringBuilder escapes = new StringBuilder();
        for (int i = 0; i < literal.length(); i++) {
            char letter = literal.charAt(i);
            escapes.append(letter < 128 ? "\\x{" + Integer.toString(letter, 16) + "}" : String.valueOf(letter));
        }
        return escapes.toString();
    }
}
