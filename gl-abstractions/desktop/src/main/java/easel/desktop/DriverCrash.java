package easel.desktop;

import easel.desktop.gl.LwjglGl;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWJoystickCallback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * Has the last word when a graphics driver ends the process, and names the driver and the shaders.
 *
 * <p>A driver that gives up calls C's {@code abort}. So does the JVM, on Linux and macOS, after a driver has touched memory
 * that is not there. That raises a signal on the same thread, whose Java stack is still whole. {@code sun.misc.Signal} would
 * hand it to another thread, too late, so this uses C's own {@code signal}.
 */
final class DriverCrash implements AutoCloseable {
    private static final boolean WINDOWS = Platform.get() == Platform.WINDOWS;
    private static final int SIGABRT = WINDOWS ? 22 : 6;
    private static final int FAULT = 1;
    private static final List<String> HANDLERS_OWN = List.of(
            DriverCrash.class.getName(), GLFWJoystickCallback.class.getName(), "org.lwjgl.system.", "java.", "jdk.");
    private static final List<String> DRIVER_CALLS =
            List.of("org.lwjgl.opengles.", "org.lwjgl.egl.", "org.lwjgl.glfw.");

    private static final long SIGNAL = CLibrary.function("signal");
    private static final long ABORT = CLibrary.function("abort");
    private static final long EXIT = CLibrary.function("_exit");

    /** LWJGL has no callback type for a signal. This one takes two ints, and the second goes unused. */
    private final GLFWJoystickCallback handler = GLFWJoystickCallback.create((signal, unused) -> aborted());

    private final LwjglGl gl;
    private volatile Consumer<String> listener = message -> System.err.println("\n" + message);

    DriverCrash(LwjglGl gl) {
        this.gl = gl;
    }

    void reportTo(Consumer<String> newListener) {
        listener = newListener;
    }

    /** For when the context becomes current, since a process has only one handler. */
    void watch() {
        setHandler(handler.address());
    }

    @Override
    public void close() {
        setHandler(MemoryUtil.NULL);
        handler.free();
    }

    private static void setHandler(long function) {
        JNI.invokePP(SIGABRT, function, SIGNAL);
    }

    private void aborted() {
        // With the default back, nothing that goes wrong here can come here again.
        setHandler(MemoryUtil.NULL);
        Throwable here = new Throwable();
        if (!isInDriver(here.getStackTrace())) {
            JNI.invokeV(ABORT);
            return;
        }
        try {
            listener.accept(message(SceneTraces.sceneLine(here)));
        } finally {
            // An ordinary exit would run the driver's own cleanup, which may wait for this thread.
            JNI.invokeV(FAULT, EXIT);
        }
    }

    /** Whether the handler interrupts a call to the driver, or a thread that runs no Java, as the driver's own do. */
    private static boolean isInDriver(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (!isIn(HANDLERS_OWN, frame)) {
                return isIn(DRIVER_CALLS, frame);
            }
        }
        return true;
    }

    /** This uses no stream, since a JVM that is crashing may be unable to load more of its own classes. */
    private static boolean isIn(List<String> prefixes, StackTraceElement frame) {
        for (String prefix : prefixes) {
            if (frame.getClassName().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private String message(@Nullable String sceneLine) {
        String shaders = gl.lastShaders();
        return "The graphics driver crashed: " + gl.capabilities().renderer() + ", "
                + gl.capabilities().version() + "."
                + (shaders.isEmpty() ? "" : "\nThe last shaders that it was given are " + shaders + ".")
                + "\nNo shader or GL call may crash a driver, so this is a bug in the driver, and may not happen on others."
                + "\nTry: update the driver, or run the scene in a browser. To avoid the bug, take lines out of the shaders"
                + " until it goes away, and write those in another way."
                + (sceneLine == null ? "" : "\n  at " + sceneLine);
    }
}
