package easel.web.jdk.util;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Gives the JVM's messages, and compares what TeaVM's overlooks. */
final class ObjectsPatch {
    private ObjectsPatch() {}

    public static <T> T requireNonNull(@Nullable T value) {
        if (value == null) {
            throw new NullPointerException();
        }
        return value;
    }

    public static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw outOfBounds("Index " + index, length);
        }
        return index;
    }

    public static int checkFromToIndex(int from, int to, int length) {
        if (from < 0 || from > to || to > length) {
            throw outOfBounds("Range [" + from + ", " + to + ")", length);
        }
        return from;
    }

    public static int checkFromIndexSize(int from, int size, int length) {
        if (from < 0 || size < 0 || size > length - from) {
            throw outOfBounds("Range [" + from + ", " + from + " + " + size + ")", length);
        }
        return from;
    }

    private static IndexOutOfBoundsException outOfBounds(String what, int length) {
        return new IndexOutOfBoundsException(what + " out of bounds for length " + length);
    }

    public static <T> int compare(T one, T other, Comparator<? super T> order) {
        return one == other ? 0 : order.compare(one, other);
    }

    public static boolean deepEquals(@Nullable Object one, @Nullable Object other) {
        return (one instanceof long[] first && other instanceof long[] second)
                ? Arrays.equals(first, second)
                : originalDeepEquals(one, other);
    }

    private static native boolean originalDeepEquals(@Nullable Object one, @Nullable Object other);
}
