package easel.build.check;

import java.io.IOException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;

/**
 * Shares out the desktop's workers. Starting one costs several times what a small scene does, so a worker goes on to the
 * next scene unless the last has {@linkplain Run#spoilsWorker spoiled} it. Threads may share this.
 */
final class DesktopWorkers implements AutoCloseable {
    private final Supplier<Worker> newWorker;
    private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();

    /** Gives a worker a new job for the same scene, each time that it is called. */
    interface Trial {
        Run in(Worker worker) throws IOException, InterruptedException;
    }

    DesktopWorkers(Supplier<Worker> newWorker) {
        this.newWorker = newWorker;
    }

    /** A scene that fails at run time is blamed only for what it does in a new worker. */
    Run perform(Trial trial) throws IOException, InterruptedException {
        Worker used = idle.pollFirst();
        if (used != null) {
            Run run = perform(trial, used, true);
            if (!run.needsNewWorker && !mayBeWorkersFault(run)) {
                return run;
            }
        }
        return perform(trial, newWorker.get(), false);
    }

    private Run perform(Trial trial, Worker worker, boolean used) throws IOException, InterruptedException {
        boolean keep = false;
        try {
            Run run = trial.in(worker);
            keep = used ? !mayBeWorkersFault(run) : !run.spoilsWorker;
            return run;
        } finally {
            if (keep) {
                idle.addFirst(worker);
            } else {
                worker.close();
            }
        }
    }

    private static boolean mayBeWorkersFault(Run run) {
        return run.spoilsWorker || run.outcome == Outcome.FAILS;
    }

    @Override
    public void close() {
        idle.forEach(Worker::close);
    }
}
