package easel.web.jdk.util.stream;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.BaseStream;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A stream that calls each function when the JVM's does, and as often. A parallel one runs in order all the same. */
final class Stage<T> implements Stream<T> {
    private final Feed<T> feed;
    /** How many elements there are, or a negative number if they would have to be counted. */
    private final LongSupplier size;
    /** Whether the elements are known to come in their natural order. */
    private final boolean sorted;

    private Settings settings = new Settings();
    private boolean used;

    /** What all stages of a stream share. */
    private static final class Settings {
        final List<Runnable> closers = new ArrayList<>(0);
        boolean parallel;
    }

    Stage(Feed<T> feed, LongSupplier size, boolean sorted) {
        this.feed = feed;
        this.size = size;
        this.sorted = sorted;
    }

    static final class Builder<T> extends Sources.Gathered<T> implements Stream.Builder<T> {
        @Override
        public void accept(T element) {
            gather(element);
        }

        @Override
        public Stream<T> build() {
            return finish();
        }
    }

    long size() {
        return size.getAsLong();
    }

    private void checkUnused() {
        if (used) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
    }

    Feed<T> use() {
        checkUnused();
        used = true;
        return feed;
    }

    private <R> Stage<R> stage(LongSupplier nextSize, boolean nextSorted, Function<Sink<R>, Sink<T>> stage) {
        Feed<T> before = use();
        Stage<R> next = new Stage<>(sink -> before.connect(stage.apply(sink)), nextSize, nextSorted);
        next.settings = settings;
        return next;
    }

    /** A stage that leaves some elements out. */
    private Stage<T> select(Function<Sink<T>, Sink<T>> stage) {
        return stage(() -> -1, sorted, stage);
    }

    @Override
    public Stage<T> filter(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        return select(sink -> sink.fedBy(element -> {
            if (test.test(element)) {
                sink.accept(element);
            }
        }));
    }

    @Override
    public <R> Stage<R> map(Function<? super T, ? extends R> function) {
        return map(Objects.requireNonNull(function), false);
    }

    /** Maps by a function that keeps the natural order. */
    <R> Stage<R> convert(Function<? super T, ? extends R> function) {
        return map(function, sorted);
    }

    private <R> Stage<R> map(Function<? super T, ? extends R> function, boolean staysSorted) {
        return stage(size, staysSorted, sink -> sink.fedBy(element -> sink.accept(function.apply(element))));
    }

    @Override
    public IntStream mapToInt(ToIntFunction<? super T> function) {
        return new IntPipeline(map(function::applyAsInt));
    }

    @Override
    public LongStream mapToLong(ToLongFunction<? super T> function) {
        return new LongPipeline(map(function::applyAsLong));
    }

    @Override
    public DoubleStream mapToDouble(ToDoubleFunction<? super T> function) {
        return new DoublePipeline(map(function::applyAsDouble));
    }

    <R> Stage<R> flatten(Function<? super T, ? extends BaseStream<? extends R, ?>> function) {
        Objects.requireNonNull(function);
        return stage(
                () -> -1,
                false,
                sink -> sink.fedBy(element -> {
                    try (BaseStream<? extends R, ?> inner = function.apply(element)) {
                        if (inner != null) {
                            Sources.<R>of(inner).use().drain(sink.withoutEnd());
                        }
                    }
                }));
    }

    @Override
    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function) {
        return flatten(function);
    }

    @Override
    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> function) {
        return new IntPipeline(flatten(function));
    }

    @Override
    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> function) {
        return new LongPipeline(flatten(function));
    }

    @Override
    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> function) {
        return new DoublePipeline(flatten(function));
    }

    @Override
    public <R> Stage<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> function) {
        return stage(() -> -1, false, sink -> {
            Consumer<R> action = sink::accept;
            return sink.fedBy(element -> function.accept(element, action));
        });
    }

    @Override
    public Stage<T> distinct() {
        Set<T> seen = new HashSet<>();
        return filter(seen::add);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Stage<T> sorted() {
        return sorted ? stage(size, true, sink -> sink) : sort((Comparator<T>) Comparator.naturalOrder(), true);
    }

    @Override
    public Stream<T> sorted(Comparator<? super T> order) {
        return sort(Objects.requireNonNull(order), false);
    }

    private Stage<T> sort(Comparator<? super T> order, boolean natural) {
        List<T> all = new ArrayList<>();
        return stage(
                size,
                natural,
                sink -> new Sink<>(all::add, () -> false, () -> {
                    all.sort(order);
                    Feed.<T>from(all.spliterator()::tryAdvance).drain(sink);
                }));
    }

    @Override
    public Stage<T> peek(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return stage(
                size,
                sorted,
                sink -> sink.fedBy(element -> {
                    action.accept(element);
                    sink.accept(element);
                }));
    }

    @Override
    public Stage<T> limit(long count) {
        double[] left = countDown(count);
        return stage(
                () -> Math.min(size(), count),
                sorted,
                sink -> sink.fedBy(
                        element -> {
                            if (left[0]-- > 0) {
                                sink.accept(element);
                            }
                        },
                        () -> left[0] <= 0));
    }

    @Override
    public Stage<T> skip(long count) {
        double[] left = countDown(count);
        if (count == 0) {
            return this;
        }
        return stage(
                () -> size() < 0 ? -1 : Math.max(size() - count, 0),
                sorted,
                sink -> sink.fedBy(element -> {
                    if (left[0]-- <= 0) {
                        sink.accept(element);
                    }
                }));
    }

    /** A browser counts much faster with a double than with a long. */
    private static double[] countDown(long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
        return new double[] {(double) count};
    }

    @Override
    public Stage<T> takeWhile(Predicate<? super T> test) {
        boolean[] stopped = {false};
        return select(sink -> sink.fedBy(
                element -> {
                    stopped[0] = stopped[0] || !test.test(element);
                    if (!stopped[0]) {
                        sink.accept(element);
                    }
                },
                () -> stopped[0]));
    }

    @Override
    public Stage<T> dropWhile(Predicate<? super T> test) {
        boolean[] started = {false};
        return filter(element -> {
            started[0] = started[0] || !test.test(element);
            return started[0];
        });
    }

    @Override
    public void forEach(Consumer<? super T> action) {
        use().drain(Sink.last(Objects.requireNonNull(action), () -> false));
    }

    @Override
    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    List<T> all() {
        List<T> all = new ArrayList<>();
        forEach(all::add);
        return all;
    }

    @Override
    public List<T> toList() {
        return Collections.unmodifiableList(all());
    }

    @Override
    public Object[] toArray() {
        return all().toArray();
    }

    @Override
    public <A> A[] toArray(IntFunction<A[]> maker) {
        List<T> all = all();
        return all.toArray(maker.apply(all.size()));
    }

    @Override
    public T reduce(T identity, BinaryOperator<T> operator) {
        return reduce(identity, operator, operator);
    }

    @Override
    public <U> U reduce(U identity, BiFunction<U, ? super T, U> operator, BinaryOperator<U> combiner) {
        List<U> result = new ArrayList<>(1);
        result.add(identity);
        forEach(element -> result.set(0, operator.apply(result.get(0), element)));
        return result.get(0);
    }

    @Override
    public Optional<T> reduce(BinaryOperator<T> operator) {
        List<T> result = new ArrayList<>(1);
        forEach(element -> result.add(result.isEmpty() ? element : operator.apply(result.remove(0), element)));
        return first(result);
    }

    private Optional<T> first(List<T> elements) {
        return elements.isEmpty() ? Optional.empty() : Optional.of(elements.get(0));
    }

    @Override
    public <R> R collect(Supplier<R> maker, BiConsumer<R, ? super T> adder, BiConsumer<R, R> combiner) {
        R result = maker.get();
        forEach(element -> adder.accept(result, element));
        return result;
    }

    @Override
    public <R, A> R collect(Collector<? super T, A, R> collector) {
        return collector.finisher().apply(collect(collector.supplier(), collector.accumulator(), (one, other) -> {}));
    }

    @Override
    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.minBy(order));
    }

    @Override
    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.maxBy(order));
    }

    /** If the size is known, no stage runs. */
    @Override
    public long count() {
        if (size() >= 0) {
            checkUnused();
            used = true;
            return size();
        }
        double[] count = {0};
        forEach(element -> count[0]++);
        return (long) count[0];
    }

    /** A list of the first element that passes the test, if one does. */
    private List<T> find(Predicate<? super T> test) {
        List<T> found = new ArrayList<>(1);
        Consumer<T> look = element -> {
            if (found.isEmpty() && test.test(element)) {
                found.add(element);
            }
        };
        use().drain(Sink.last(look, () -> !found.isEmpty()));
        return found;
    }

    @Override
    public boolean anyMatch(Predicate<? super T> test) {
        return !find(test).isEmpty();
    }

    @Override
    public boolean allMatch(Predicate<? super T> test) {
        return find(test.negate()).isEmpty();
    }

    @Override
    public boolean noneMatch(Predicate<? super T> test) {
        return find(test).isEmpty();
    }

    @Override
    public Optional<T> findFirst() {
        return first(find(element -> true));
    }

    @Override
    public Optional<T> findAny() {
        return findFirst();
    }

    @Override
    public Iterator<T> iterator() {
        return use().iterator();
    }

    @Override
    public Spliterator<T> spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
    }

    @Override
    public boolean isParallel() {
        return settings.parallel;
    }

    @Override
    public Stage<T> sequential() {
        settings.parallel = false;
        return this;
    }

    @Override
    public Stage<T> parallel() {
        settings.parallel = true;
        return this;
    }

    @Override
    public Stream<T> unordered() {
        return this;
    }

    @Override
    public Stage<T> onClose(Runnable closer) {
        checkUnused();
        settings.closers.add(closer);
        return this;
    }

    /** Every closer runs, even if one before it fails. */
    @Override
    public void close() {
        used = true;
        if (!settings.closers.isEmpty()) {
            try {
                settings.closers.remove(0).run();
            } finally {
                close();
            }
        }
    }
}
