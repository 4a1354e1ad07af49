package easel.build.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import easel.assets.Image;
import easel.build.BuildException;
import easel.build.Checkout;
import easel.build.SceneFinder;
import easel.common.ChildJvm;
import easel.common.Countdown;
import easel.common.FileFaults;
import easel.common.Supervisor;
import easel.common.TemporaryFolder;
import easel.common.WholeFile;
import easel.desktop.Images;
import easel.desktop.PlatformException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Judge} in a process of its own, which stays warm from one answer to the next. It reads a folder's path on its
 * standard input, and writes the result there.
 */
public final class JudgeProcess implements AutoCloseable {
    private static final int POLL_MILLISECONDS = 25;
    /** Building has an allowance of its own, so that a short limit is about the scene. */
    private static final int BUILD_SECONDS = 60;

    private static final int HEAP_MEGABYTES = 1024;
    private static final String VERDICT = "verdict.json";
    private static final String FAULT = "fault.txt";
    private static final String PROGRESS = "progress";
    private static final String POSTER = "poster.png";

    private final Checkout checkout;
    private final int seconds;
    private final boolean withPoster;
    private @Nullable Supervisor jvm;
    private boolean closed;

    /** A result, and if that was asked for, a large picture of its target. */
    public record Judged(Judge.Result result, @Nullable Image poster) {}

    /** Starts nothing yet. {@code seconds} is how long one tour may take. */
    public JudgeProcess(Checkout checkout, int seconds, boolean withPoster) {
        this.checkout = checkout;
        this.seconds = seconds;
        this.withPoster = withPoster;
    }

    /**
     * Judges a copy as its files are now.
     *
     * @throws BuildException if it does not build, throws, crashes or hangs
     */
    public Judged judge(Attempt attempt) throws IOException, InterruptedException {
        Path jobs = checkout.cache().resolve("judging");
        try (TemporaryFolder job = TemporaryFolder.in(jobs)) {
            Path folder = job.path().toAbsolutePath();
            Files.writeString(folder.resolve("scene"), attempt.copy().file().toString());
            Files.writeString(
                    folder.resolve("sample"),
                    attempt.exercise().sample().file().toAbsolutePath().toString());
            Supervisor worker = started(jobs);
            worker.send(folder.toString());
            await(worker, folder);
            if (Files.exists(folder.resolve(FAULT))) {
                throw new BuildException(Files.readString(folder.resolve(FAULT)));
            }
            return new Judged(
                    new Judge.Result(
                            new Gson().fromJson(Files.readString(folder.resolve(VERDICT)), Verdict.class),
                            Images.read(folder.resolve("yours.png")),
                            Images.read(folder.resolve("target.png")),
                            Images.read(folder.resolve("difference.png"))),
                    withPoster ? Images.read(folder.resolve(POSTER)) : null);
        }
    }

    private void await(Supervisor worker, Path folder) throws InterruptedException {
        long progress = 0;
        Countdown time = new Countdown(BUILD_SECONDS + seconds);
        while (!Files.exists(folder.resolve(VERDICT)) && !Files.exists(folder.resolve(FAULT))) {
            if (worker.process().waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                throw new BuildException(
                        "The process that ran the scene ended with status " + worker.exitStatus() + ".");
            }
            long now = folder.resolve(PROGRESS).toFile().length();
            if (now != progress) {
                progress = now;
                time = new Countdown(BUILD_SECONDS + seconds);
            } else if (time.isOver()) {
                worker.close();
                throw new BuildException(
                        "The scene did not build and get through its views in " + (BUILD_SECONDS + seconds) + " s."
                                + "\nTry: look for a loop that never ends when a tweak or the camera has changed.");
            }
        }
    }

    private synchronized Supervisor started(Path workingFolder) throws IOException, InterruptedException {
        if (closed) {
            throw new InterruptedException();
        }
        if (jvm == null || !jvm.process().isAlive()) {
            ProcessBuilder java = ChildJvm.of(JudgeProcess.class).directory(workingFolder.toFile());
            java.command().addAll(1, List.of("-Xmx" + HEAP_MEGABYTES + "m", "-XX:TieredStopAtLevel=1"));
            // The launcher's options that shorten a start.
            ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                    .filter(option -> option.matches("(-XX:SharedArchiveFile=|-Xlog:disable).*"))
                    .forEach(option -> java.command().add(1, option));
            jvm = new Supervisor(java, output -> output.transferTo(OutputStream.nullOutputStream()));
            // Not as arguments, whose accents may not survive the system's encoding.
            for (Path path : List.of(checkout.root(), checkout.samples(), checkout.sharedAssets())) {
                jvm.send(path.toAbsolutePath().toString());
            }
            jvm.send(Boolean.toString(withPoster));
        }
        return jvm;
    }

    /** Ends the process. Any thread may call this. */
    @Override
    public synchronized void close() {
        closed = true;
        if (jvm != null) {
            jvm.close();
        }
    }

    /** The other process. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        ChildJvm.followParent(lines::add, () -> Runtime.getRuntime().halt(1));
        Checkout checkout = new Checkout(Path.of(lines.take()), Path.of(lines.take()), Path.of(lines.take()));
        SceneFinder finder = new SceneFinder(checkout.samples());
        boolean withPoster = Boolean.parseBoolean(lines.take());
        Heartbeat heartbeat = new Heartbeat();
        Judge judge = null;
        String judgesSample = "";
        while (true) {
            Path folder = Path.of(lines.take());
            heartbeat.file = folder.resolve(PROGRESS);
            try {
                String sample = Files.readString(folder.resolve("sample"));
                if (judge == null || !sample.equals(judgesSample)) {
                    judge = new Judge(checkout, Exercise.of(finder.find(sample)), heartbeat);
                    judgesSample = sample;
                }
                Judge.Result result = judge.judge(finder.find(Files.readString(folder.resolve("scene"))));
                Images.write(result.yours(), folder.resolve("yours.png"));
                Images.write(result.target(), folder.resolve("target.png"));
                Images.write(result.difference(), folder.resolve("difference.png"));
                if (withPoster) {
                    Images.write(judge.poster(result.verdict().target()), folder.resolve(POSTER));
                }
                WholeFile.write(
                        folder.resolve(VERDICT),
                        new Gson().toJson(result.verdict()).getBytes(UTF_8));
            } catch (BuildException | PlatformException | IOException fault) {
                String message = fault instanceof IOException ? FileFaults.describe(fault) : "" + fault.getMessage();
                WholeFile.write(folder.resolve(FAULT), message.getBytes(UTF_8));
            }
        }
    }

    /** Lengthens a file, which tells the parent that this process is not stuck. */
    private static final class Heartbeat implements Runnable {
        Path file = Path.of(PROGRESS);

        @Override
        public void run() {
            try {
                Files.writeString(file, ".", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
