package easel.desktop.gl;

import easel.gl.Capabilities;
import org.lwjgl.opengles.GLES30;

/** {@link easel.gl.Gl} on LWJGL's {@code GLES30}, for an ES or a core context. It trusts its arguments. */
public final class LwjglGl extends LwjglDraws implements AutoCloseable {
    private static final int TEXTURE_CUBE_MAP_SEAMLESS = 0x884F;
    private static final int PROGRAM_POINT_SIZE = 0x8642;

    private final ErrorBackstop backstop;

    /** Puts a new context, which must be current, into the state that WebGL2 starts in. */
    public LwjglGl(Driver driver) {
        super(driver);
        backstop = new ErrorBackstop(driver.hasDebugOutput());
        GLES30.glPixelStorei(GLES30.GL_PACK_ALIGNMENT, 1);
        GLES30.glPixelStorei(GLES30.GL_UNPACK_ALIGNMENT, 1);
        GLES30.glDisable(GLES30.GL_DITHER); // Each driver dithers in its own way, if at all.
        if (driver.isCore()) {
            GLES30.glEnable(TEXTURE_CUBE_MAP_SEAMLESS);
            GLES30.glEnable(PROGRAM_POINT_SIZE);
        }
    }

    @Override
    public Capabilities capabilities() {
        return driver.capabilities();
    }

    @Override
    public int getInteger(int name) {
        // Only the ES extension can tell that a timer was disturbed.
        boolean cannotTell =
                name == GPU_DISJOINT && (driver.isCore() || !capabilities().timerQueries());
        if (cannotTell) {
            return 0;
        }
        GLES30.glGetIntegerv(name, answer);
        return answer[0];
    }

    @Override
    public int getError() {
        return GLES30.glGetError();
    }

    @Override
    public void flush() {
        GLES30.glFlush();
    }

    @Override
    public void finish() {
        GLES30.glFinish();
    }

    @Override
    public void objectLabel(int kind, int handle, String label) {
        if (kind == SHADER) {
            lastShaders.name(handle, label);
        }
        if (kind == SHADER || kind == PROGRAM) {
            loops.name(handle, label);
        }
        labels.label(kind, handle, label);
    }

    /** The names of the shaders that the driver last compiled, linked or drew with; empty if there are none. */
    public String lastShaders() {
        return lastShaders.toString();
    }

    /** A line for each pipeline that may be keeping the GPU in a loop; empty if there are none. */
    public String pipelinesWithLoops() {
        return loops.suspects();
    }

    @Override
    public void pushDebugGroup(String name) {
        labels.push(name);
    }

    @Override
    public void popDebugGroup() {
        labels.pop();
    }

    /** Has the driver report each error from inside the faulty call, at the price of its worker thread. */
    public void traceErrors() {
        backstop.startTracing();
    }

    /**
     * To be called after each frame.
     *
     * @throws easel.gl.EaselException for the first error that the driver found since the last call. Without
     *     {@link #traceErrors}, it may be thrown some frames later
     */
    public void endFrame() {
        loops.endFrame();
        labels.applyWaiting();
        backstop.throwIfFailed();
    }

    /** Frees the native memory. The context must still be current. */
    @Override
    public void close() {
        backstop.close();
        transfer.close();
    }
}
