package easel.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Holds a {@link ChildJvm} while it runs: sends it lines, reads its output, and ends it with all that it has started. */
public final class Supervisor implements AutoCloseable {
    private static final int POLL_MILLISECONDS = 100;
    /** A process that the child has left running may hold its output open. */
    private static final int OUTPUT_MILLISECONDS = 5000;

    private final Process process;
    private final PrintWriter input;
    private final Thread reader;

    /** Takes all that a child prints, on both of its streams. */
    public interface Listener {
        /** Reads to the end, on a thread of its own. */
        void read(InputStream output) throws IOException;
    }

    /** Starts the program. */
    public Supervisor(ProcessBuilder program, Listener listener) throws IOException {
        process = program.redirectErrorStream(true).start();
        input = new PrintWriter(process.getOutputStream(), true, UTF_8);
        reader = Daemons.start("child's output", () -> {
            try (InputStream output = process.getInputStream()) {
                listener.read(output);
            } catch (IOException | UncheckedIOException closed) {
                process.destroyForcibly();
            }
        });
    }

    /** The child itself. */
    public Process process() {
        return process;
    }

    /** Sends a line to {@link ChildJvm#followParent}. This does not fail if the child has ended. */
    public void send(String line) {
        input.println(line);
    }

    /** Ends the child's input, which asks it to end. */
    public void dismiss() {
        input.close();
    }

    /** Waits for the child to end, and says whether it did before the time was over. */
    public boolean endsWithin(Countdown time) throws InterruptedException {
        while (!process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
            if (time.isOver()) {
                return false;
            }
        }
        return true;
    }

    /** Waits for the child to end and for the listener to have read all, and returns the exit status. */
    public int exitStatus() throws InterruptedException {
        int status = process.waitFor();
        reader.join(OUTPUT_MILLISECONDS);
        return status;
    }

    /** Kills the child and its descendants, and waits until the child has gone. */
    @Override
    public void close() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        boolean interrupted = false;
        while (process.isAlive()) {
            try {
                // Not onExit(), which needs a thread of the common pool. Those may all be waiting for the caller.
                process.waitFor();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
