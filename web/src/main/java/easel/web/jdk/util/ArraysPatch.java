package easel.web.jdk.util;

import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leads to {@link RunSort} and to Easel's streams. */
final class ArraysPatch {
    private ArraysPatch() {}

    public static <T> void sort(T[] array, @Nullable Comparator<? super T> order) {
        sort(array, 0, array.length, order);
    }

    @SuppressWarnings("unchecked")
    public static <T> void sort(T[] array, int from, int to, @Nullable Comparator<? super T> order) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        checkInBounds(array.length, from, to);
        RunSort.sort(array, from, to, order == null ? (Comparator<T>) Comparator.naturalOrder() : order);
    }

    static void checkInBounds(int length, int from, int to) {
        if (from < 0 || to < from || to > length) {
            throw new ArrayIndexOutOfBoundsException(
                    "Range [" + from + ", " + to + ") out of bounds for length " + length);
        }
    }

    private static IntStream indices(int length, int from, int to) {
        checkInBounds(length, from, to);
        return IntStream.range(from, to);
    }

    public static <T> Stream<T> stream(T[] array) {
        return stream(array, 0, array.length);
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return indices(array.length, from, to).mapToObj(i -> array[i]);
    }

    public static IntStream stream(int[] array) {
        return stream(array, 0, array.length);
    }

    public static IntStream stream(int[] array, int from, int to) {
        return indices(array.length, from, to).map(i -> array[i]);
    }

    public static LongStream stream(long[] array) {
        return stream(array, 0, array.length);
    }

    public static LongStream stream(long[] array, int from, int to) {
        return indices(array.length, from, to).mapToLong(i -> array[i]);
    }

    public static DoubleStream stream(double[] array) {
        return stream(array, 0, array.length);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        return indices(array.length, from, to).mapToDouble(i -> array[i]);
    }
}
