package easel.web.jdk.util.stream;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts Easel's streams in place of TeaVM's. */
interface StreamPatch {
    static <T> Stream.Builder<T> builder() {
        return new Stage.Builder<>();
    }

    static <T> Stream<T> empty() {
        return Stream.<T>builder().build();
    }

    static <T> Stream<T> of(T only) {
        return Stream.<T>builder().add(only).build();
    }

    static <T> Stream<T> of(T[] elements) {
        return Arrays.stream(elements);
    }

    static <T> Stream<T> ofNullable(@Nullable T only) {
        return only == null ? Stream.empty() : Stream.of(only);
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        return Sources.iterate(seed, element -> true, next);
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> test, UnaryOperator<T> next) {
        return Sources.iterate(seed, test, next);
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return Sources.generate(supplier);
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return Sources.concat(first, second);
    }
}
