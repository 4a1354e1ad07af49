package easel.web.jdk.util.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.BaseStream;

/** The ways in which a stream of any kind starts. */
final class Sources {
    private Sources() {}

    static <T> Stage<T> of(Spliterator<T> source) {
        return new Stage<>(Feed.from(source::tryAdvance), source::getExactSizeIfKnown, false);
    }

    /** A stream may also be one of the few that TeaVM makes itself. */
    @SuppressWarnings("unchecked")
    static <T> Stage<T> of(BaseStream<? extends T, ?> stream) {
        if (stream instanceof NumberPipeline<?, ?> numbers) {
            return (Stage<T>) numbers.values;
        }
        return stream instanceof Stage<?> own
                ? (Stage<T>) own
                : Sources.<T>of(Spliterators.spliteratorUnknownSize(stream.iterator(), 0))
                        .onClose(stream::close);
    }

    static <T> Stage<T> generate(Supplier<? extends T> supplier) {
        Objects.requireNonNull(supplier);
        return unsized(action -> {
            action.accept(supplier.get());
            return true;
        });
    }

    /** An element is computed only when it is wanted. */
    static <T> Stage<T> iterate(T seed, Predicate<? super T> test, UnaryOperator<T> next) {
        List<T> latest = new ArrayList<>(1);
        return unsized(action -> {
            T element = latest.isEmpty() ? seed : next.apply(latest.remove(0));
            latest.add(element);
            boolean more = test.test(element);
            if (more) {
                action.accept(element);
            }
            return more;
        });
    }

    static Stage<Integer> range(int first, int last, boolean withLast) {
        double[] next = {first};
        double end = withLast ? last + 1.0 : last;
        Feed<Integer> feed = Feed.from(action -> {
            boolean more = next[0] < end;
            if (more) {
                action.accept((int) next[0]++);
            }
            return more;
        });
        return new Stage<>(feed, () -> (long) Math.max(end - first, 0), true);
    }

    static Stage<Long> range(long first, long last, boolean withLast) {
        long size = first > last ? 0 : last - first + (withLast ? 1 : 0);
        Stage<Long> all = iterate(
                first, value -> value >= first && (value < last || (withLast && value == last)), value -> value + 1);
        return new Stage<>(all.use(), () -> size, true);
    }

    static <T> Stage<T> concat(BaseStream<? extends T, ?> first, BaseStream<? extends T, ?> second) {
        Stage<T> front = of(first);
        Stage<T> back = of(second);
        LongSupplier size = () -> front.size() < 0 || back.size() < 0 ? -1 : front.size() + back.size();
        return new Stage<>(front.use().then(back.use()), size, false)
                .onClose(first::close)
                .onClose(second::close);
    }

    private static <T> Stage<T> unsized(Predicate<Consumer<T>> source) {
        return new Stage<>(Feed.from(source), () -> -1, false);
    }

    /** Gathers the elements for a builder of any kind. */
    static class Gathered<T> {
        private final List<T> elements = new ArrayList<>();
        private boolean built;

        final void gather(T element) {
            if (built) {
                throw new IllegalStateException();
            }
            elements.add(element);
        }

        final Stage<T> finish() {
            if (built) {
                throw new IllegalStateException();
            }
            built = true;
            return of(elements.spliterator());
        }
    }
}
