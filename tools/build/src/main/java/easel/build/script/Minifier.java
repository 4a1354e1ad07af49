package easel.build.script;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Takes the comments and spare spaces out of the page's own JavaScript files, without parsing them. Those keep their
 * comments on lines of their own and end every statement with a semicolon. They have no string that spans lines, no nested
 * template, and no pattern with a space or a quote in it. Nothing of a scene's may pass through here: TeaVM minifies that.
 * This saves 1.9 kB of every script, gzipped, which the largest sample needs to stay within its limit.
 */
final class Minifier {
    private static final Pattern STRING_OR_SPARE_SPACE =
            Pattern.compile("([\"'`])(?:\\\\.|(?!\\1).)*+\\1| (?=[=(){}<>?:&|*])|(?<=[=(){}<>?:&|*,;]) ");

    private Minifier() {}

    static String shell(String code) {
        String bare = code.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .collect(Collectors.joining("\n", "", "\n"));
        return STRING_OR_SPARE_SPACE
                .matcher(bare)
                .replaceAll(match -> match.group(1) == null ? "" : Matcher.quoteReplacement(match.group()))
                .replaceAll("(?<=[,;{}(=>:?&|])\\n|\\n(?=[,;{}()=:?&|.])", "");
    }
}
