package easel.testing;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A program that a test starts, reads line by line, and always stops. It has no display unless it is given one. */
public final class ChildProcess implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 240;
    private static final String END = "\0";

    private final List<String> command;
    private final Process process;
    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final StringBuffer out = new StringBuffer();
    private final StringBuffer err = new StringBuffer();
    private final List<Thread> readers;

    /** How a program ended. */
    public record Result(int status, String out, String err) {}

    private ChildProcess(ProcessBuilder builder) throws IOException {
        command = builder.command();
        process = builder.start();
        process.getOutputStream().close();
        readers = List.of(
                read(process.inputReader(StandardCharsets.UTF_8), out, unread::add),
                read(process.errorReader(StandardCharsets.UTF_8), err, line -> {}));
    }

    /** Starts a program in the temporary folder, with these additions to its environment. */
    public static ChildProcess start(Map<String, String> environment, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(Path.of(System.getProperty("java.io.tmpdir")).toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "EASEL_GL"));
        builder.environment().putAll(environment);
        return new ChildProcess(builder);
    }

    /** Starts a main class in a JVM of its own, on the tests' class path. */
    public static ChildProcess java(Map<String, String> environment, Class<?> main, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(args));
        return start(environment, command);
    }

    private static Thread read(BufferedReader stream, StringBuffer all, Consumer<String> lines) {
        Thread reader = new Thread(() -> {
            try {
                stream.lines().forEach(line -> {
                    all.append(line).append('\n');
                    lines.accept(line);
                });
            } catch (UncheckedIOException stopped) {
                all.append(stopped);
            }
            lines.accept(END);
        });
        reader.setDaemon(true);
        reader.start();
        return reader;
    }

    /** Skips standard output up to the next line that fits, and returns it. */
    public String awaitLine(Predicate<String> fits) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS / 8);
        while (true) {
            String line = unread.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (line == null || line.equals(END)) {
                throw new AssertionError("The awaited line never came from " + this);
            }
            if (fits.test(line)) {
                return line;
            }
        }
    }

    /** Skips standard output up to exactly this line. */
    public void awaitLine(String line) throws InterruptedException {
        awaitLine(line::equals);
    }

    /** All that it has written to standard output so far. */
    public String out() {
        return out.toString();
    }

    /** All that it has written to standard error so far. */
    public String err() {
        return err.toString();
    }

    /** Waits for the program to end by itself. */
    public Result finish() throws InterruptedException {
        try {
            if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new AssertionError("Still running: " + this);
            }
            for (Thread reader : readers) {
                reader.join(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
            }
            return new Result(process.exitValue(), out.toString(), err.toString());
        } finally {
            close();
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join().destroyForcibly();
    }

    @Override
    public String toString() {
        return command.get(0) + " ... " + command.get(command.size() - 1) + "\nout:\n" + out + "err:\n" + err;
    }
}
