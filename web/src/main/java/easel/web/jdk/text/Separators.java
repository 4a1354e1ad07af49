package easel.web.jdk.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How numbers are written in the locales that {@link Locale} has constants for. A page can make no others. */
public final class Separators {
    static final char NO_BREAK_SPACE = 0xA0;
    private static final char NARROW_NO_BREAK_SPACE = 0x202F;

    private Separators() {}

    /** What stands before the fraction. */
    public static char decimal(@Nullable Locale locale) {
        return grouping(locale) == ',' ? '.' : ',';
    }

    /** What stands between thousands. */
    public static char grouping(@Nullable Locale locale) {
        if (locale == null) {
            return ',';
        }
        if (locale.getLanguage().equals("fr")) {
            return locale.getCountry().equals("CA") ? NO_BREAK_SPACE : NARROW_NO_BREAK_SPACE;
        }
        return locale.getLanguage().equals("de") || locale.getLanguage().equals("it") ? '.' : ',';
    }

    /** Puts a separator between each two groups of digits, counted from the right. */
    public static String group(String digits, int groupSize, char separator) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            if (i > 0 && (digits.length() - i) % groupSize == 0) {
                text.append(separator);
            }
            text.append(digits.charAt(i));
        }
        return text.toString();
    }
}
