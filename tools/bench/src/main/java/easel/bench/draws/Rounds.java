package easel.bench.draws;

import java.util.ArrayList;
import java.util.List;

/** Times from interleaved rounds. */
final class Rounds {
    /** Numbers of cubes: cost for each draw should not depend on it. */
    static final List<Integer> COUNTS = List.of(500, 5_000, 50_000);

    private final List<Double> seconds = new ArrayList<>();

    /** Enough frames for a round to draw about this many cubes. */
    static int framesFor(int cubes, int draws) {
        return Math.max(4, draws / cubes);
    }

    void add(double secondsForFrame) {
        seconds.add(secondsForFrame);
    }

    double median() {
        return seconds.stream().sorted().toList().get(seconds.size() / 2);
    }

    /** A time means nothing unless both sides drew the same thing. */
    static void requireSamePicture(byte[] easel, byte[] byHand) {
        int differing = 0;
        boolean blank = true;
        for (int i = 0; i < easel.length; i++) {
            differing += easel[i] == byHand[i] ? 0 : 1;
            blank &= i % 4 == 3 || easel[i] == 0;
        }
        // Matrices that a browser works out in doubles move a few edges.
        if (blank || differing > easel.length / 200) {
            throw new IllegalStateException("Easel and the hand-written code drew different pictures, or none");
        }
    }
}
