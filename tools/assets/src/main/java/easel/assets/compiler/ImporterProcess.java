package easel.assets.compiler;

import easel.common.ChildJvm;
import easel.common.Supervisor;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs conversions in an {@link ImporterMain}, which is started when first needed and replaced after any failure. */
final class ImporterProcess implements AutoCloseable {
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(2);
    private static final Duration TIME_TO_START = Duration.ofMinutes(1);
    private static final int POLL_MILLISECONDS = 200;
    private static final int MOST_SLOWDOWN = 10;
    private static final String STARTING = "starting";
    private static final int BYTES_PER_EXTRA_SECOND = 250_000;

    private final Duration patience;
    private final Consumer<String> progress;
    private @Nullable Child child;
    private int starts;

    /** {@code patience} is how much CPU time a small file may take; large ones get more. */
    ImporterProcess(Duration patience, Consumer<String> progress) {
        this.patience = patience;
        this.progress = progress;
    }

    /** How many processes have been started. */
    synchronized int starts() {
        return starts;
    }

    /** The conversion's report. It has an error and no DONE if the importer crashed, hung or gave up. */
    synchronized Report run(Conversion conversion) throws IOException, InterruptedException {
        if (child == null || !child.jvm.process().isAlive()) {
            child = new Child();
            starts++;
        }
        Report report = new Report();
        try {
            child.jvm.send(conversion.toLine().encoded());
            listen(child, conversion, report);
        } finally {
            if (report.error() != null || !report.isDone()) {
                close();
            }
        }
        return report;
    }

    private void listen(Child from, Conversion conversion, Report report) throws InterruptedException {
        long start = System.nanoTime();
        Duration cpuAtStart = from.cpuTime();
        Duration allowed = TIME_TO_START;
        Duration nextProgress = PROGRESS_INTERVAL;
        String step = STARTING;
        boolean font = conversion.kind() == AssetKind.FONT;
        while (!report.isDone()) {
            Optional<Report.Line> next = from.lines.poll(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            // CPU time, so that a busy computer is not taken for a hang; the clock only catches a process that is
            // stuck.
            Duration spent =
                    Collections.max(List.of(from.cpuTime().minus(cpuAtStart), elapsed.dividedBy(MOST_SLOWDOWN)));
            if (next == null && spent.compareTo(allowed) >= 0) {
                report.add(
                        Report.Kind.ERROR,
                        "hung the importer, which was stopped after " + elapsed.toSeconds()
                                + " s. It is probably damaged: "
                                + (font ? "download it again." : "export it again, as glTF if you can."));
                return;
            } else if (next == null && elapsed.compareTo(nextProgress) >= 0) {
                String name = Listings.name(conversion.file());
                progress.accept("Importing " + name + ": " + step + " (" + elapsed.toSeconds() + " s)");
                nextProgress = elapsed.plus(PROGRESS_INTERVAL);
            } else if (next != null && next.isEmpty()) {
                report.add(
                        Report.Kind.ERROR,
                        "crashed the importer (exit status " + from.jvm.exitStatus()
                                + "). It is probably damaged or truncated: download it again"
                                + (font ? "." : ", or export it as glTF."));
                return;
            } else if (next != null && next.get().kind() == Report.Kind.STEP) {
                long bytes = Long.parseLong(next.get().field(1));
                allowed = (step.equals(STARTING) ? spent.plus(patience) : allowed)
                        .plusSeconds(bytes / BYTES_PER_EXTRA_SECOND);
                step = next.get().field(0);
            } else if (next != null) {
                report.add(next.get());
            }
        }
    }

    @Override
    public synchronized void close() {
        if (child != null) {
            child.jvm.close();
            child = null;
        }
    }

    /** One process, and the lines that it has sent; an empty one marks its end. */
    private static final class Child {
        final Supervisor jvm;
        final BlockingQueue<Optional<Report.Line>> lines = new LinkedBlockingQueue<>();

        Child() throws IOException {
            ProcessBuilder java = ChildJvm.of(ImporterMain.class);
            // A process that draws must not have this, since it would then crash without the abort that names the
            // driver.
            java.command().add(1, "-XX:-CreateCoredumpOnCrash");
            jvm = new Supervisor(java, this::readLines);
        }

        Duration cpuTime() {
            return jvm.process().info().totalCpuDuration().orElse(Duration.ZERO);
        }

        private void readLines(InputStream output) throws IOException {
            try {
                BufferedReader reader = new BufferedReader(new InputStreamReader(output, StandardCharsets.UTF_8));
                for (String text = reader.readLine(); text != null; text = reader.readLine()) {
                    Optional.ofNullable(Report.Line.parse(text)).ifPresent(line -> lines.add(Optional.of(line)));
                }
            } finally {
                lines.add(Optional.empty());
            }
        }
    }
}
