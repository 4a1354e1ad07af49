package easel.build.check;

import easel.common.ChildJvm;
import easel.common.Countdown;
import easel.common.Supervisor;
import easel.common.TemporaryFolder;
import java.io.IOException;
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
    /** Finding a worker's children means asking about every process, so that is rare unless the scene runs in one. */
    private static final int POLLS_TO_A_SEARCH = 8 * POLLS_TO_A_WEIGHING;
    /** For a worker to report by itself, or to tidy up. */
    private static final int GRACE_SECONDS = 5;
    /** What TeaVM needs for a large scene. It is no part of the scene's limit. */
    private static final int COMPILER_MEGABYTES = 1536;

    /** A scene that is slow in a used worker is soon moved to a new one, so that an endless loop is not waited for twice. */
    private static final int PARTS_OF_TIME_WHEN_USED = 4;

    private final Platform platform;
    private final Limits limits;
    private final OperatingSystem system;
    private final Path scratch;
    private @Nullable Started started;
    private boolean used;
    private long polls;

    /** What a scene writes by a relative path goes into the folder, and goes away with it. */
    private record Started(
            Supervisor jvm, Excerpt log, @Nullable TemporaryFolder folder) {}

    /** {@code scratch} is where it may make a folder to work in. */
    Worker(Platform platform, Limits limits, OperatingSystem system, Path scratch) {
        this.scratch = scratch;
        this.platform = platform;
        this.limits = limits;
        this.system = system;
    }

    static String tooSlow(Limits limits) {
        return "The scene did not draw its frames in " + limits.seconds() + " s.";
    }

    /** Waits for a job to be done, or says why it was not. */
    Run perform(Job job) throws IOException, InterruptedException {
        if (started == null || !started.jvm.process().isAlive()) {
            close();
            started = start();
            used = false;
        }
        started.jvm.send(job.folder().toString());
        Run run = await(started, job);
        used = platform == Platform.DESKTOP;
        return run;
    }

    private Run await(Started worker, Job job) throws IOException, InterruptedException {
        Process process = worker.jvm.process();
        boolean running = false;
        String stage = "";
        Countdown time = new Countdown(limits.buildSeconds());
        while (true) {
            boolean ended = process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
            if (job.isFinished()) {
                return job.result();
            }
            if (ended) {
                String doing = job.hasStarted() ? "running" : "being built";
                String what =
                        "The process ended with status " + worker.jvm.exitStatus() + " while the scene was " + doing;
                return Run.failed(Outcome.CRASHES, (what + ".\n" + worker.log).strip());
            }
            if (!stage.equals(job.stage())) {
                stage = job.stage();
                running = job.hasStarted();
                int seconds = used ? Math.max(1, limits.seconds() / PARTS_OF_TIME_WHEN_USED) : limits.seconds();
                time = new Countdown(running ? seconds : limits.buildSeconds());
            }
            if (time.isOver()) {
                return running ? stopForTime(worker.jvm, job) : stopBuild(worker.jvm);
            }
            if (++polls % POLLS_TO_A_WEIGHING == 0 && isTooLarge(process, running)) {
                stop(worker.jvm, job);
                return Run.failed(
                        Outcome.TOO_LARGE,
                        "The scene needs more than the " + limits.megabytes() + " MB of memory that it may have.");
            }
        }
    }

    private Run stopBuild(Supervisor jvm) {
        jvm.close();
        return Run.failed(Outcome.TOO_SLOW, "The scene did not build in " + limits.buildSeconds() + " s.");
    }

    /** On the desktop, the job is sent again first, which asks the worker to say where the scene is stuck. */
    private Run stopForTime(Supervisor jvm, Job job) throws IOException, InterruptedException {
        if (platform == Platform.DESKTOP) {
            jvm.send(job.folder().toString());
            if (finishesInGrace(job)) {
                // It may have finished by itself just now, but it ends when it hears this.
                Run run = job.result();
                run.spoilsWorker = true;
                return run;
            }
        }
        stop(jvm, job);
        return Run.failed(Outcome.TOO_SLOW, tooSlow(limits));
    }

    private Started start() throws IOException {
        boolean desktop = platform == Platform.DESKTOP;
        ProcessBuilder java = ChildJvm.of(desktop ? DesktopWorker.class : BrowserWorker.class);
        List<String> options = new ArrayList<>();
        options.add("-Xmx" + (desktop ? limits.heapMegabytes() : COMPILER_MEGABYTES) + "m");
        if (!desktop) {
            // TeaVM keeps much of what it makes, so a small heap would copy that again and again.
            options.addAll(List.of("-Xms" + COMPILER_MEGABYTES + "m", "-XX:MaxTenuringThreshold=1"));
        }
        // The optimizing compiler would take the cores from other scenes, and finish too late to help.
        options.add("-XX:TieredStopAtLevel=1");
        // The launcher's options that shorten a start.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("(-XX:SharedArchiveFile=|-Xlog:disable).*"))
                .forEach(options::add);
        java.command().addAll(1, options);
        TemporaryFolder folder = desktop ? TemporaryFolder.in(scratch) : null;
        java.directory(folder == null ? null : folder.path().toFile());
        Excerpt log = new Excerpt();
        return new Started(new Supervisor(java, output -> output.transferTo(log)), log, folder);
    }

    /** The heap has a limit of its own, but a driver's textures and a browser's arrays lie outside any heap. */
    private boolean isTooLarge(Process process, boolean running) {
        boolean search = (platform == Platform.BROWSER && running) || polls % POLLS_TO_A_SEARCH == 0;
        Stream<ProcessHandle> itself = platform == Platform.DESKTOP ? Stream.of(process.toHandle()) : Stream.empty();
        return Stream.concat(itself, search ? process.descendants() : Stream.empty())
                .map(handle -> system.getProcess((int) handle.pid()))
                .filter(Objects::nonNull)
                .mapToLong(OSProcess::getResidentSetSize)
                .anyMatch(bytes -> bytes >> 20 > limits.megabytes());
    }

    /** A scene in a browser ends with the browser, which spares the worker and its warm compiler. */
    private void stop(Supervisor jvm, Job job) throws IOException, InterruptedException {
        if (platform == Platform.BROWSER && job.hasStarted()) {
            jvm.process().descendants().toList().forEach(ProcessHandle::destroyForcibly);
            if (finishesInGrace(job)) {
                return;
            }
        }
        jvm.close();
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
            try (TemporaryFolder folder = started.folder;
                    Supervisor jvm = started.jvm) {
                jvm.dismiss();
                jvm.process().waitFor(3L * GRACE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
