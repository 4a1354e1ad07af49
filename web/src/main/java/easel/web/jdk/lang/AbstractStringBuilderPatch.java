package easel.web.jdk.lang;

import org.jspecify.annotations.Nullable;

/** For StringBuilder and StringBuffer: the text of numbers, and the validation of places, which TeaVM often leaves out. */
@SuppressWarnings("NullAway.Init") // The fields are the builder's own.
abstract class AbstractStringBuilderPatch {
    private char[] buffer;
    private int length;

    public abstract void ensureCapacity(int capacity);

    abstract AbstractStringBuilderPatch insert(int index, String text);

    private native void originalInsertSpace(int start, int end);

    private native AbstractStringBuilderPatch originalReverse();

    private native int originalIndexOf(String part, int from);

    AbstractStringBuilderPatch insert(int index, int value, int radix) {
        return insert(index, NumberText.of(value, radix));
    }

    AbstractStringBuilderPatch insert(int index, long value, int radix) {
        return insert(index, NumberText.of(value, radix));
    }

    AbstractStringBuilderPatch insert(int index, float value) {
        return insert(index, NumberText.of(value));
    }

    AbstractStringBuilderPatch insert(int index, double value) {
        return insert(index, NumberText.of(value));
    }

    AbstractStringBuilderPatch insert(int index, @Nullable CharSequence text) {
        return insert(index, String.valueOf(text));
    }

    AbstractStringBuilderPatch append(@Nullable CharSequence text) {
        return insert(length, text);
    }

    AbstractStringBuilderPatch appendCodePoint(int codePoint) {
        return insert(length, Character.toString(codePoint));
    }

    void insertSpace(int start, int end) {
        if (start < 0 || start > length) {
            throw TextBounds.badIndex(start, length);
        }
        originalInsertSpace(start, end);
    }

    public char charAt(int index) {
        TextBounds.checkIndex(index, length);
        return buffer[index];
    }

    public void setCharAt(int index, char letter) {
        TextBounds.checkIndex(index, length);
        buffer[index] = letter;
    }

    public AbstractStringBuilderPatch deleteCharAt(int index) {
        TextBounds.checkIndex(index, length);
        return delete(index, index + 1);
    }

    public AbstractStringBuilderPatch delete(int begin, int end) {
        int stop = Math.min(end, length);
        TextBounds.checkRange(begin, stop, length);
        System.arraycopy(buffer, stop, buffer, begin, length - stop);
        length -= stop - begin;
        return this;
    }

    public AbstractStringBuilderPatch replace(int begin, int end, String text) {
        return delete(begin, end).insert(begin, text);
    }

    public String substring(int begin, int end) {
        TextBounds.checkRange(begin, end, length);
        return new String(buffer, begin, end - begin);
    }

    public int indexOf(String part, int from) {
        return originalIndexOf(part, Math.max(0, Math.min(from, length)));
    }

    public void setLength(int newLength) {
        if (newLength < 0) {
            throw TextBounds.badIndex(newLength, length);
        }
        ensureCapacity(newLength);
        while (length < newLength) {
            buffer[length++] = 0;
        }
        length = newLength;
    }

    /** The two halves of a character such as an emoji keep their order. */
    public AbstractStringBuilderPatch reverse() {
        originalReverse();
        int i = 1;
        while (i < length) {
            char high = buffer[i];
            if (Character.isSurrogatePair(high, buffer[i - 1])) {
                buffer[i] = buffer[i - 1];
                buffer[i - 1] = high;
                i++;
            }
            i++;
        }
        return this;
    }
}
