package easel.web.jdk.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.FieldPosition;
import java.text.ParsePosition;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Writes and reads numbers by a pattern, such as {@code "#,##0.00"} or {@code "0.###E0"}. */
@SuppressWarnings("NullAway.Init") // Each constructor applies a pattern.
class JvmDecimalFormat extends JvmNumberFormat {
    private static final long serialVersionUID = 1;
    private static final String INFINITY = "\u221e";

    /** No double has more digits after its point. */
    private static final int MOST_DECIMALS = 340;

    private JvmDecimalFormatSymbols symbols;
    private String pattern;
    private String positivePrefix;
    private String positiveSuffix;
    private String negativePrefix;
    private String negativeSuffix;
    private int groupSize;
    private int exponentDigits;
    private int scale;
    private boolean alwaysPoint;

    JvmDecimalFormat() {
        this("#,##0.###");
    }

    JvmDecimalFormat(String pattern) {
        this(pattern, new JvmDecimalFormatSymbols());
    }

    JvmDecimalFormat(String pattern, JvmDecimalFormatSymbols symbols) {
        this.symbols = symbols.copy();
        applyPattern(pattern);
    }

    public final void applyPattern(String pattern) {
        DecimalPattern positive = new DecimalPattern(pattern, 0);
        DecimalPattern negative =
                positive.end < pattern.length() ? new DecimalPattern(pattern, positive.end) : positive;
        this.pattern = pattern;
        positivePrefix = positive.prefix;
        positiveSuffix = positive.suffix;
        boolean alike = negative.prefix.equals(positivePrefix) && negative.suffix.equals(positiveSuffix);
        negativePrefix = alike ? "-" + positivePrefix : negative.prefix;
        negativeSuffix = negative.suffix;
        groupSize = pattern.isEmpty() ? 3 : positive.groupSize;
        grouped = groupSize > 0;
        exponentDigits = positive.exponentDigits;
        scale = positive.scale;
        leastWhole = DecimalPattern.zerosIn(positive.whole);
        mostWhole = exponentDigits > 0 ? positive.whole.length() : Integer.MAX_VALUE;
        leastDecimals = DecimalPattern.zerosIn(positive.decimals);
        mostDecimals = pattern.isEmpty() ? Integer.MAX_VALUE : positive.decimals.length();
        alwaysPoint = positive.hasPoint && (positive.whole.isEmpty() || positive.decimals.isEmpty());
        // In "#.##" and ".##", the sign next to the point counts as a 0.
        if (positive.hasPoint && leastWhole + leastDecimals == 0) {
            leastWhole = Math.min(1, positive.whole.length());
            leastDecimals = Math.min(1 - leastWhole, mostDecimals);
        }
    }

    @Override
    public StringBuffer format(double number, StringBuffer out, FieldPosition field) {
        if (Double.isNaN(number)) {
            return out.append("NaN");
        }
        boolean negative = number < 0 || 1 / number < 0;
        double size = Math.abs(number) * Math.pow(10, scale);
        return out.append(signed(
                negative,
                Double.isInfinite(size)
                        ? INFINITY
                        : unsigned(Digits.of(Double.toString(size)), Digits.of(exactly(size)), negative)));
    }

    @Override
    public StringBuffer format(long number, StringBuffer out, FieldPosition field) {
        return out.append(formatExact(Long.toString(number)));
    }

    @Override
    public StringBuffer format(Object value, StringBuffer out, FieldPosition field) {
        return value instanceof BigDecimal || value instanceof BigInteger
                ? out.append(formatExact(value.toString()))
                : super.format(value, out, field);
    }

    private String formatExact(String number) {
        Digits digits = Digits.of(number).timesTenTo(scale);
        return signed(number.startsWith("-"), unsigned(digits, digits, number.startsWith("-")));
    }

    private String signed(boolean negative, String size) {
        return negative ? negativePrefix + size + negativeSuffix : positivePrefix + size + positiveSuffix;
    }

    private String unsigned(Digits digits, Digits exact, boolean negative) {
        int decimals = Math.min(mostDecimals, MOST_DECIMALS);
        int places = decimals + (exponentDigits > 0 ? Math.min(mostWhole, MOST_DECIMALS) : digits.point());
        Digits rounded = places < digits.count() && !digits.isZero()
                ? digits.cut(places, roundsUp(digits, exact, places, negative))
                : digits;
        return exponentDigits > 0 ? scientific(rounded) : plain(rounded);
    }

    /** Only where the shortest digits end on a half do the exact ones count: 0.15 is a little less than it seems. */
    private boolean roundsUp(Digits digits, Digits exact, int places, boolean negative) {
        Digits deciding = digits.at(places) == '5' && digits.count() == places + 1 ? exact : digits;
        boolean half = deciding.at(places) == '5' && deciding.count() == places + 1;
        boolean halfOrMore = deciding.at(places) >= '5';
        return switch (rounding) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> !negative;
            case FLOOR -> negative;
            case HALF_UP -> halfOrMore;
            case HALF_DOWN -> halfOrMore && !half;
            case HALF_EVEN -> half ? digits.at(places - 1) % 2 == 1 : halfOrMore;
            case UNNECESSARY -> throw new ArithmeticException("The number needs rounding, which is set to UNNECESSARY");
        };
    }

    private String plain(Digits digits) {
        int point = digits.point();
        String whole = digits.between(point - Math.min(Math.max(point, leastWhole), mostWhole), point);
        String decimals = digits.between(point, Math.max(digits.count(), point + leastDecimals));
        if (whole.isEmpty() && decimals.isEmpty()) {
            whole = "0";
        }
        return (grouped && groupSize > 0 ? Separators.group(whole, groupSize, symbols.getGroupingSeparator()) : whole)
                + fraction(decimals);
    }

    private String scientific(Digits digits) {
        // With "##0.#E0", the exponent is a multiple of three.
        boolean engineering = mostWhole > 1 && mostWhole > leastWhole;
        int wholeCount =
                !engineering ? leastWhole : digits.isZero() ? 1 : Math.floorMod(digits.point() - 1, mostWhole) + 1;
        int count = Math.max(digits.count(), Math.max(leastWhole + leastDecimals, wholeCount));
        int exponent = digits.isZero() ? 0 : digits.point() - wholeCount;
        String size = Integer.toString(Math.abs(exponent));
        return digits.between(0, wholeCount)
                + fraction(digits.between(wholeCount, count))
                + (exponent < 0 ? "E-" : "E")
                + "0".repeat(Math.max(0, exponentDigits - size.length()))
                + size;
    }

    private String fraction(String decimals) {
        return decimals.isEmpty() && !alwaysPoint ? "" : symbols.getDecimalSeparator() + decimals;
    }

    /** Enough of a double's digits to tell it from any decimal of 17. The JVM takes a whole one for a little more. */
    @JSBody(params = "size", script = """
            return size.toExponential(60).replace("e", size % 1 == 0 && size < Math.pow(2, 63) ? "1E" : "E");""")
    private static native String exactly(double size);

    @Override
    public @Nullable Number parse(String text, ParsePosition position) {
        int begin = position.getIndex();
        if (text.startsWith("NaN", begin)) {
            position.setIndex(begin + "NaN".length());
            return Double.NaN;
        }
        boolean negativeFirst =
                negativePrefix.length() + negativeSuffix.length() > positivePrefix.length() + positiveSuffix.length();
        Number number = parse(text, position, negativeFirst);
        number = number != null ? number : parse(text, position, !negativeFirst);
        position.setErrorIndex(number == null ? begin : -1);
        return number;
    }

    private @Nullable Number parse(String text, ParsePosition position, boolean negative) {
        String prefix = negative ? negativePrefix : positivePrefix;
        String suffix = negative ? negativeSuffix : positiveSuffix;
        if (!text.startsWith(prefix, position.getIndex())) {
            return null;
        }
        int begin = position.getIndex() + prefix.length();
        String grouping = grouped ? String.valueOf(symbols.getGroupingSeparator()) : "";
        String point = parsesWholeOnly ? "" : String.valueOf(symbols.getDecimalSeparator());
        String written =
                text.startsWith(INFINITY, begin) ? INFINITY : numberAtStart(text.substring(begin), grouping, point);
        if (written.isEmpty() || !text.startsWith(suffix, begin + written.length())) {
            return null;
        }
        position.setIndex(begin + written.length() + suffix.length());
        String literal = (negative ? "-" : "")
                + written.replace(grouping, "")
                        .replace(symbols.getDecimalSeparator(), '.')
                        .replace(INFINITY, "Infinity");
        double value = Double.parseDouble(literal) / Math.pow(10, scale);
        if (value % 1 != 0 || Math.abs(value) >= 0x1p63 || (value == 0 && negative && !parsesWholeOnly)) {
            return value;
        }
        Digits digits = Digits.of(literal).timesTenTo(-scale);
        return Long.valueOf((negative ? "-0" : "0") + digits.between(0, digits.point()));
    }

    /** An empty separator matches nothing. */
    @JSBody(
            params = {"text", "grouping", "point"},
            script = """
            var whole = "([" + grouping + "]*\\\\d)+", dot = "[" + grouping + "]*[" + point + "]";
            var found = RegExp("^(" + whole + "(" + dot + "\\\\d*)?|" + dot + "\\\\d+)(E-?\\\\d+)?").exec(text);
            return found ? found[0] : "";""")
    private static native String numberAtStart(String text, String grouping, String point);

    /** For MessageFormat, which only applies it again. A scene that calls it is refused, as the JVM's is rewritten. */
    public String toPattern() {
        return pattern;
    }

    public JvmDecimalFormatSymbols getDecimalFormatSymbols() {
        return symbols.copy();
    }

    public void setDecimalFormatSymbols(JvmDecimalFormatSymbols symbols) {
        this.symbols = symbols.copy();
    }

    public void setPositivePrefix(String prefix) {
        positivePrefix = prefix;
    }

    public void setPositiveSuffix(String suffix) {
        positiveSuffix = suffix;
    }

    public void setNegativePrefix(String prefix) {
        negativePrefix = prefix;
    }

    public void setNegativeSuffix(String suffix) {
        negativeSuffix = suffix;
    }

    public void setGroupingSize(int size) {
        groupSize = size;
    }

    public void setDecimalSeparatorAlwaysShown(boolean shown) {
        alwaysPoint = shown;
    }
}
