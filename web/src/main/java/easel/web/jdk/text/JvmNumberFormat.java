package easel.web.jdk.text;

import java.math.RoundingMode;
import java.text.FieldPosition;
import java.text.Format;
import java.text.ParseException;
import java.text.ParsePosition;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings that number formats share, and the usual formats of a locale. */
@SuppressWarnings("JdkObsolete") // Format's methods take a StringBuffer.
abstract class JvmNumberFormat extends Format {
    private static final long serialVersionUID = 1;

    int leastWhole = 1;
    int mostWhole = 40;
    int leastDecimals;
    int mostDecimals = 3;
    boolean grouped = true;
    boolean parsesWholeOnly;
    RoundingMode rounding = RoundingMode.HALF_EVEN;

    public static JvmNumberFormat getInstance() {
        return getNumberInstance();
    }

    public static JvmNumberFormat getInstance(Locale locale) {
        return getNumberInstance(locale);
    }

    public static JvmNumberFormat getNumberInstance() {
        return getNumberInstance(Locale.getDefault());
    }

    public static JvmNumberFormat getNumberInstance(Locale locale) {
        return of("#,##0.###", locale);
    }

    public static JvmNumberFormat getIntegerInstance() {
        return getIntegerInstance(Locale.getDefault());
    }

    public static JvmNumberFormat getIntegerInstance(Locale locale) {
        JvmNumberFormat format = of("#,##0", locale);
        format.parsesWholeOnly = true;
        return format;
    }

    public static JvmNumberFormat getPercentInstance() {
        return getPercentInstance(Locale.getDefault());
    }

    public static JvmNumberFormat getPercentInstance(Locale locale) {
        boolean spaced =
                locale.getLanguage().equals("de") || locale.getLanguage().equals("fr");
        return of(spaced ? "#,##0" + Separators.NO_BREAK_SPACE + "%" : "#,##0%", locale);
    }

    /** For MessageFormat, which always reaches it. A scene that calls it is refused, as only dollars are known here. */
    public static JvmNumberFormat getCurrencyInstance(Locale locale) {
        return of("$#,##0.00", locale);
    }

    private static JvmNumberFormat of(String pattern, Locale locale) {
        return new JvmDecimalFormat(pattern, new JvmDecimalFormatSymbols(locale));
    }

    public abstract StringBuffer format(double number, StringBuffer out, FieldPosition field);

    public abstract StringBuffer format(long number, StringBuffer out, FieldPosition field);

    public abstract @Nullable Number parse(String text, ParsePosition position);

    public final String format(double number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public final String format(long number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    @Override
    public StringBuffer format(Object value, StringBuffer out, FieldPosition field) {
        if (!(value instanceof Number number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        return number instanceof Long
                ? format(number.longValue(), out, field)
                : format(number.doubleValue(), out, field);
    }

    public Number parse(String text) throws ParseException {
        Number number = parse(text, new ParsePosition(0));
        if (number == null) {
            throw new ParseException("Unparseable number: \"" + text + "\"", 0);
        }
        return number;
    }

    @Override
    public final @Nullable Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public int getMinimumIntegerDigits() {
        return leastWhole;
    }

    public void setMinimumIntegerDigits(int count) {
        leastWhole = Math.max(0, count);
        mostWhole = Math.max(mostWhole, leastWhole);
    }

    public int getMaximumIntegerDigits() {
        return mostWhole;
    }

    public void setMaximumIntegerDigits(int count) {
        mostWhole = Math.max(0, count);
        leastWhole = Math.min(leastWhole, mostWhole);
    }

    public int getMinimumFractionDigits() {
        return leastDecimals;
    }

    public void setMinimumFractionDigits(int count) {
        leastDecimals = Math.max(0, count);
        mostDecimals = Math.max(mostDecimals, leastDecimals);
    }

    public int getMaximumFractionDigits() {
        return mostDecimals;
    }

    public void setMaximumFractionDigits(int count) {
        mostDecimals = Math.max(0, count);
        leastDecimals = Math.min(leastDecimals, mostDecimals);
    }

    public boolean isGroupingUsed() {
        return grouped;
    }

    public void setGroupingUsed(boolean used) {
        grouped = used;
    }

    public boolean isParseIntegerOnly() {
        return parsesWholeOnly;
    }

    public void setParseIntegerOnly(boolean only) {
        parsesWholeOnly = only;
    }

    public RoundingMode getRoundingMode() {
        return rounding;
    }

    public void setRoundingMode(RoundingMode mode) {
        rounding = Objects.requireNonNull(mode);
    }
}
