package easel.bench.measure;

import easel.build.Checkout;
import easel.common.ChildJvm;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Starts and times other programs. */
public final class Programs {
    private Programs() {}

    /** The {@code easel} command, as a user starts it. */
    public static ProcessBuilder easel(String... arguments) {
        return easel(Checkout.locate(), arguments);
    }

    /** The same, in any checkout. */
    public static ProcessBuilder easel(Checkout checkout, String... arguments) {
        String launcher = System.getProperty("os.name").startsWith("Windows") ? "easel.cmd" : "easel";
        ProcessBuilder program =
                new ProcessBuilder(checkout.root().resolve(launcher).toString());
        program.command().addAll(List.of(arguments));
        return program;
    }

    /** One of the benchmarks' own classes, in a JVM with default settings. */
    public static ProcessBuilder java(Class<?> main, String... arguments) {
        ProcessBuilder program = ChildJvm.plain(System.getProperty("java.class.path"), main.getName());
        program.command().addAll(List.of(arguments));
        return program;
    }

    /** Ends a program and all that it started. */
    public static void stop(Process program) throws InterruptedException {
        program.descendants().forEach(ProcessHandle::destroy);
        program.destroy();
        program.waitFor();
    }

    /** The wall time from a program's start to its end, which must be a good one. */
    public static double seconds(ProcessBuilder program) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = program.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", program.command()) + " failed:\n" + output);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
