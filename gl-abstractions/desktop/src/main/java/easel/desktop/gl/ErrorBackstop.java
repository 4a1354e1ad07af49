package easel.desktop.gl;

import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Rule;
import easel.shaders.language.DesktopNames;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengles.GLDebugMessageKHRCallback;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.opengles.KHRDebug;
import org.lwjgl.system.MemoryUtil;

/**
 * Catches the GL errors that Easel's rules miss, at no cost to the calls that succeed.
 *
 * <p>Once errors are traced, KHR_debug calls back from inside the faulty call, so an exception made there has the scene's
 * line in its stack trace. It cannot be thrown through the driver's frames, and waits for the end of the frame.
 *
 * <p>Tracing stops a driver's worker thread, NVIDIA's for good. So in a window it starts only after an error, which then
 * gets one more frame to happen again and show its line.
 */
final class ErrorBackstop implements AutoCloseable {
    /** KHR_debug lets a driver stay silent outside a debug context. But asking it waits for its thread. */
    private static final int FRAMES_BETWEEN_ASKING = 60;

    private final @Nullable GLDebugMessageKHRCallback callback;
    private int frames;

    // The callback may run on the driver's thread.
    private volatile boolean tracing;
    private volatile @Nullable String firstWords;
    private volatile @Nullable EaselException traced;

    ErrorBackstop(boolean hasDebugOutput) {
        if (!hasDebugOutput) {
            callback = null;
            return;
        }
        callback = GLDebugMessageKHRCallback.create((source, type, id, severity, length, text, user) ->
                hear("the driver says \"" + DesktopNames.fromDriver(MemoryUtil.memUTF8(text)) + "\"."));
        int any = GLES30.GL_DONT_CARE;
        KHRDebug.nglDebugMessageControlKHR(any, any, any, 0, MemoryUtil.NULL, false);
        KHRDebug.nglDebugMessageControlKHR(
                KHRDebug.GL_DEBUG_SOURCE_API_KHR, KHRDebug.GL_DEBUG_TYPE_ERROR_KHR, any, 0, MemoryUtil.NULL, true);
        KHRDebug.glDebugMessageCallbackKHR(callback, MemoryUtil.NULL);
        GLES30.glEnable(KHRDebug.GL_DEBUG_OUTPUT_KHR);
    }

    void startTracing() {
        if (callback != null) {
            GLES30.glEnable(KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS_KHR);
            tracing = true;
        }
    }

    void throwIfFailed() {
        boolean asks = callback == null || tracing || frames++ % FRAMES_BETWEEN_ASKING == 0;
        int error = asks ? GLES30.glGetError() : Gl.NO_ERROR;
        String words = firstWords;
        if (words != null && !tracing) {
            startTracing();
        } else if (words != null) {
            EaselException failure = traced;
            firstWords = null;
            traced = null;
            throw failure != null
                    ? failure
                    : Rule.DRIVER_ERROR.broken(words + " To see the line, make it happen again or take a shot.");
        } else if (error != Gl.NO_ERROR) {
            throw Rule.DRIVER_ERROR.broken(
                    "a recent call gave " + GlNames.of(error) + "; this driver does not say which.");
        }
    }

    @Override
    public void close() {
        if (callback != null) {
            KHRDebug.nglDebugMessageCallbackKHR(MemoryUtil.NULL, MemoryUtil.NULL);
            if (!tracing) {
                GLES30.glFinish(); // The driver's thread may still be about to call back.
            }
            callback.free();
        }
    }

    /** Only the first error counts, as it may be the cause of the rest. */
    private void hear(String words) {
        if (firstWords == null) {
            firstWords = words;
        }
        if (tracing && traced == null && words.equals(firstWords)) {
            traced = Rule.DRIVER_ERROR.broken(words);
        }
    }
}
