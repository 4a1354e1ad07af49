package easel;

import easel.gl.Gl;

/** Asks how long the GPU spent on some draws: {@code TIME_ELAPSED}. Many browsers withhold timers. */
public final class TimerQuery extends Query {
    private TimerQuery(Gpu gpu) {
        super(gpu, Gl.TIME_ELAPSED);
    }

    /** A query with no result yet. */
    public static TimerQuery create(Gpu gpu) {
        return new TimerQuery(gpu);
    }

    /** The latest result, or NaN if there is none. */
    public double milliseconds() {
        if (!hasResult()) {
            return Double.NaN;
        }
        double nanoseconds = result() < 0 ? result() + 0x1p32 : result();
        return nanoseconds / 1e6;
    }

    @Override
    public boolean isSupported() {
        return gl.capabilities().timerQueries();
    }

    /** A GPU that changed its clock, or was shared meanwhile, says so. */
    @Override
    boolean isReliable() {
        return gl.getInteger(Gl.GPU_DISJOINT) == 0;
    }
}
