package easel.web.jdk.util.stream;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A source of elements, with the stages that follow it. Nothing happens until it is connected to a sink. */
interface Feed<T> {
    /** Each call of the result sends one more of the source's elements on its way, or ends the sink and returns false. */
    BooleanSupplier connect(Sink<T> sink);

    /** Sends all that the sink wants. */
    default void drain(Sink<T> sink) {
        BooleanSupplier step = connect(sink);
        boolean more = true;
        while (more) {
            more = step.getAsBoolean();
        }
    }

    /** From something that works as {@link Spliterator#tryAdvance} does. */
    static <T> Feed<T> from(Predicate<Consumer<T>> source) {
        return sink -> steps(source, sink, sink::accept);
    }

    private static <T> BooleanSupplier steps(Predicate<Consumer<T>> source, Sink<T> sink, Consumer<T> action) {
        return () -> {
            boolean more = !sink.isFull() && source.test(action);
            if (!more) {
                sink.end().run();
            }
            return more;
        };
    }

    /** This one's elements, and then those of another. */
    default Feed<T> then(Feed<T> second) {
        return sink -> new BooleanSupplier() {
            private BooleanSupplier step = connect(sink.withoutEnd());
            private boolean atSecond;

            @Override
            public boolean getAsBoolean() {
                if (step.getAsBoolean()) {
                    return true;
                }
                if (atSecond) {
                    return false;
                }
                atSecond = true;
                step = second.connect(sink);
                return true;
            }
        };
    }

    /** Takes a step only when the elements of the last one have been used up. */
    default Iterator<T> iterator() {
        List<T> waiting = new ArrayList<>();
        BooleanSupplier step = connect(Sink.last(waiting::add, () -> false));
        return new Iterator<>() {
            private int index;
            private boolean more = true;

            @Override
            public boolean hasNext() {
                while (index == waiting.size() && more) {
                    waiting.clear();
                    index = 0;
                    more = step.getAsBoolean();
                }
                return index < waiting.size();
            }

            @Override
            public T next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return waiting.get(index++);
            }
        };
    }
}
