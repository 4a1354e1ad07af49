package easel;

import easel.gl.Gl;
import easel.gl.ObjectInfo;

/** One GL object. The scene owns it and frees it at the end; {@link #close} frees it early. */
public abstract class GpuObject implements AutoCloseable {
    final Gpu gpu;
    final Gl gl;
    private int handle;
    private ObjectInfo info;

    GpuObject(Gpu gpu, int handle) {
        this.gpu = gpu;
        this.gl = gpu.gl();
        this.handle = handle;
        this.info = gpu.infoOf(handle);
    }

    /** Its handle, for raw {@link Gl} calls. */
    public final int handle() {
        return handle;
    }

    /** What errors, traces and GPU debuggers call it: by default its file, or the line that made it. */
    public final String label() {
        return info.name();
    }

    /** Names it: {@code glObjectLabel}. */
    public GpuObject label(String label) {
        gl.objectLabel(info.kind(), handle(), label);
        return this;
    }

    /** Whether it has been freed. */
    public final boolean isClosed() {
        return info.isClosed();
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

    /** Throws if it has been freed, for a method that makes no GL call which would notice. */
    final void requireOpen() {
        if (isClosed()) {
            gpu.requireOpen(handle);
        }
    }

    /** Stands for a new GL object from now on, under the same label, and frees the old one. */
    final void replaceHandle(int newHandle) {
        String label = label();
        delete(handle);
        handle = newHandle;
        info = gpu.infoOf(handle);
        gl.objectLabel(info.kind(), handle, label);
    }

    @Override
    public final String toString() {
        return info.toString();
    }
}
