package easel.bench.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Times contenders in many short turns, so that all meet the same noise, and rates each against the hand-written one. */
public final class Race {
    public static final String EASEL = "Easel";
    public static final String BY_HAND = "by hand";

    /** A turn ends at whichever comes first. The clock's limit is for a browser, which waits for its rasterizer. */
    private static final double CPU_SECONDS_PER_TURN = 0.04;

    private static final double WALL_SECONDS_PER_TURN = 0.4;
    /** Enough for each contender's JIT compiler to finish. */
    private static final int WARM_UP_TURNS = 25;

    private static final int ROUNDS = 25;

    private Race() {}

    /** Those who draw one piece of work. */
    public interface Contenders {
        /** Their names, with {@link #EASEL} and {@link #BY_HAND} among them. */
        List<String> names();

        /** The time that one takes for some frames: its render thread's CPU time, unless whole frames are raced. */
        double seconds(String name, int frames) throws IOException;

        /** The RGBA bytes of a frame. */
        byte[] picture(String name) throws IOException;
    }

    /** A time means nothing unless all drew the same thing. */
    public static void requireSamePictures(Contenders contenders) throws IOException {
        byte[] expected = contenders.picture(BY_HAND);
        for (String name : contenders.names()) {
            byte[] actual = contenders.picture(name);
            int differing = 0;
            boolean blank = true;
            for (int i = 0; i < expected.length; i++) {
                differing += Math.abs((actual[i] & 255) - (expected[i] & 255)) > 1 ? 1 : 0;
                blank &= i % 4 == 3 || actual[i] == 0;
            }
            // Matrices that are multiplied elsewhere, or in doubles, move a few edges.
            if (blank || differing > expected.length / 200) {
                throw new IOException(name + " drew nothing, or another picture than the hand-written code: "
                        + differing + " bytes differ");
            }
        }
    }

    /** Easel's time over that of the hand-written code, as the median of the rounds' ratios. */
    public static Result run(String row, Contenders contenders) throws IOException {
        Map<String, Runner> runners = new LinkedHashMap<>();
        for (String name : contenders.names()) {
            runners.put(name, new Runner(warmUp(contenders, name), new ArrayList<>()));
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, Runner> entry : runners.entrySet()) {
                Runner runner = entry.getValue();
                runner.times.add(contenders.seconds(entry.getKey(), runner.frames) / runner.frames);
            }
        }
        Runner byHand = Objects.requireNonNull(runners.remove(BY_HAND));
        Runner easel = Objects.requireNonNull(runners.remove(EASEL));
        Map<String, Double> peers = new LinkedHashMap<>();
        runners.forEach((name, peer) -> peers.put(name, peer.over(byHand)));
        return Result.of(row, easel.over(byHand), "x hand-written")
                .beside(peers)
                .detailed(Result.milliseconds(median(easel.times)) + " against "
                        + Result.milliseconds(median(byHand.times)));
    }

    /** The middle one. */
    public static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    /** Returns how many frames fill a turn. */
    private static int warmUp(Contenders contenders, String name) throws IOException {
        int frames = 1;
        for (int turn = 0; turn < WARM_UP_TURNS; turn++) {
            long start = System.nanoTime();
            double cpuFraction = contenders.seconds(name, frames) / CPU_SECONDS_PER_TURN;
            double wallFraction = (System.nanoTime() - start) / 1e9 / WALL_SECONDS_PER_TURN;
            frames = (int) Math.max(1, Math.round(frames * Math.min(4, 1 / Math.max(cpuFraction, wallFraction))));
        }
        return frames;
    }

    private record Runner(int frames, List<Double> times) {
        double over(Runner other) {
            List<Double> ratios = new ArrayList<>();
            for (int round = 0; round < times.size(); round++) {
                ratios.add(times.get(round) / other.times.get(round));
            }
            return median(ratios);
        }
    }
}
