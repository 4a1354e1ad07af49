package easel.build.web;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes a published script smaller without parsing it. That is safe for TeaVM's output and for the page's own code,
 * since neither nests template strings or has a pattern with a space or a quote in it.
 */
final class Minifier {
    private static final String STRING = "([\"'`])(?:\\\\.|(?!\\1).)*+\\1";

    private static final Pattern SPARE_SPACE = outsideStrings(" (?=[=(){}<>?:&|*])|(?<=[=(){}<>?:&|*,;]) ");
    /** A fraction of zero, a block's last semicolon, or a local variable that is assigned to itself. */
    private static final Pattern SPARE_CODE =
            outsideStrings("(?<=\\d)\\.0(?![\\w.])|;(?=})|(?<=[;{}])(?<local>[a-z])=\\k<local>;");

    /** Of all the names in a script, only those that TeaVM gives to classes and functions look like this. */
    private static final Pattern SHORT_NAME = outsideStrings("(?<![\\w$.])(?:A[A-Z]|[A-Z])[\\w$](?![\\w$])");

    private Minifier() {}

    /** For TeaVM's output. */
    static String compiled(String code) {
        return withNamesInOrder(replace(InlineFields.in(OwnMethods.in(onOneLine(code))), SPARE_CODE, spare -> ""));
    }

    /** For the page's own code, which keeps its comments on lines of their own, and has no string that spans lines. */
    static String shell(String code) {
        String bare = code.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .collect(Collectors.joining("\n", "", "\n"));
        return onOneLine(replace(bare, SPARE_SPACE, spare -> ""));
    }

    /** Both kinds of code end every statement with a semicolon, and break lines only between tokens. */
    private static String onOneLine(String code) {
        return code.replaceAll("(?<=[,;{}(=>:?&|])\\n|\\n(?=[,;{}()=:?&|.])", "");
    }

    /** Deals the same names out again in the order that they appear. Neighbors then look alike, which suits gzip. */
    private static String withNamesInOrder(String code) {
        List<String> names = SHORT_NAME
                .matcher(code)
                .results()
                .map(match -> match.group(2))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<String, String> newNames = new HashMap<>();
        for (List<String> alike :
                names.stream().collect(Collectors.groupingBy(String::length)).values()) {
            Iterator<String> inOrder = alike.stream().sorted().iterator();
            alike.forEach(name -> newNames.put(name, inOrder.next()));
        }
        return replace(code, SHORT_NAME, name -> newNames.getOrDefault(name, name));
    }

    private static Pattern outsideStrings(String pattern) {
        return Pattern.compile(STRING + "|(" + pattern + ")");
    }

    private static String replace(String code, Pattern pattern, UnaryOperator<String> change) {
        return pattern.matcher(code)
                .replaceAll(match -> Matcher.quoteReplacement(
                        match.group(2) == null ? match.group() : change.apply(match.group(2))));
    }
}
