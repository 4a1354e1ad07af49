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
        return hasResult() ? toMilliseconds(result()) : Double.NaN;
    }

    static double toMilliseconds(int unsignedNanoseconds) {
        return (unsignedNanoseconds < 0 ? unsignedNanoseconds + 0x1p32 : unsignedNanoseconds) / 1e6;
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
