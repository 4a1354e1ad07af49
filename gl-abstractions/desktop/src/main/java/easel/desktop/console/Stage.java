package easel.desktop.console;

import easel.Gpu;
import easel.Scene;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One running scene, and the way from the console's thread to the render thread, where snippets run against the clock. */
final class Stage {
    private final Scene scene;
    private final Gpu gpu;
    private final Duration limit;
    private volatile @Nullable FutureTask<String> waiting;
    private volatile boolean overdue;
    private @Nullable Thread performer;
    private boolean ended;

    Stage(Scene scene, Gpu gpu, Duration limit) {
        this.scene = scene;
        this.gpu = gpu;
        this.limit = limit;
    }

    Scene scene() {
        return scene;
    }

    Gpu gpu() {
        return gpu;
    }

    /** Has the render thread do some work, and waits. The caller is the watchdog meanwhile. */
    String perform(Callable<String> work) throws Throwable {
        FutureTask<String> task = new FutureTask<>(work);
        boolean late = watch(task);
        if (task.isCancelled()) {
            throw new Stopped("Not run: the scene ended first.");
        }
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw late ? outOfTime() : e.getCause();
        }
    }

    /** Says whether the task had to be told to stop. */
    private synchronized boolean watch(FutureTask<String> task) throws InterruptedException {
        waiting = task;
        while (waiting != null && !ended) {
            wait();
        }
        if (waiting != null) {
            task.cancel(false);
        }
        long deadline = System.nanoTime() + limit.toNanos();
        while (performer != null && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        if (performer == null) {
            return false;
        }
        overdue = true;
        performer.interrupt();
        while (performer != null) {
            wait();
        }
        return true;
    }

    /** On the render thread: does the work that waits, if any. */
    void performWaiting() {
        FutureTask<String> task = waiting;
        if (task == null) {
            return;
        }
        setPerformer(Thread.currentThread());
        gpu.assets().source().allowUnnamed(gpu.assets(), task);
        setPerformer(null);
        Thread.interrupted(); // The watchdog's interrupt was for the snippet alone.
    }

    private synchronized void setPerformer(@Nullable Thread thread) {
        performer = thread;
        waiting = null;
        overdue = false;
        notifyAll();
    }

    /** The scene is gone, so nothing more will be performed. */
    synchronized void end() {
        ended = true;
        notifyAll();
    }

    /** What snippets call in every loop and method. */
    void checkTime() {
        if (overdue) {
            throw outOfTime();
        }
    }

    private Stopped outOfTime() {
        return new Stopped("Stopped after " + Values.text(limit.toMillis() / 1000f)
                + " s: the scene stands still while a command runs. What it changed until then stays changed.");
    }

    /** Ends a snippet. It is an Error so that it passes a {@code catch (Exception e)}. */
    static final class Stopped extends Error {
        private static final long serialVersionUID = 1;

        Stopped(String message) {
            super(message);
        }
    }
}
