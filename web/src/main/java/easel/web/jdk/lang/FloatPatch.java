package easel.web.jdk.lang;

/** Parsing and writing. */
final class FloatPatch {
    private FloatPatch() {}

    public static float parseFloat(String text) {
        return (float) DecimalParser.parse(text, true);
    }

    public static String toString(float value) {
        return NumberText.of(value);
    }
}
