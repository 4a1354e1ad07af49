package easel.conformance.jvm;

import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.concurrent.Callable;

/** Character, String, StringBuilder, StringTokenizer and Scanner. */
final class TextCases {
    private static final String LETTERS = "aabAB ,\t\n\r\u00a0\u2003\u00df\u00e9\u00c9\u0131\u001f";
    private static final List<String> TOKENS = List.of(
            " ",
            " ",
            " ",
            "\n",
            "\r\n",
            "\t",
            "1",
            "25",
            "-",
            "+",
            ".5",
            ".",
            ",000",
            "e3",
            "f",
            "v",
            "true",
            "NaN",
            "99999999999",
            "\u00e9");

    private TextCases() {}

    /** Blocks that no recent version of Unicode has changed: Latin, Greek, punctuation, full-width forms and Deseret. */
    static void character(int n, Transcript out) {
        int c = n < 0x180
                ? n
                : n < 0x1d0
                        ? n + 0x210
                        : n < 0x230 ? n + 0x1e30 : n < 0x290 ? n + 0xfcd0 : n < 0x310 ? n + 0x1cf0 : n + 0x100f0;
        out.add(
                "character " + c,
                () -> List.of(
                        Character.getType(c),
                        Character.isDigit(c),
                        Character.isLetter(c),
                        Character.isLetterOrDigit(c),
                        Character.isAlphabetic(c),
                        Character.isUpperCase(c),
                        Character.isLowerCase(c),
                        Character.isWhitespace(c),
                        Character.isSpaceChar(c),
                        Character.toUpperCase(c),
                        Character.toLowerCase(c),
                        Character.digit(c, 16),
                        Character.isBmpCodePoint(c),
                        Character.toString(c),
                        Character.toString(c).toUpperCase()));
        out.add("numeric value " + n, () -> Character.getNumericValue((char) (n % 128)));
    }

    static void strings(Inputs in, Transcript out) {
        String a = in.text(LETTERS, 7) + in.oneOf("", "", "\ud83d\ude00");
        String b = in.oneOf(in.text(LETTERS, 2), a.toUpperCase(), a.substring(a.length() / 2));
        int i = in.between(-1, 9);
        int j = in.between(-1, 9);
        char c = LETTERS.charAt(in.below(LETTERS.length()));
        String of = " '" + a + "' '" + b + "' " + i + " " + j;
        out.add("charAt" + of, () -> a.charAt(i));
        out.add("codePointAt" + of, () -> a.codePointAt(i) + " " + a.codePointBefore(i));
        out.add("substring" + of, () -> a.substring(i, j));
        out.add("rest" + of, () -> a.substring(i));
        out.add(
                "search" + of,
                () -> List.of(
                        a.indexOf(b),
                        a.indexOf(b, i),
                        a.lastIndexOf(b),
                        a.lastIndexOf(b, i),
                        a.indexOf(c, i),
                        a.lastIndexOf(c, i),
                        a.contains(b),
                        a.startsWith(b, i),
                        a.endsWith(b),
                        a.indexOf(-1)));
        out.add(
                "compare" + of,
                () -> List.of(
                        a.compareTo(b),
                        Integer.signum(a.compareToIgnoreCase(b)),
                        a.equalsIgnoreCase(b),
                        a.hashCode(),
                        a.regionMatches(true, i, b, 0, j),
                        a.regionMatches(i, b, 0, j),
                        a.contentEquals(b)));
        out.add("trim" + of, () -> List.of(a.trim(), a.strip(), a.stripLeading(), a.stripTrailing(), b.isBlank()));
        out.add("case" + of, () -> List.of(a.toUpperCase(), a.toLowerCase(), a.toUpperCase(Locale.ROOT)));
        out.add(
                "replace" + of,
                () -> List.of(a.replace(b, "<>"), a.replace(c, '_'), a.concat(b), String.join(b, a, null, a)));
        out.add("repeat" + of, () -> b.repeat(i));
        out.add(
                "lines" + of,
                () -> a.lines().toList() + " " + a.chars().sum() + " "
                        + a.codePoints().count());
        out.add(
                "bytes" + of,
                () -> Arrays.toString(a.getBytes(StandardCharsets.UTF_8))
                        + Arrays.toString(a.getBytes(StandardCharsets.ISO_8859_1))
                        + Arrays.toString(a.getBytes(StandardCharsets.UTF_16)));
        out.add(
                "decoded" + of,
                () -> new String(a.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8)
                        + new String(a.getBytes(StandardCharsets.UTF_8), StandardCharsets.US_ASCII));
        out.add(
                "Latin-1 as UTF-8" + of,
                () -> new String(a.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
        out.add("tokens" + of, () -> {
            StringTokenizer tokens = new StringTokenizer(a, " ,", i < 3);
            return tokens.countTokens() + tokens.nextToken() + tokens.hasMoreTokens() + tokens.nextToken("a");
        });
    }

    static void builders(Inputs in, Transcript out) {
        StringBuilder text = new StringBuilder(in.text("abc", 6));
        for (int step = 0; step < 12; step++) {
            int i = in.between(-1, 9);
            int j = in.between(-1, 12);
            String part = in.oneOf(in.text("abc", 3), "\ud83d\ude00");
            List<Callable<?>> steps = List.of(
                    () -> text.append(part).append(i).append((CharSequence) null),
                    () -> text.insert(i, part),
                    () -> text.insert(i, 'x').insert(j, 2.5f),
                    () -> text.insert(i, -7L),
                    () -> text.delete(i, j),
                    () -> text.deleteCharAt(i),
                    () -> text.replace(i, j, part),
                    () -> text.reverse(),
                    () -> text.charAt(i),
                    () -> text.substring(i, j),
                    () -> text.indexOf(part, i) + " " + text.lastIndexOf(part, j),
                    () -> text.append(part, i, j).appendCodePoint(0x1f600),
                    () -> {
                        text.setLength(j);
                        text.setCharAt(i, '!');
                        return text;
                    });
            int chosen = in.below(steps.size());
            out.add("step " + chosen + " on '" + text + "' " + i + " " + j + " " + part, steps.get(chosen));
        }
    }

    static void scanners(Inputs in, Transcript out) {
        String text = in.words(TOKENS, 16);
        Scanner scanner = in.oneOf(
                new Scanner(text),
                new Scanner(new StringReader(text)),
                new Scanner(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "UTF-8"));
        scanner.useLocale(in.oneOf(Locale.US, Locale.ROOT, Locale.GERMANY));
        if (in.below(4) == 0) {
            scanner.useDelimiter(in.oneOf("\\s+", "[\\s,]+", "\\A", "\\R", ""));
        }
        List<Callable<?>> steps = List.of(
                scanner::next,
                scanner::nextInt,
                scanner::nextLong,
                scanner::nextFloat,
                scanner::nextDouble,
                scanner::nextBoolean,
                scanner::nextLine,
                scanner::hasNext,
                scanner::hasNextInt,
                scanner::hasNextFloat,
                scanner::hasNextLine);
        for (int step = 0; step < 10; step++) {
            int chosen = in.below(steps.size());
            out.add("step " + chosen + " on '" + text + "'", steps.get(chosen));
        }
    }
}
