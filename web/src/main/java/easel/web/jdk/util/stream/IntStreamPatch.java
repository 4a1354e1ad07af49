package easel.web.jdk.util.stream;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Starts Easel's streams in place of TeaVM's. */
interface IntStreamPatch {
    static IntStream.Builder builder() {
        return new IntPipeline.Builder();
    }

    static IntStream empty() {
        return builder().build();
    }

    static IntStream of(int only) {
        return builder().add(only).build();
    }

    static IntStream of(int[] values) {
        return Arrays.stream(values);
    }

    static IntStream iterate(int seed, IntUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static IntStream iterate(int seed, IntPredicate test, IntUnaryOperator next) {
        return new IntPipeline(Sources.iterate(seed, test::test, next::applyAsInt));
    }

    static IntStream generate(IntSupplier supplier) {
        return new IntPipeline(Sources.generate(supplier::getAsInt));
    }

    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(Sources.concat(first, second));
    }

    static IntStream range(int first, int end) {
        return new IntPipeline(Sources.range(first, end, false));
    }

    static IntStream rangeClosed(int first, int last) {
        return new IntPipeline(Sources.range(first, last, true));
    }
}
