package easel;

import easel.gl.Gl;

/** Asks whether any fragment of some draws passed the depth and stencil tests: {@code ANY_SAMPLES_PASSED}. */
public final class OcclusionQuery extends Query {
    private OcclusionQuery(Gpu gpu) {
        super(gpu, Gl.ANY_SAMPLES_PASSED);
    }

    /** A query with no result yet. */
    public static OcclusionQuery create(Gpu gpu) {
        return new OcclusionQuery(gpu);
    }

    /** The latest result. It is true until the first arrives, since drawing too much is the safe mistake. */
    public boolean isVisible() {
        return !hasResult() || result() != 0;
    }
}
