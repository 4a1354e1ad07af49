package easel.web.jdk.lang;

/** Parsing and writing. */
final class DoublePatch {
    private DoublePatch() {}

    public static double parseDouble(String text) {
        return DecimalParser.parse(text, false);
    }

    public static String toString(double value) {
        return NumberText.of(value);
    }
}
