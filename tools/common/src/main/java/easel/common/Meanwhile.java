package easel.common;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Work that another thread does while this one goes on.
 *
 * @param <T> its result
 */
public final class Meanwhile<T> implements AutoCloseable {
    private final FutureTask<T> task;
    private final Thread thread;

    /** Starts it. */
    public Meanwhile(String name, Callable<T> work) {
        task = new FutureTask<>(work);
        thread = Daemons.start(name, task);
    }

    /** Waits for the result, and throws what the work threw. */
    public T get() throws IOException {
        try {
            return task.get();
        } catch (ExecutionException failure) {
            Throwable cause = Objects.requireNonNull(failure.getCause());
            Throwables.throwIfInstanceOf(cause, IOException.class);
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(failure);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("while waiting for the " + thread.getName());
        }
    }

    /** Interrupts the work if it is not done, and waits until it has cleaned up. */
    @Override
    public void close() {
        task.cancel(true);
        Uninterruptibles.joinUninterruptibly(thread);
    }
}
