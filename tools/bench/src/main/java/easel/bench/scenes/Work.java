package easel.bench.scenes;

import easel.Gpu;
import easel.Scene;

/** The kinds of frame that are raced. What a {@link Field}'s count counts depends on the kind. */
public enum Work {
    /** One draw for each cube. */
    CUBES,
    /** The same, among many pipelines, textures and meshes in no order. */
    SHUFFLED,
    /** One draw of many triangles, whose buffer is written again. */
    INSTANCES,
    /** One draw for each cube, with a uniform block written for each. */
    BLOCKS,
    /** One square texture of this side, written again. */
    STREAMING,
    /** A chain of passes, each of which copies the one before. */
    PASSES;

    /** Easel's side. */
    public Scene scene(Gpu gpu, Field field) {
        return switch (this) {
            case CUBES, SHUFFLED -> new Cubes(gpu, field);
            case INSTANCES -> new Instances(gpu, field);
            case BLOCKS -> new Blocks(gpu, field);
            case STREAMING -> new Streaming(gpu, field);
            case PASSES -> new Passes(gpu, field);
        };
    }
}
