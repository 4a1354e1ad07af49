package easel;

import easel.gl.Gl;
import easel.gl.Rule;

/**
 * A measurement of the draws between {@link #begin} and {@link #end}: {@code glBeginQuery}, {@code glEndQuery},
 * {@code glGetQueryObjectuiv}. Its result arrives a frame or more later, and nothing ever waits for it. Until it has
 * arrived, further measurements are skipped, so a query can be used in every frame.
 */
public abstract class Query extends GpuObject {
    private final int target;
    private boolean begun;
    private boolean measuring;
    private boolean awaited;
    private boolean hasResult;
    private int result;

    Query(Gpu gpu, int target) {
        super(gpu, gpu.gl().createQuery());
        this.target = target;
    }

    /** Starts measuring, unless the last result is still on its way. */
    public final void begin() {
        if (begun) {
            throw Rule.QUERY_ORDER.broken(this + " is begun twice.");
        }
        collect();
        measuring = !awaited && isSupported();
        if (measuring) {
            gl.beginQuery(target, handle());
        }
        begun = true;
    }

    /** Stops measuring. */
    public final void end() {
        if (!begun) {
            throw Rule.QUERY_ORDER.broken(this + " is ended without a begin.");
        }
        begun = false;
        if (measuring) {
            gl.endQuery(target);
            awaited = true;
        }
    }

    /** Whether any result has arrived yet. */
    public final boolean hasResult() {
        collect();
        return hasResult;
    }

    /** Whether this GPU can make the measurement. If not, no result ever arrives. */
    public boolean isSupported() {
        return true;
    }

    /** Whether the result that has just arrived can be believed. */
    boolean isReliable() {
        return true;
    }

    final int result() {
        return result;
    }

    @Override
    final void delete(int handle) {
        gl.deleteQuery(handle);
    }

    private void collect() {
        requireOpen();
        if (awaited && gl.getQueryObjecti(handle(), Gl.QUERY_RESULT_AVAILABLE) != 0) {
            awaited = false;
            if (isReliable()) {
                result = gl.getQueryObjecti(handle(), Gl.QUERY_RESULT);
                hasResult = true;
            }
        }
    }
}
