package easel.conformance.shaders;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded choices. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        random = new Random(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    /** One of the options that single spaces separate. In them, ~ stands for a space, and _ alone for nothing. */
    String word(String options) {
        String word = pick(List.of(options.split(" ")));
        return word.equals("_") ? "" : word.length() == 1 ? word : word.replace('~', ' ');
    }

    /** The text once in so many times, and otherwise nothing. */
    String maybe(int chances, String text) {
        return oneIn(chances) ? text : "";
    }

    String several(int least, int most, String separator, Supplier<String> part) {
        return Stream.generate(part).limit(least + below(most - least + 1)).collect(Collectors.joining(separator));
    }
}
