package easel.web.jdk.util.stream;

import easel.web.jdk.util.CompensatedSum;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of doubles. */
final class DoublePipeline extends NumberPipeline<Double, DoubleStream> implements DoubleStream {
    DoublePipeline(Stage<Double> values) {
        super(values);
    }

    static final class Builder extends Sources.Gathered<Double> implements DoubleStream.Builder {
        @Override
        public void accept(double value) {
            gather(value);
        }

        @Override
        public DoubleStream build() {
            return new DoublePipeline(finish());
        }
    }

    @Override
    DoubleStream wrap(Stage<Double> next) {
        return new DoublePipeline(next);
    }

    private static OptionalDouble unbox(Optional<Double> value) {
        return value.isPresent() ? OptionalDouble.of(value.get()) : OptionalDouble.empty();
    }

    @Override
    public DoubleStream filter(DoublePredicate test) {
        return wrap(values.filter(test::test));
    }

    @Override
    public DoubleStream map(DoubleUnaryOperator function) {
        return wrap(values.map(function::applyAsDouble));
    }

    @Override
    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> function) {
        return values.map(function::apply);
    }

    @Override
    public IntStream mapToInt(DoubleToIntFunction function) {
        return values.mapToInt(function::applyAsInt);
    }

    @Override
    public LongStream mapToLong(DoubleToLongFunction function) {
        return values.mapToLong(function::applyAsLong);
    }

    @Override
    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> function) {
        return values.flatMapToDouble(function::apply);
    }

    @Override
    public DoubleStream peek(DoubleConsumer action) {
        return wrap(values.peek(action::accept));
    }

    @Override
    public DoubleStream takeWhile(DoublePredicate test) {
        return wrap(values.takeWhile(test::test));
    }

    @Override
    public DoubleStream dropWhile(DoublePredicate test) {
        return wrap(values.dropWhile(test::test));
    }

    @Override
    public void forEach(DoubleConsumer action) {
        values.forEach(action::accept);
    }

    @Override
    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    @Override
    public double[] toArray() {
        List<Double> all = values.all();
        double[] array = new double[all.size()];
        Arrays.setAll(array, all::get);
        return array;
    }

    @Override
    public double reduce(double identity, DoubleBinaryOperator operator) {
        return values.reduce(identity, operator::applyAsDouble);
    }

    @Override
    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        return unbox(values.reduce(operator::applyAsDouble));
    }

    @Override
    public <R> R collect(Supplier<R> maker, ObjDoubleConsumer<R> adder, BiConsumer<R, R> combiner) {
        return values.collect(maker, adder::accept, combiner);
    }

    @Override
    public double sum() {
        return collect(CompensatedSum::new, CompensatedSum::add, CompensatedSum::addAll)
                .total();
    }

    @Override
    public OptionalDouble min() {
        return reduce(Math::min);
    }

    @Override
    public OptionalDouble max() {
        return reduce(Math::max);
    }

    @Override
    public OptionalDouble average() {
        double[] all = toArray();
        return all.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Arrays.stream(all).sum() / all.length);
    }

    @Override
    public DoubleSummaryStatistics summaryStatistics() {
        return collect(DoubleSummaryStatistics::new, DoubleSummaryStatistics::accept, DoubleSummaryStatistics::combine);
    }

    @Override
    public boolean anyMatch(DoublePredicate test) {
        return values.anyMatch(test::test);
    }

    @Override
    public boolean allMatch(DoublePredicate test) {
        return values.allMatch(test::test);
    }

    @Override
    public boolean noneMatch(DoublePredicate test) {
        return values.noneMatch(test::test);
    }

    @Override
    public OptionalDouble findFirst() {
        return unbox(values.findFirst());
    }

    @Override
    public OptionalDouble findAny() {
        return findFirst();
    }

    @Override
    public PrimitiveIterator.OfDouble iterator() {
        Iterator<Double> boxes = values.iterator();
        return new PrimitiveIterator.OfDouble() {
            @Override
            public boolean hasNext() {
                return boxes.hasNext();
            }

            @Override
            public double nextDouble() {
                return boxes.next();
            }
        };
    }

    @Override
    public Spliterator.OfDouble spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
    }
}
