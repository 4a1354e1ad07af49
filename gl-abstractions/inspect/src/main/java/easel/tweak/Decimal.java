package easel.tweak;

import java.util.Arrays;

/** Numbers as text. {@code Double.parseDouble} would bring long arithmetic and its tables into a published page. */
final class Decimal {
    private static final int MOST_NUMBERS = 8;

    private Decimal() {}

    static boolean fitsFloat(double value) {
        return Math.abs(value) < 3.4028235677e38;
    }

    /** The nearest float, in as few digits as read back as that float. */
    static String format(double value) {
        String text = Float.toString((float) value);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** Numbers such as {@code -1.5e3} or {@code 2f}, apart by commas or spaces. There are none if it holds more. */
    static double[] parse(String text) {
        double[] numbers = new double[MOST_NUMBERS];
        int count = 0;
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || " \t,()".indexOf(text.charAt(end)) >= 0) {
                if (end > start) {
                    double number = number(text, start, text.charAt(end - 1) == 'f' ? end - 1 : end);
                    if (Double.isNaN(number) || count == MOST_NUMBERS) {
                        return new double[0];
                    }
                    numbers[count++] = number;
                }
                start = end + 1;
            }
        }
        return Arrays.copyOf(numbers, count);
    }

    /** The number in a part of a text, or NaN. */
    static double number(String text, int start, int end) {
        double digits = 0;
        double exponent = 0;
        double sign = 1;
        boolean any = false;
        boolean afterPoint = false;
        for (int at = start; at < end; at++) {
            char next = text.charAt(at);
            if (next >= '0' && next <= '9') {
                digits = 10 * digits + (next - '0');
                exponent -= afterPoint ? 1 : 0;
                any = true;
            } else if (next == '.' && !afterPoint) {
                afterPoint = true;
            } else if (at == start && (next == '-' || next == '+')) {
                sign = next == '-' ? -1 : 1;
            } else if ((next == 'e' || next == 'E') && end - at <= 5) {
                exponent += number(text, at + 1, end);
                break;
            } else {
                return Double.NaN;
            }
        }
        double scale = Math.pow(10, Math.abs(exponent));
        return any ? sign * (exponent < 0 ? digits / scale : digits * scale) : Double.NaN;
    }
}
