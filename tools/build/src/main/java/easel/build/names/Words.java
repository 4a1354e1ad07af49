package easel.build.names;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** The pieces that a scene may cut a text into, whatever its format: lines, fields, quoted strings and single words. */
public final class Words {
    private static final String SEPARATORS = "\r\n\t\"',;:=<>[]{}|\uFEFF";

    /** In a level's legend, such as "# = wall.png", the sign starts no comment. */
    private static final Pattern COMMENT = Pattern.compile("(?<![^\\s\uFEFF])(#(?![ \t]*+[=:]|\\p{XDigit}{6})|//).*");

    private Words() {}

    /** They are in lower case, and have forward slashes. What is in a comment does not count. */
    public static Set<String> in(String text) {
        Set<String> words = new HashSet<>();
        String plain = COMMENT.matcher(text)
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .replace("\\\\", "/")
                .replace("\\/", "/")
                .replace('\\', '/');
        for (StringTokenizer fields = new StringTokenizer(plain, SEPARATORS); fields.hasMoreTokens(); ) {
            String field = fields.nextToken().strip();
            add(words, field);
            // As in "texture old wall.png".
            add(words, field.substring(field.indexOf(' ') + 1).strip());
            for (StringTokenizer parts = new StringTokenizer(field, " ()"); parts.hasMoreTokens(); ) {
                add(words, parts.nextToken());
            }
        }
        return words;
    }

    private static void add(Set<String> words, String word) {
        if (NamePatterns.isPlain(word)) {
            words.add(word.startsWith("./") ? word.substring(2) : word);
        }
    }
}
