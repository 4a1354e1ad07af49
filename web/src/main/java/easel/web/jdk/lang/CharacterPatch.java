package easel.web.jdk.lang;

/** Takes Unicode from the browser. TeaVM's tables are large, and it leaves out some of the properties. */
final class CharacterPatch {
    private static final int ASCII = 128;

    /** The distance from an ASCII character to its full-width form. */
    private static final int FULL_WIDTH = 0xFEE0;

    private CharacterPatch() {}

    public static int getType(int codePoint) {
        return Unicode.category(codePoint);
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint >= 0 && codePoint <= Character.MAX_VALUE;
    }

    public static boolean isDigit(int c) {
        return c < ASCII ? c >= '0' && c <= '9' : Letters.decimalValue(c) >= 0;
    }

    public static boolean isLowerCase(int c) {
        return c < ASCII ? c >= 'a' && c <= 'z' : Letters.has("Lowercase", c);
    }

    public static boolean isUpperCase(int c) {
        return c < ASCII ? c >= 'A' && c <= 'Z' : Letters.has("Uppercase", c);
    }

    public static boolean isAlphabetic(int c) {
        return c < ASCII ? isLowerCase(c) || isUpperCase(c) : Letters.has("Alphabetic", c);
    }

    public static boolean isWhitespace(int c) {
        if (c < ASCII) {
            return (c >= '\t' && c <= '\r') || (c >= 0x1C && c <= ' ');
        }
        boolean noBreak = c == 0xA0 || c == 0x2007 || c == 0x202F;
        return !noBreak && Letters.has("Z", c);
    }

    public static int toLowerCase(int c) {
        return c >= ASCII ? Letters.lowerCase(c) : c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    }

    public static int toUpperCase(int c) {
        return c >= ASCII ? Letters.upperCase(c) : c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
    }

    public static int digit(int codePoint, int radix) {
        int c = codePoint >= '0' + FULL_WIDTH && codePoint <= 'z' + FULL_WIDTH ? codePoint - FULL_WIDTH : codePoint;
        int value = -1;
        if (c >= ASCII) {
            value = Letters.decimalValue(c);
        } else if (c >= '0' && c <= '9') {
            value = c - '0';
        } else if (c >= 'a' && c <= 'z') {
            value = c - 'a' + 10;
        } else if (c >= 'A' && c <= 'Z') {
            value = c - 'A' + 10;
        }
        return value < radix && radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX ? value : -1;
    }

    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }
}
