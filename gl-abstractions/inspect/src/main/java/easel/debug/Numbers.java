package easel.debug;

/** Writes numbers for people, and alike on the JVM and in a browser, whose floats differ in their last digits. */
public final class Numbers {
    private static final int DIGITS = 5;

    private Numbers() {}

    /** At most five significant digits, with no trailing zeros: {@code 0.5}, {@code 1280}, {@code 1.5e-7}, {@code NaN}. */
    public static String brief(double value) {
        return brief(value, DIGITS);
    }

    /** With as many digits as it takes, up to nine, to tell a number from another. */
    public static String apart(double value, double other) {
        int digits = DIGITS;
        while (digits < 9 && value != other && brief(value, digits).equals(brief(other, digits))) {
            digits++;
        }
        return brief(value, digits);
    }

    private static String brief(double value, int most) {
        if (Double.isNaN(value) || Double.isInfinite(value)) {
            return Double.toString(value);
        }
        if (value == (int) value) {
            return Integer.toString((int) value);
        }
        int exponent = (int) Math.floor(Math.log10(Math.abs(value)));
        String digits = Integer.toString((int) (Math.abs(value) / Math.pow(10, exponent - most + 1) + 0.5));
        // Rounding can carry into one more digit.
        exponent += digits.length() - most;
        int end = digits.length();
        while (end > 1 && digits.charAt(end - 1) == '0') {
            end--;
        }
        return (value < 0 ? "-" : "") + placePoint(digits.substring(0, end), exponent);
    }

    private static String placePoint(String digits, int exponent) {
        if (exponent < -4 || exponent > 8) {
            return placePoint(digits, 0) + "e" + exponent;
        }
        if (exponent < 0) {
            return "0." + "0".repeat(-exponent - 1) + digits;
        }
        return digits.length() <= exponent + 1
                ? digits + "0".repeat(exponent + 1 - digits.length())
                : digits.substring(0, exponent + 1) + "." + digits.substring(exponent + 1);
    }
}
