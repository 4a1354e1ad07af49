package easel.build.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import easel.assets.compiler.ChildJvm;
import easel.build.Countdown;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import oshi.software.os.OSProcess;
import oshi.software.os.OperatingSystem;

/** A process that does jobs, seen from the check: it is started when needed, held to the limits, and killed. */
final class Worker implements AutoCloseable {
    private static final int POLL_MILLISECONDS = 25;
    /** Asking the system about processes costs more than looking for a file. */
    private static final int POLLS_TO_A_WEIGHING = 10;
    /** For a worker to report by itself, or to tidy up. */
    private static final int GRACE_SECONDS = 5;
    /** What TeaVM needs for a large scene. It is no part of the scene's limit. */
    private static final int COMPILER_MEGABYTES = 1536;

    private final Platform platform;
    private final Limits limits;
    private final OperatingSystem system;
    private @Nullable Started started;

    private record Started(Process process, PrintWriter input, Excerpt log, Thread reader) {
        /** Does not fail if the process has ended, which the wait for the job finds out. */
        void send(Job job) {
            input.println(job.folder());
        }
    }

    Worker(Platform platform, Limits limits, OperatingSystem system) {
        this.platform = platform;
        this.limits = limits;
        this.system = system;
    }

    static String tooSlow(Limits limits) {
        return "The scene did not draw its frames in " + limits.seconds() + " s.";
    }

    /** Waits for a job to be done, or says why it was not. */
    Run perform(Job job) throws IOException, InterruptedException {
        if (started == null || !started.process.isAlive()) {
            // What a scene writes by a relative path goes with the job's folder.
            started = start(platform == Platform.DESKTOP ? job.folder() : null);
        }
        started.send(job);
        return await(started, job);
    }

    private Run await(Started worker, Job job) throws IOException, InterruptedException {
        Process process = worker.process;
        boolean running = false;
        String stage = "";
        Countdown time = new Countdown(limits.buildSeconds());
        for (int poll = 1; ; poll++) {
            boolean ended = process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
            if (job.isFinished()) {
                return job.result();
            }
            if (ended) {
                worker.reader.join(TimeUnit.SECONDS.toMillis(GRACE_SECONDS));
                String doing = job.hasStarted() ? "running" : "being built";
                String what = "The process ended with status " + process.exitValue() + " while the scene was " + doing;
                return Run.failed(Verdict.CRASHES, (what + ".\n" + worker.log).strip());
            }
            if (!stage.equals(job.stage())) {
                stage = job.stage();
                running = job.hasStarted();
                time = new Countdown(running ? limits.seconds() : limits.buildSeconds());
            }
            if (time.isOver()) {
                return running ? stopForTime(worker, job) : stopBuild(process);
            }
            if (poll % POLLS_TO_A_WEIGHING == 0 && isTooLarge(process)) {
                stop(process, job);
                return Run.failed(
                        Verdict.TOO_LARGE,
                        "The scene needs more than the " + limits.megabytes() + " MB of memory that it may have.");
            }
        }
    }

    private Run stopBuild(Process process) {
        kill(process);
        return Run.failed(Verdict.TOO_SLOW, "The scene did not build in " + limits.buildSeconds() + " s.");
    }

    /** On the desktop, the job is sent again first, which asks the worker to say where the scene is stuck. */
    private Run stopForTime(Started worker, Job job) throws IOException, InterruptedException {
        if (platform == Platform.DESKTOP) {
            worker.send(job);
            if (finishesInGrace(job)) {
                return job.result();
            }
        }
        stop(worker.process, job);
        return Run.failed(Verdict.TOO_SLOW, tooSlow(limits));
    }

    private Started start(@Nullable Path folder) throws IOException {
        boolean desktop = platform == Platform.DESKTOP;
        ProcessBuilder java = ChildJvm.of(desktop ? DesktopWorker.class : BrowserWorker.class);
        List<String> options = new ArrayList<>();
        options.add("-Xmx" + (desktop ? limits.heapMegabytes() : COMPILER_MEGABYTES) + "m");
        // The optimizing compiler would take the cores from other scenes, and finish too late to help.
        options.add("-XX:TieredStopAtLevel=1");
        // The launcher's options that shorten a start.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("(-XX:SharedArchiveFile=|-Xlog:disable).*"))
                .forEach(options::add);
        java.command().addAll(1, options);
        Process process = java.directory(folder == null ? null : folder.toFile())
                .redirectErrorStream(true)
                .start();
        Excerpt log = new Excerpt();
        Thread reader = new Thread(() -> drain(process.getInputStream(), log));
        reader.setDaemon(true);
        reader.start();
        return new Started(process, new PrintWriter(process.getOutputStream(), true, UTF_8), log, reader);
    }

    private static void drain(InputStream output, Excerpt log) {
        try (output) {
            output.transferTo(log);
        } catch (IOException killed) {
            log.write('\n');
        }
    }

    /** The heap has a limit of its own, but a driver's textures and a browser's arrays lie outside any heap. */
    private boolean isTooLarge(Process process) {
        Stream<ProcessHandle> itself = platform == Platform.DESKTOP ? Stream.of(process.toHandle()) : Stream.empty();
        return Stream.concat(itself, process.descendants())
                .map(handle -> system.getProcess((int) handle.pid()))
                .filter(Objects::nonNull)
                .mapToLong(OSProcess::getResidentSetSize)
                .anyMatch(bytes -> bytes >> 20 > limits.megabytes());
    }

    /** A scene in a browser ends with the browser, which spares the worker and its warm compiler. */
    private void stop(Process process, Job job) throws IOException, InterruptedException {
        if (platform == Platform.BROWSER && job.hasStarted()) {
            process.descendants().toList().forEach(ProcessHandle::destroyForcibly);
            if (finishesInGrace(job)) {
                return;
            }
        }
        kill(process);
    }

    private static void kill(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    private static boolean finishesInGrace(Job job) throws InterruptedException {
        Countdown grace = new Countdown(GRACE_SECONDS);
        while (!job.isFinished() && !grace.isOver()) {
            Thread.sleep(POLL_MILLISECONDS);
        }
        return job.isFinished();
    }

    @Override
    public void close() {
        if (started != null) {
            Process process = started.process;
            started.input.close();
            process.onExit()
                    .completeOnTimeout(process, 3L * GRACE_SECONDS, TimeUnit.SECONDS)
                    .join();
            kill(process);
        }
    }
}
