package easel.web.jdk.util.stream;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Where a stage of a stream sends its elements.
 *
 * @param full whether more elements would change nothing, so that the source can stop
 * @param end follows the last element
 */
record Sink<T>(Consumer<? super T> action, BooleanSupplier full, Runnable end) {
    /** The last sink of a stream. */
    static <T> Sink<T> last(Consumer<? super T> action, BooleanSupplier full) {
        return new Sink<>(action, full, () -> {});
    }

    void accept(T element) {
        action.accept(element);
    }

    boolean isFull() {
        return full.getAsBoolean();
    }

    /** The sink of the stage before this one. */
    <S> Sink<S> fedBy(Consumer<? super S> stage) {
        return new Sink<>(stage, full, end);
    }

    /** The same, for a stage that may have enough before this one has. */
    <S> Sink<S> fedBy(Consumer<? super S> stage, BooleanSupplier enough) {
        return new Sink<>(stage, () -> enough.getAsBoolean() || isFull(), end);
    }

    /** For one of several streams that feed this in turn. */
    Sink<T> withoutEnd() {
        return last(action, full);
    }
}
