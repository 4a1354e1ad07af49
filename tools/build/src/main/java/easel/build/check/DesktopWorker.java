package easel.build.check;

import com.google.common.util.concurrent.Uninterruptibles;
import easel.common.ChildJvm;
import easel.desktop.GlContext;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** The process that builds scenes and runs them on the desktop, one after another. {@link DesktopWorkers} says which. */
public final class DesktopWorker {
    private static final Duration TO_TIDY_UP = Duration.ofMillis(500);

    private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
    private final Thread main = Thread.currentThread();
    private volatile @Nullable DesktopRun latest;

    private DesktopWorker() {}

    /** Does each {@link Job} that arrives. */
    public static void main(String[] arguments) throws IOException {
        DesktopWorker worker = new DesktopWorker();
        ChildJvm.followParent(line -> worker.hear(new Job(Path.of(line))), worker::dismiss);
        worker.work();
        GlContext.beforeExit();
        // A scene may have started threads, or added shutdown hooks.
        Runtime.getRuntime().halt(0);
    }

    private void work() throws IOException {
        try {
            for (boolean first = true; ; first = false) {
                DesktopRun run = new DesktopRun(jobs.take(), first);
                latest = run;
                if (!run.perform()) {
                    return;
                }
            }
        } catch (InterruptedException dismissed) {
            return;
        }
    }

    /** A job arrives twice: to be done, and again if its time is up. */
    private void hear(Job job) {
        DesktopRun run = latest;
        if (run != null && run.job().equals(job)) {
            run.stopForTime();
        } else {
            jobs.add(job);
        }
    }

    /** An idle worker ends from the thread that has used the driver. A busy one is not waited for. */
    private void dismiss() {
        main.interrupt();
        Uninterruptibles.joinUninterruptibly(main, TO_TIDY_UP);
        Runtime.getRuntime().halt(1);
    }
}
