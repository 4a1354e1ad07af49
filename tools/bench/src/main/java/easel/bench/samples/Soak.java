package easel.bench.samples;

import easel.bench.measure.Result;
import java.util.List;

/** Runs {@code harbor} for a long time, resizing it often, and compares what it holds early on and at the end. */
abstract class Soak {
    static final String SAMPLE = "harbor";

    /** Enough resizes to fill Easel's record of the last 1,024 objects that were closed. */
    private static final int WARM_UP_FRAMES = 20_000;

    private static final int FRAMES_PER_SIZE = 100;
    /** An even number of these brings the size back to where it was. */
    private static final int[][] SIZES = {{320, 180}, {203, 311}};

    /** A leak of one small object in each frame would be 16 bytes. Compilers and caches stay well below that. */
    private static final double FLAT_BYTES_PER_FRAME = 4;

    abstract void draw(int frames, int width, int height);

    /** After a collection. */
    abstract long heapBytes();

    /** As the driver counts them. */
    abstract long glObjects();

    final List<Result> measure(String name, int frames) {
        drawAndResize(WARM_UP_FRAMES);
        long objectsBefore = glObjects();
        long heapBefore = heapBytes();
        drawAndResize(frames);
        long heapAfter = heapBytes();
        long objectsAfter = glObjects();
        return List.of(
                Result.of(name + "-heap", (heapAfter - heapBefore) / (double) frames, "bytes a frame")
                        .atMost(FLAT_BYTES_PER_FRAME)
                        .detailed(
                                heapBefore / 1000 + " kB, and " + heapAfter / 1000 + " kB " + frames + " frames later"),
                Result.of(name + "-objects", (double) (objectsAfter - objectsBefore), "more GL objects")
                        .atMost(0)
                        .detailed(objectsBefore + ", and " + objectsAfter + " after " + frames / FRAMES_PER_SIZE
                                + " resizes"));
    }

    private void drawAndResize(int frames) {
        for (int turn = 0; turn < frames / FRAMES_PER_SIZE; turn++) {
            int[] size = SIZES[turn % SIZES.length];
            draw(FRAMES_PER_SIZE, size[0], size[1]);
        }
    }
}
