package easel.web.jdk.util.stream;

import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Starts Easel's streams in place of TeaVM's. */
interface LongStreamPatch {
    static LongStream.Builder builder() {
        return new LongPipeline.Builder();
    }

    static LongStream empty() {
        return builder().build();
    }

    static LongStream of(long only) {
        return builder().add(only).build();
    }

    static LongStream of(long[] values) {
        return Arrays.stream(values);
    }

    static LongStream iterate(long seed, LongUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static LongStream iterate(long seed, LongPredicate test, LongUnaryOperator next) {
        return new LongPipeline(Sources.iterate(seed, test::test, next::applyAsLong));
    }

    static LongStream generate(LongSupplier supplier) {
        return new LongPipeline(Sources.generate(supplier::getAsLong));
    }

    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(Sources.concat(first, second));
    }

    static LongStream range(long first, long end) {
        return new LongPipeline(Sources.range(first, end, false));
    }

    static LongStream rangeClosed(long first, long last) {
        return new LongPipeline(Sources.range(first, last, true));
    }
}
