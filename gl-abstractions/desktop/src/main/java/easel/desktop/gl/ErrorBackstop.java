package easel.desktop.gl;

import easel.gl.EaselException;
import easel.gl.Gl;
import easel.gl.GlNames;
import easel.gl.Rule;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengles.GLDebugMessageKHRCallback;
import org.lwjgl.opengles.GLES30;
import org.lwjgl.opengles.KHRDebug;
import org.lwjgl.system.MemoryUtil;

/**
 * Catches the GL errors that Easel's rules miss, at no cost to the calls that succeed.
 *
 * <p>With KHR_debug the driver calls back from inside the faulty call, so an exception made there has the scene's line
 * in its stack trace. It cannot be thrown through the driver's frames, and waits for the end of the frame.
 */
final class ErrorBackstop implements AutoCloseable {
    private final @Nullable GLDebugMessageKHRCallback callback;
    private @Nullable EaselException first;

    ErrorBackstop(boolean hasDebugOutput) {
        if (!hasDebugOutput) {
            callback = null;
            return;
        }
        callback = GLDebugMessageKHRCallback.create((source, type, id, severity, length, text, user) -> {
            if (first == null) {
                first = Rule.DRIVER_ERROR.broken("the driver says \"" + MemoryUtil.memUTF8(text) + "\".");
            }
        });
        int any = GLES30.GL_DONT_CARE;
        KHRDebug.nglDebugMessageControlKHR(any, any, any, 0, MemoryUtil.NULL, false);
        KHRDebug.nglDebugMessageControlKHR(
                KHRDebug.GL_DEBUG_SOURCE_API_KHR, KHRDebug.GL_DEBUG_TYPE_ERROR_KHR, any, 0, MemoryUtil.NULL, true);
        KHRDebug.glDebugMessageCallbackKHR(callback, MemoryUtil.NULL);
        GLES30.glEnable(KHRDebug.GL_DEBUG_OUTPUT_KHR);
        GLES30.glEnable(KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS_KHR);
    }

    void throwIfFailed() {
        // Asked even with KHR_debug, which lets a driver stay silent outside a debug context.
        int error = GLES30.glGetError();
        EaselException failure = first;
        first = null;
        if (failure != null) {
            throw failure;
        }
        if (error != Gl.NO_ERROR) {
            throw Rule.DRIVER_ERROR.broken(
                    "a call in this frame gave " + GlNames.of(error) + "; this driver does not say which.");
        }
    }

    @Override
    public void close() {
        if (callback != null) {
            KHRDebug.nglDebugMessageCallbackKHR(MemoryUtil.NULL, MemoryUtil.NULL);
            callback.free();
        }
    }
}
