package easel.web.jdk.util.stream;

import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** Starts Easel's streams in place of TeaVM's. */
interface DoubleStreamPatch {
    static DoubleStream.Builder builder() {
        return new DoublePipeline.Builder();
    }

    static DoubleStream empty() {
        return builder().build();
    }

    static DoubleStream of(double only) {
        return builder().add(only).build();
    }

    static DoubleStream of(double[] values) {
        return Arrays.stream(values);
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static DoubleStream iterate(double seed, DoublePredicate test, DoubleUnaryOperator next) {
        return new DoublePipeline(Sources.iterate(seed, test::test, next::applyAsDouble));
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        return new DoublePipeline(Sources.generate(supplier::getAsDouble));
    }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(Sources.concat(first, second));
    }
}
