package easel.conformance.jvm;

import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Seeded generators, asked for random things in a random order. */
final class RandomCases {
    private RandomCases() {}

    static void generators(Trials t) {
        for (int trial = 0; trial < 60; trial++) {
            long seed = t.oneOf(42L, (long) t.anyInt() * t.anyInt());
            RandomGenerator random = trial % 3 == 0 ? new SplittableRandom(seed) : new Random(seed);
            t.start(trial % 3 == 0 ? "SplittableRandom" : "Random");
            for (int step = 0; step < 80; step++) {
                offer(t, random);
            }
        }
        Random random = new Random(t.anyInt());
        t.out.add(
                "many Gaussians",
                () -> Arrays.hashCode(DoubleStream.generate(random::nextGaussian)
                        .limit(20_000)
                        .toArray()));
        t.out.add(
                "no seed",
                () -> IntStream.generate(() -> ThreadLocalRandom.current().nextInt(3, 6))
                        .limit(200)
                        .distinct()
                        .sorted()
                        .boxed()
                        .toList());
    }

    private static void offer(Trials t, RandomGenerator random) {
        int bound = t.oneOf(t.below(12), 1 << t.below(31), t.anyInt(), Integer.MAX_VALUE);
        int origin = t.oneOf(0, -t.below(9), t.anyInt(), bound - 8, Integer.MIN_VALUE);
        long scale = t.oneOf(1L, 1L << 32, 4_294_967_291L);
        t.may("nextInt", random::nextInt);
        t.may("nextInt below", () -> random.nextInt(bound));
        t.may("nextInt between", () -> random.nextInt(origin, bound));
        t.may("nextLong", random::nextLong);
        t.may("nextLong below", () -> random.nextLong(bound * scale));
        t.may("nextLong between", () -> random.nextLong(origin * scale, bound * scale));
        t.may("nextBoolean", random::nextBoolean);
        t.may("nextFloat", random::nextFloat);
        t.may("nextFloat below", () -> random.nextFloat(bound * 0.1f));
        t.may("nextFloat between", () -> random.nextFloat(-0.3f, Math.abs(bound * 0.1f)));
        t.may("nextDouble", random::nextDouble);
        t.may("nextDouble below", () -> random.nextDouble(bound * 0.1));
        t.may("nextDouble between", () -> random.nextDouble(origin * 0.1, bound * 0.1));
        t.may("nextBytes", () -> {
            byte[] bytes = new byte[bound & 15];
            random.nextBytes(bytes);
            return Arrays.toString(bytes);
        });
        t.may(
                "ints",
                () -> random.ints(2).sum() + " " + random.ints(3, origin, bound).sum());
        t.may(
                "distinct ints",
                () -> random.ints(0, 9).distinct().limit(5).boxed().toList());
        t.may(
                "longs",
                () -> random.longs().limit(2).sum() + " "
                        + random.longs(3, origin, bound).sum());
        t.may(
                "doubles",
                () -> random.doubles(2).sum() + random.doubles(3, origin, bound).sum());
        if (random instanceof Random plain) {
            t.may("nextGaussian", plain::nextGaussian);
            t.may("nextGaussian", plain::nextGaussian);
            t.mayDo("setSeed", () -> plain.setSeed(bound));
        } else if (random instanceof SplittableRandom splittable) {
            t.may("split", () -> splittable.split().split().nextLong());
        }
        t.step(origin + " " + bound + " " + scale, "");
    }
}
