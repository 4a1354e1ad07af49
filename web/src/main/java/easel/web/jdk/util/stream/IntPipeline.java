package easel.web.jdk.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream of ints. */
final class IntPipeline extends NumberPipeline<Integer, IntStream> implements IntStream {
    IntPipeline(Stage<Integer> values) {
        super(values);
    }

    static final class Builder extends Sources.Gathered<Integer> implements IntStream.Builder {
        @Override
        public void accept(int value) {
            gather(value);
        }

        @Override
        public IntStream build() {
            return new IntPipeline(finish());
        }
    }

    @Override
    IntStream wrap(Stage<Integer> next) {
        return new IntPipeline(next);
    }

    private static OptionalInt unbox(Optional<Integer> value) {
        return value.isPresent() ? OptionalInt.of(value.get()) : OptionalInt.empty();
    }

    @Override
    public IntStream filter(IntPredicate test) {
        return wrap(values.filter(test::test));
    }

    @Override
    public IntStream map(IntUnaryOperator function) {
        return wrap(values.map(function::applyAsInt));
    }

    @Override
    public <U> Stream<U> mapToObj(IntFunction<? extends U> function) {
        return values.map(function::apply);
    }

    @Override
    public LongStream mapToLong(IntToLongFunction function) {
        return values.mapToLong(function::applyAsLong);
    }

    @Override
    public DoubleStream mapToDouble(IntToDoubleFunction function) {
        return values.mapToDouble(function::applyAsDouble);
    }

    @Override
    public LongStream asLongStream() {
        return new LongPipeline(values.convert(Integer::longValue));
    }

    @Override
    public DoubleStream asDoubleStream() {
        return new DoublePipeline(values.convert(Integer::doubleValue));
    }

    @Override
    public IntStream flatMap(IntFunction<? extends IntStream> function) {
        return values.flatMapToInt(function::apply);
    }

    @Override
    public IntStream peek(IntConsumer action) {
        return wrap(values.peek(action::accept));
    }

    @Override
    public IntStream takeWhile(IntPredicate test) {
        return wrap(values.takeWhile(test::test));
    }

    @Override
    public IntStream dropWhile(IntPredicate test) {
        return wrap(values.dropWhile(test::test));
    }

    @Override
    public void forEach(IntConsumer action) {
        values.forEach(action::accept);
    }

    @Override
    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    @Override
    public int[] toArray() {
        List<Integer> all = values.all();
        int[] array = new int[all.size()];
        Arrays.setAll(array, all::get);
        return array;
    }

    @Override
    public int reduce(int identity, IntBinaryOperator operator) {
        return values.reduce(identity, operator::applyAsInt);
    }

    @Override
    public OptionalInt reduce(IntBinaryOperator operator) {
        return unbox(values.reduce(operator::applyAsInt));
    }

    @Override
    public <R> R collect(Supplier<R> maker, ObjIntConsumer<R> adder, BiConsumer<R, R> combiner) {
        return values.collect(maker, adder::accept, combiner);
    }

    @Override
    public int sum() {
        return reduce(0, Integer::sum);
    }

    @Override
    public OptionalInt min() {
        return reduce(Math::min);
    }

    @Override
    public OptionalInt max() {
        return reduce(Math::max);
    }

    @Override
    public OptionalDouble average() {
        return asLongStream().average();
    }

    @Override
    public IntSummaryStatistics summaryStatistics() {
        return collect(IntSummaryStatistics::new, IntSummaryStatistics::accept, IntSummaryStatistics::combine);
    }

    @Override
    public boolean anyMatch(IntPredicate test) {
        return values.anyMatch(test::test);
    }

    @Override
    public boolean allMatch(IntPredicate test) {
        return values.allMatch(test::test);
    }

    @Override
    public boolean noneMatch(IntPredicate test) {
        return values.noneMatch(test::test);
    }

    @Override
    public OptionalInt findFirst() {
        return unbox(values.findFirst());
    }

    @Override
    public OptionalInt findAny() {
        return findFirst();
    }

    @Override
    public PrimitiveIterator.OfInt iterator() {
        Iterator<Integer> boxes = values.iterator();
        return new PrimitiveIterator.OfInt() {
            @Override
            public boolean hasNext() {
                return boxes.hasNext();
            }

            @Override
            public int nextInt() {
                return boxes.next();
            }
        };
    }

    @Override
    public Spliterator.OfInt spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
    }
}
