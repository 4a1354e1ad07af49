package easel.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the build can tell about a formula without typesetting it, which only a browser does. The names of commands and
 * symbols are read from the same KaTeX script that the site serves.
 */
final class Tex {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)%[^\\n]*|\\\\(?:begin|end)\\s*\\{[^{}]*}|\\\\[A-Za-z]+|\\\\.|\\S");
    private static final Pattern COMMAND = Pattern.compile("\\\\([A-Za-z]+)(\\s*\\{)?");
    private static final Set<String> DEFINITIONS =
            Set.of("\\def", "\\gdef", "\\let", "\\newcommand", "\\renewcommand", "\\providecommand");
    private static final Set<String> NEED_ARGUMENT = Set.of("^", "_", "\\frac", "\\sqrt", "\\text", "\\hat", "\\vec");
    private static final Set<String> NOT_ARGUMENTS = Set.of("", "}", "^", "_", "&", "\\\\");
    private static final Set<String> SILENT = Set.of("left", "right", "quad", "qquad", "displaystyle");

    private static final Set<String> NAMES = inKatex("\"(?:\\\\\\\\)?([A-Za-z]+\\*?)\"")
            .map(name -> name.group())
            .collect(toUnmodifiableSet());
    private static final Map<String, String> SYMBOLS = inKatex("\"\\\\u(\\p{XDigit}{4})\",\"\\\\\\\\([A-Za-z]+)\"")
            .collect(toMap(
                    symbol -> symbol.group(2),
                    symbol -> Character.toString(Integer.parseInt(symbol.group(1), 16)),
                    (first, second) -> first));

    private Tex() {}

    private static Stream<MatchResult> inKatex(String pattern) {
        try {
            return Pattern.compile(pattern)
                    .matcher(new Libraries().katex().asCharSource(UTF_8).read())
                    .results();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A formula as plain text, for a tab's title, a menu or the search: {@code 2\pi r^2} is {@code 2π r²}. */
    static String plain(String tex) {
        String flat = tex.replaceAll("\\\\(begin|end)\\{[^{}]*}|\\\\[,;:! \\\\]|&", " ")
                .replaceAll("\\\\[dt]?frac\\{(\\\\?\\w+)}\\{(\\\\?\\w+)}", "$1/$2")
                .replaceAll("\\\\[dt]?frac\\{([^{}]*)}\\{([^{}]*)}", "($1)/($2)")
                .replaceAll("\\\\sqrt\\{([^{}]*)}", "√($1)");
        return COMMAND.matcher(flat)
                .replaceAll(command -> Matcher.quoteReplacement(plain(command.group(1), command.group(2) != null)))
                .replaceAll("\\^2(?!\\d)", "²")
                .replaceAll("\\^3(?!\\d)", "³")
                .replaceAll("[{}\\\\]", "")
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** A command with an argument is a font or an accent, and one without is a symbol, or a name such as "sin". */
    private static String plain(String command, boolean hasArgument) {
        return hasArgument || SILENT.contains(command) ? "" : SYMBOLS.getOrDefault(command, command);
    }

    /** What is wrong with a formula, as the end of a sentence; null if it has none of the usual mistakes. */
    static @Nullable String fault(String tex) {
        List<String> tokens = TOKEN.matcher(tex)
                .results()
                .map(token -> token.group().replaceAll("(?<=[a-z])\\s+", ""))
                .filter(token -> !token.startsWith("%"))
                .toList();
        if (tokens.stream().anyMatch(DEFINITIONS::contains)) {
            return null;
        }
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            if (!isKnown(token)) {
                return "has " + token + ", which KaTeX does not know";
            }
            if (NEED_ARGUMENT.contains(token)
                    && NOT_ARGUMENTS.contains(i + 1 < tokens.size() ? tokens.get(i + 1) : "")) {
                return "has nothing after " + token;
            }
        }
        return unpaired(tokens);
    }

    private static boolean isKnown(String token) {
        if (token.startsWith("\\begin{")) {
            return NAMES.contains('"' + token.substring("\\begin{".length(), token.length() - 1) + '"');
        }
        return !token.matches("\\\\[A-Za-z]+") || NAMES.contains("\"\\" + token + '"');
    }

    private static @Nullable String unpaired(List<String> tokens) {
        Deque<String> awaited = new ArrayDeque<>();
        for (String token : tokens) {
            if (token.equals("{") || token.equals("\\left") || token.startsWith("\\begin{")) {
                awaited.push(
                        token.equals("{")
                                ? "}"
                                : token.replace("\\left", "\\right").replace("\\begin", "\\end"));
            } else if (token.equals("}") || token.equals("\\right") || token.startsWith("\\end{")) {
                if (awaited.isEmpty()) {
                    return "has a " + token + " that closes nothing";
                }
                if (!token.equals(awaited.peek())) {
                    break;
                }
                awaited.pop();
            }
        }
        return awaited.isEmpty() ? null : "is missing a " + awaited.peek();
    }
}
