package easel.web.jdk.util.stream;

import java.util.Spliterator;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Starts Easel's streams in place of TeaVM's. */
final class JvmStreamSupport {
    private JvmStreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        return parallel ? Sources.of(source).parallel() : Sources.of(source);
    }

    public static <T> Stream<T> stream(
            Supplier<? extends Spliterator<T>> source, int characteristics, boolean parallel) {
        return Stream.of(source).flatMap(supplier -> stream(supplier.get(), parallel));
    }

    public static IntStream intStream(Spliterator.OfInt source, boolean parallel) {
        return stream(source, parallel).mapToInt(value -> value);
    }

    public static LongStream longStream(Spliterator.OfLong source, boolean parallel) {
        return stream(source, parallel).mapToLong(value -> value);
    }

    public static DoubleStream doubleStream(Spliterator.OfDouble source, boolean parallel) {
        return stream(source, parallel).mapToDouble(value -> value);
    }
}
