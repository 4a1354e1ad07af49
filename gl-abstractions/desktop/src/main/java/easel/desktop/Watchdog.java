package easel.desktop;

import easel.common.Daemons;
import easel.desktop.gl.LwjglGl;
import easel.reload.LoopSurvey;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * Speaks up when a window's thread is stuck in the scene or in a shader. Time alone cannot tell an endless loop from slow
 * work, so it stops nothing until a save has made that work pointless.
 */
public final class Watchdog implements AutoCloseable {
    private static final long TICK_MILLISECONDS = 100;
    private static final int TICKS_A_SECOND = 10;
    private static final int SURVEY_TICKS = 4;
    /** How long a scene that has been told to stop gets to reach one of its loops. */
    private static final int GRACE_TICKS = 15;

    private static final String TOO_LONG = " for more than " + LoopSurvey.PATIENCE_SECONDS + " s";

    private final Thread watched = Thread.currentThread();
    private final LwjglGl gl;
    private final Runnable meanwhile;
    private final Listener listener;
    /** On Wayland, showing a frame also waits for as long as the window is covered. */
    private final boolean swapWaitsForGpuOnly = GLFW.glfwGetPlatform() != GLFW.GLFW_PLATFORM_WAYLAND;

    private final Thread thread;
    private volatile long step;
    private volatile long stepToStop = -1;
    private volatile @Nullable LoopSurvey survey;
    private volatile boolean windowIsDue;
    private volatile boolean excused;

    /** It is called on the watchdog's thread. */
    public interface Listener {
        /** Takes the message for the user. */
        void stuck(String report);

        /** Whether there is a version to run in place of the one that is stuck. */
        boolean hasNewerVersion();

        /** The window's thread is where no exception can reach it, so only a new process can go on. */
        void cannotStop();
    }

    /** What the loop throws after a save, or when the window is closed. It is an Error so that it passes {@code catch (Exception e)}. */
    public static final class Stopped extends Error {
        private static final long serialVersionUID = 1;

        Stopped() {
            super("The loop was stopped.");
        }
    }

    /** Watches the calling thread. {@code meanwhile} runs on that thread now and then, from inside a stuck loop. */
    Watchdog(LwjglGl gl, Runnable meanwhile, Listener listener) {
        this.gl = gl;
        this.meanwhile = meanwhile;
        this.listener = listener;
        thread = Daemons.start("watchdog", this::run);
    }

    /** The watched thread has finished a piece of work. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only that thread writes it.
    void progress() {
        step++;
    }

    /** Says whether the thread is with a tool of Easel's, whose long work is not the scene's fault. */
    void setExcused(boolean excuse) {
        excused = excuse;
        progress();
    }

    private void run() {
        try {
            while (true) {
                long seen = step;
                Thread.sleep(TICKS_A_SECOND * TICK_MILLISECONDS);
                if (step == seen && !excused && staysBusy(seen)) {
                    LoopHook.start(this::pass);
                    attendTo(seen);
                    LoopHook.stop();
                }
            }
        } catch (InterruptedException closed) {
            LoopHook.stop();
        }
    }

    private boolean staysBusy(long seen) throws InterruptedException {
        // A breakpoint would look the same, and a debugger has a pause button that shows the line.
        if (ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains("jdwp")) {
            return false;
        }
        for (int tick = 0; step == seen && tick < (LoopSurvey.PATIENCE_SECONDS - 1) * TICKS_A_SECOND; tick++) {
            StackTraceElement[] stack = watched.getStackTrace();
            if (SceneTraces.sceneLine(stack) == null && !waitsForGpu(stack)) {
                return false;
            }
            Thread.sleep(TICK_MILLISECONDS);
        }
        return step == seen;
    }

    private void attendTo(long seen) throws InterruptedException {
        LoopSurvey loops = new LoopSurvey();
        survey = loops;
        Thread.sleep(SURVEY_TICKS * TICK_MILLISECONDS);
        survey = null;
        String report = report(loops.place(), watched.getStackTrace());
        if (report == null || step != seen) {
            return;
        }
        listener.stuck(report);
        for (int ignored = 0; step == seen; Thread.sleep(TICK_MILLISECONDS)) {
            windowIsDue = true;
            if (listener.hasNewerVersion()) {
                stepToStop = seen;
                if (++ignored == GRACE_TICKS) {
                    listener.cannotStop();
                }
            }
        }
        windowIsDue = false;
    }

    /** Null if the scene is not to blame, as when the driver is slow with shaders that have no loop. */
    private @Nullable String report(@Nullable String loop, StackTraceElement[] stack) {
        if (loop != null) {
            return "This loop has been running" + TOO_LONG + ", and may never end.\n  at " + loop
                    + "\nTry: make sure that it ends, and save. If it is only slow, wait.";
        }
        if (waitsForGpu(stack)) {
            String pipelines = gl.pipelinesWithLoops();
            return pipelines.isEmpty()
                    ? null
                    : "The GPU has been working on one frame" + TOO_LONG + ". A loop in a shader may never end.\n"
                            + pipelines + "\nTry: make sure that each loop ends, and save."
                            + " If the shader is only slow, wait, or make the window smaller.";
        }
        String line = SceneTraces.sceneLine(stack);
        return line == null
                ? null
                : "The scene has been busy" + TOO_LONG + ", and is now in this call.\n  at " + line
                        + "\nTry: make sure that it returns, and save. If it is only slow, wait.";
    }

    private boolean waitsForGpu(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .anyMatch(frame -> frame.getClassName().startsWith("org.lwjgl.opengles.")
                        || (swapWaitsForGpuOnly && frame.getMethodName().equals("glfwSwapBuffers")));
    }

    private void pass(String place, boolean entering) {
        if (!Thread.currentThread().equals(watched)) {
            return;
        }
        LoopSurvey loops = survey;
        if (loops != null) {
            loops.pass(place, entering);
        } else if (stepToStop == step) {
            throw new Stopped();
        } else if (windowIsDue) {
            meanwhile.run();
            windowIsDue = false;
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
