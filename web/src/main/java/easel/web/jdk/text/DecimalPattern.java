package easel.web.jdk.text;

/** One half of a DecimalFormat's pattern, such as {@code "#,##0.0 ms"}: a prefix, the places of digits, and a suffix. */
final class DecimalPattern {
    private static final char PER_MILLE = 0x2030;
    private static final char CURRENCY = 0xA4;

    final String prefix;
    final String suffix;

    /** The signs before and after the point, without commas. */
    final String whole;

    final String decimals;
    final boolean hasPoint;
    final int groupSize;

    /** Zero if there is no exponent. */
    final int exponentDigits;

    /** The power of ten that a percent or per mille sign asks for. */
    int scale;

    /** Where this half ends, after its semicolon. */
    int end;

    private final String pattern;

    DecimalPattern(String pattern, int begin) {
        this.pattern = pattern;
        end = begin;
        prefix = readText("#0,.;");
        String grouped = read("#0,");
        whole = grouped.replace(",", "");
        groupSize = grouped.contains(",") ? grouped.length() - 1 - grouped.lastIndexOf(',') : 0;
        String points = read(".");
        hasPoint = !points.isEmpty();
        decimals = read("#0");
        boolean scientific = pattern.startsWith("E", end);
        end += scientific ? 1 : 0;
        exponentDigits = read("0").length();
        suffix = readText("#0,.;");
        if (points.length() > 1
                || grouped.endsWith(",")
                || whole.contains("0#")
                || decimals.contains("#0")
                || (scientific && exponentDigits == 0)
                || (begin == 0 && (whole + decimals).isEmpty() && (scientific || end < pattern.length()))
                || (end < pattern.length() && pattern.charAt(end) != ';')) {
            throw malformed();
        }
        end++;
    }

    static int zerosIn(String signs) {
        return signs.replace("#", "").length();
    }

    private String read(String signs) {
        int begin = end;
        while (end < pattern.length() && signs.indexOf(pattern.charAt(end)) >= 0) {
            end++;
        }
        return pattern.substring(begin, end);
    }

    private String readText(String stops) {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        while (end < pattern.length() && (quoted || stops.indexOf(pattern.charAt(end)) < 0)) {
            char letter = pattern.charAt(end++);
            if (letter == '\'' && pattern.startsWith("'", end)) {
                text.append(pattern.charAt(end++));
            } else if (letter == '\'') {
                quoted = !quoted;
            } else {
                if (!quoted && (letter == '%' || letter == PER_MILLE)) {
                    if (scale != 0) {
                        throw malformed();
                    }
                    scale = letter == '%' ? 2 : 3;
                }
                text.append(!quoted && letter == CURRENCY ? '$' : letter);
            }
        }
        if (quoted) {
            throw malformed();
        }
        return text.toString();
    }

    private IllegalArgumentException malformed() {
        return new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
    }
}
