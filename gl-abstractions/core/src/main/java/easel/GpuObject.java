package easel;

import easel.gl.Gl;
import easel.gl.checked.CheckedGl;
import easel.gl.state.GlObject;

/** One GL object. The scene owns it and frees it at the end; {@link #close} frees it early. */
public abstract class GpuObject implements AutoCloseable {
    final Gpu gpu;
    final CheckedGl gl;
    private int handle;
    /** The mirror's record of it. */
    GlObject mirrored;

    GpuObject(Gpu gpu, int handle) {
        this.gpu = gpu;
        this.gl = gpu.checked();
        this.handle = handle;
        this.mirrored = gl.object(handle);
    }

    /** Its handle, for raw {@link Gl} calls. */
    public final int handle() {
        return handle;
    }

    /** What errors, traces and GPU debuggers call it: by default its file, or the line that made it. */
    public final String label() {
        return mirrored.name();
    }

    /** Names it: {@code glObjectLabel}. */
    public GpuObject label(String label) {
        gl.objectLabel(mirrored.kind, handle(), label);
        return this;
    }

    /** Whether it has been freed. */
    public final boolean isClosed() {
        return mirrored.closed;
    }

    /** Frees it: {@code glDelete*}. Closing twice is harmless, and any other use afterwards throws. */
    @Override
    public void close() {
        if (!isClosed()) {
            delete(handle());
        }
    }

    /** The {@code glDelete*} call for its kind. */
    abstract void delete(int handle);

    /** Stands for a new GL object from now on, under the same label, and frees the old one. */
    final void replaceHandle(int newHandle) {
        String label = label();
        delete(handle);
        handle = newHandle;
        mirrored = gl.object(handle);
        gl.objectLabel(mirrored.kind, handle, label);
    }

    @Override
    public final String toString() {
        return mirrored.toString();
    }
}
