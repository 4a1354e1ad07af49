package easel.web.jdk.text;

import java.util.Locale;

/** The separators of a number format. TeaVM's class brings the data of every currency with it. */
class JvmDecimalFormatSymbols {
    private char decimal;
    private char grouping;

    JvmDecimalFormatSymbols() {
        this(Locale.getDefault());
    }

    JvmDecimalFormatSymbols(Locale locale) {
        decimal = Separators.decimal(locale);
        grouping = Separators.grouping(locale);
    }

    public static JvmDecimalFormatSymbols getInstance() {
        return new JvmDecimalFormatSymbols();
    }

    public static JvmDecimalFormatSymbols getInstance(Locale locale) {
        return new JvmDecimalFormatSymbols(locale);
    }

    public char getDecimalSeparator() {
        return decimal;
    }

    public void setDecimalSeparator(char separator) {
        decimal = separator;
    }

    public char getGroupingSeparator() {
        return grouping;
    }

    public void setGroupingSeparator(char separator) {
        grouping = separator;
    }

    JvmDecimalFormatSymbols copy() {
        JvmDecimalFormatSymbols copy = new JvmDecimalFormatSymbols();
        copy.decimal = decimal;
        copy.grouping = grouping;
        return copy;
    }
}
