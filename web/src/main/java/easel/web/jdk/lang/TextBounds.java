package easel.web.jdk.lang;

/** Validates places in a string or a builder, and gives the place and the length if one is bad. */
final class TextBounds {
    private TextBounds() {}

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw badIndex(index, length);
        }
    }

    static void checkRange(int begin, int end, int length) {
        if (begin < 0 || begin > end || end > length) {
            throw new StringIndexOutOfBoundsException(
                    "Range [" + begin + ", " + end + ") out of bounds for length " + length);
        }
    }

    static StringIndexOutOfBoundsException badIndex(int index, int length) {
        return new StringIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }
}
