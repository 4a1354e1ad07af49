package easel.desktop;

import java.util.concurrent.atomic.AtomicBoolean;
import org.lwjgl.egl.EGL15;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * Keeps NVIDIA's driver from crashing as the process ends. C's {@code exit} runs the driver's cleanup, which fails if a
 * thread has not released EGL. After Ctrl+C, the thread that is drawing never does.
 */
final class EglExit {
    /** Whether this process has libEGL, which LWJGL cannot be asked without loading it. */
    private static final AtomicBoolean LOADED = new AtomicBoolean();

    private static final AtomicBoolean RELEASED = new AtomicBoolean();

    private EglExit() {}

    /** Call this once libEGL is loaded. */
    static void guard() {
        if (LOADED.compareAndSet(false, true)) {
            Runtime.getRuntime().addShutdownHook(new Thread(EglExit::skipCleanupUnlessReleased, "EGL's exit"));
        }
    }

    /** Tells EGL that this thread is done with it. A command that never drew does not load it for that. */
    static void releaseThread() {
        if (LOADED.get()) {
            EGL15.eglReleaseThread();
            RELEASED.set(true);
        }
    }

    /**
     * C calls the newest exit handler first, with the exit status. With {@code _exit} as that handler, Java's other
     * shutdown hooks still finish, and the status is kept.
     */
    private static void skipCleanupUnlessReleased() {
        if (!RELEASED.get()) {
            JNI.invokePPI(CLibrary.function("_exit"), MemoryUtil.NULL, CLibrary.function("on_exit"));
        }
    }
}
