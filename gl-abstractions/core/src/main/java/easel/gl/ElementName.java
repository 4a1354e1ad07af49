package easel.gl;

/**
 * A uniform's name split from its final index: {@code weights[2]} is element 2 of {@code weights}.
 *
 * @param array the name without that index
 * @param element the index; 0 if there is none, and negative if it is no plain number
 * @param indexed whether there is one
 * @hidden
 */
public record ElementName(String array, int element, boolean indexed) {
    /** Splits a name. */
    public static ElementName parse(String name) {
        int bracket = name.endsWith("]") ? name.lastIndexOf('[') : -1;
        return bracket < 0
                ? new ElementName(name, 0, false)
                : new ElementName(
                        name.substring(0, bracket), decimal(name.substring(bracket + 1, name.length() - 1)), true);
    }

    /** A small decimal number, or -2 for anything else. {@link Integer#parseInt} would bring Unicode's tables along. */
    public static int decimal(String digits) {
        int value =
                digits.isEmpty() || digits.length() > 6 || (digits.length() > 1 && digits.charAt(0) == '0') ? -2 : 0;
        for (int i = 0; i < digits.length() && value >= 0; i++) {
            int digit = digits.charAt(i) - '0';
            value = digit >= 0 && digit <= 9 ? 10 * value + digit : -2;
        }
        return value;
    }

    /** Whether a variable has this element. Its {@code arrayLength} is 0 unless it is an array. */
    public boolean fits(int arrayLength) {
        return !indexed || (element >= 0 && element < arrayLength);
    }
}
