package easel.assets.compiler;

/** The limits on what a model has besides triangles, which compression can make far larger than its file. */
final class ModelLimits {
    private static final long POINTS_AND_LINES = 20_000_000;
    private static final long INSTANCES = 1_000_000;

    /** A compiled model is read into one Java array. */
    private static final long VERTEX_BYTES = 2_000_000_000;

    private ModelLimits() {}

    static void checkPointsAndLines(long count) {
        if (count > POINTS_AND_LINES) {
            throw new BadAsset("is too large: it has " + Limits.grouped(count)
                    + " points and lines, and the limit is 20 million. Thin them out.");
        }
    }

    static void checkInstances(long instances) {
        if (instances > INSTANCES) {
            throw new BadAsset(
                    "is too large: it has " + Limits.grouped(instances) + " instances, and the limit is 1 million.");
        }
    }

    static void checkVertexBytes(double bytes) {
        if (bytes > VERTEX_BYTES) {
            throw new BadAsset("is too large: its vertices take more than 2 GB when unpacked. Simplify it.");
        }
    }
}
