package easel.web.jdk.util.stream;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of longs. */
final class LongPipeline extends NumberPipeline<Long, LongStream> implements LongStream {
    LongPipeline(Stage<Long> values) {
        super(values);
    }

    static final class Builder extends Sources.Gathered<Long> implements LongStream.Builder {
        @Override
        public void accept(long value) {
            gather(value);
        }

        @Override
        public LongStream build() {
            return new LongPipeline(finish());
        }
    }

    @Override
    LongStream wrap(Stage<Long> next) {
        return new LongPipeline(next);
    }

    private static OptionalLong unbox(Optional<Long> value) {
        return value.isPresent() ? OptionalLong.of(value.get()) : OptionalLong.empty();
    }

    @Override
    public LongStream filter(LongPredicate test) {
        return wrap(values.filter(test::test));
    }

    @Override
    public LongStream map(LongUnaryOperator function) {
        return wrap(values.map(function::applyAsLong));
    }

    @Override
    public <U> Stream<U> mapToObj(LongFunction<? extends U> function) {
        return values.map(function::apply);
    }

    @Override
    public IntStream mapToInt(LongToIntFunction function) {
        return values.mapToInt(function::applyAsInt);
    }

    @Override
    public DoubleStream mapToDouble(LongToDoubleFunction function) {
        return values.mapToDouble(function::applyAsDouble);
    }

    @Override
    public DoubleStream asDoubleStream() {
        return new DoublePipeline(values.convert(Long::doubleValue));
    }

    @Override
    public LongStream flatMap(LongFunction<? extends LongStream> function) {
        return values.flatMapToLong(function::apply);
    }

    @Override
    public LongStream peek(LongConsumer action) {
        return wrap(values.peek(action::accept));
    }

    @Override
    public LongStream takeWhile(LongPredicate test) {
        return wrap(values.takeWhile(test::test));
    }

    @Override
    public LongStream dropWhile(LongPredicate test) {
        return wrap(values.dropWhile(test::test));
    }

    @Override
    public void forEach(LongConsumer action) {
        values.forEach(action::accept);
    }

    @Override
    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    @Override
    public long[] toArray() {
        List<Long> all = values.all();
        long[] array = new long[all.size()];
        Arrays.setAll(array, all::get);
        return array;
    }

    @Override
    public long reduce(long identity, LongBinaryOperator operator) {
        return values.reduce(identity, operator::applyAsLong);
    }

    @Override
    public OptionalLong reduce(LongBinaryOperator operator) {
        return unbox(values.reduce(operator::applyAsLong));
    }

    @Override
    public <R> R collect(Supplier<R> maker, ObjLongConsumer<R> adder, BiConsumer<R, R> combiner) {
        return values.collect(maker, adder::accept, combiner);
    }

    @Override
    public long sum() {
        return reduce(0, Long::sum);
    }

    @Override
    public OptionalLong min() {
        return reduce(Math::min);
    }

    @Override
    public OptionalLong max() {
        return reduce(Math::max);
    }

    @Override
    public OptionalDouble average() {
        List<Long> all = values.all();
        return all.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(all.stream().collect(Collectors.averagingLong(value -> value)));
    }

    @Override
    public LongSummaryStatistics summaryStatistics() {
        return collect(LongSummaryStatistics::new, LongSummaryStatistics::accept, LongSummaryStatistics::combine);
    }

    @Override
    public boolean anyMatch(LongPredicate test) {
        return values.anyMatch(test::test);
    }

    @Override
    public boolean allMatch(LongPredicate test) {
        return values.allMatch(test::test);
    }

    @Override
    public boolean noneMatch(LongPredicate test) {
        return values.noneMatch(test::test);
    }

    @Override
    public OptionalLong findFirst() {
        return unbox(values.findFirst());
    }

    @Override
    public OptionalLong findAny() {
        return findFirst();
    }

    @Override
    public PrimitiveIterator.OfLong iterator() {
        Iterator<Long> boxes = values.iterator();
        return new PrimitiveIterator.OfLong() {
            @Override
            public boolean hasNext() {
                return boxes.hasNext();
            }

            @Override
            public long nextLong() {
                return boxes.next();
            }
        };
    }

    @Override
    public Spliterator.OfLong spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
    }
}
