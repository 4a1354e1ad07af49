package easel.conformance.jvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Regular expressions, from those that split a model's lines to generated ones. */
final class PatternCases {
    private static final String[] USUAL = {
        "\\s+",
        " ",
        ",",
        "/",
        "//",
        "",
        "\\r?\\n",
        "\\R",
        "\\s*,\\s*",
        "[ ,]+",
        "\\.",
        ".",
        "|",
        "\\|",
        "(?=a)",
        "(?<=,)",
        "\\b",
        "#.*",
        "-?\\d+(\\.\\d+)?",
        "^\\s+|\\s+$",
        "(?i)A+",
        "(?m)^a",
        "(?m)$",
        "(?s).",
        "\\p{Alpha}+",
        "\\p{L}",
        "\\p{Punct}",
        "[^\\w]",
        "(?<word>[a-z]+)(\\d)?",
        "(a)|(b)",
        "\\Q.\\E",
        "\\h+",
        "(",
        "[",
        "*",
        "a{2",
        "\\",
        "(\\w)\\1",
        "[a-z&&[^b]]",
        "\\p{Lu}",
        "\\p{IsLatin}",
        "\\P{Alnum}",
        "[]a]",
        "[a-]",
        "[\\d-x]",
        "[b-a]",
        "[^a[b]]",
        "(?x) a + # many",
        "(?i:a)b",
        "\\x61\\u0062",
        "\\0141",
        "(?<!a)b",
        "(?>a+)a",
        "\\Ga",
        "\\Z",
        "\\z",
        "\\B",
        "(?<x>.)\\k<x>",
        "a)",
        "\\y",
        "a{2,1}",
        "}",
        "(?d)."
    };
    private static final String[] ATOMS = {
        "a", "b", "1", " ", ",", ".", "\\d", "\\s", "\\S", "\\w", "\\.", "[ab]", "[^a]", "[0-9.]"
    };
    private static final String[] COUNTS = {"", "", "", "*", "+", "?", "{2}", "{1,2}", "*?", "+?", "++"};

    private PatternCases() {}

    static void patterns(Inputs in, Transcript out) {
        String regex =
                in.below(2) == 0 ? in.oneOf(USUAL) : in.oneOf("", "", "^") + generated(in, 2) + in.oneOf("", "", "$");
        String text = in.text("aaabbA112  ,,./|#-\n\r\t", 10);
        int limit = in.between(-1, 3);
        String replacement = in.oneOf("", "-", "[$0]", "$1", "$2$1", "$10", "\\$", "$", "\\", "${word}");
        String of = " /" + regex + "/ '" + text + "'";
        out.add(
                "split" + of + limit,
                () -> text.split(regex, limit).length + Arrays.toString(text.split(regex, limit)));
        out.add(
                "matches" + of,
                () -> text.matches(regex) + " "
                        + Pattern.compile(regex).matcher(text).lookingAt());
        out.add(
                "replace" + of + replacement,
                () -> text.replaceAll(regex, replacement) + text.replaceFirst(regex, replacement));
        out.add(
                "replace by a function" + of,
                () -> Pattern.compile(regex).matcher(text).replaceAll(found -> "" + found.end()));
        out.add("find" + of, () -> {
            Matcher matcher = Pattern.compile(regex).matcher(text);
            List<String> found = new ArrayList<>();
            while (matcher.find()) {
                found.add(matcher.start() + "-" + matcher.end() + ":" + matcher.group(matcher.groupCount()));
            }
            return found;
        });
        out.add(
                "results" + of,
                () -> Pattern.compile(regex)
                        .matcher(text)
                        .results()
                        .map(MatchResult::group)
                        .toList());
        out.add(
                "quoted" + of,
                () -> (regex + text).replaceAll(Pattern.quote(regex), Matcher.quoteReplacement(replacement)));
        out.add(
                "group before find" + of,
                () -> Pattern.compile(regex).matcher(text).group());
    }

    private static String generated(Inputs in, int depth) {
        StringBuilder regex = new StringBuilder();
        for (int left = in.between(1, 3); left > 0; left--) {
            if (depth > 0 && in.below(4) == 0) {
                String body = generated(in, depth - 1) + (in.below(2) == 0 ? "|" + generated(in, depth - 1) : "");
                regex.append(in.oneOf("(", "(", "(?:"))
                        .append(body)
                        .append(")")
                        .append(in.oneOf("", "", "?", "+", "*", "+?", "{2}"));
            } else {
                regex.append(in.oneOf(ATOMS)).append(in.oneOf(COUNTS));
            }
        }
        return regex.toString();
    }
}
