package easel.conformance.jvm;

import easel.SeededRandom;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** Writes the results of operations that a seed chooses. A trial is a run of them on one object. */
final class Trials {
    private static final int LONGEST_SHOWN = 120;

    final Transcript out;
    private final SeededRandom dice;
    private final List<String> names = new ArrayList<>();
    private final List<Callable<?>> actions = new ArrayList<>();
    private String trial = "";
    private int trials;

    Trials(Transcript out, int seed) {
        this.out = out;
        dice = new SeededRandom(seed);
    }

    int below(int bound) {
        return dice.nextInt(bound);
    }

    int anyInt() {
        return dice.nextInt();
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    <T> List<T> listOf(int count, Supplier<T> maker) {
        List<T> list = new ArrayList<>();
        while (list.size() < count) {
            list.add(maker.get());
        }
        return list;
    }

    void start(String name) {
        trial = name + " #" + ++trials;
    }

    /** Offers an operation for the next step. It must not use the dice. */
    void may(String name, Callable<?> action) {
        names.add(name);
        actions.add(action);
    }

    void mayDo(String name, Runnable action) {
        may(name, () -> {
            action.run();
            return "done";
        });
    }

    /** Does one of the operations on offer, and writes its result and then the state that it left. */
    void step(Object arguments, Object state) {
        int choice = below(actions.size());
        out.add(
                trial + " " + names.get(choice) + " with " + brief(arguments),
                () -> brief(actions.get(choice).call()));
        out.add(trial + " after " + names.get(choice), () -> brief(state));
        names.clear();
        actions.clear();
    }

    /** Does all operations on offer. */
    void all() {
        for (int i = 0; i < actions.size(); i++) {
            out.add(trial + " " + names.get(i), actions.get(i));
        }
        names.clear();
        actions.clear();
    }

    private static Object brief(Object value) {
        if (value instanceof Number) {
            return value;
        }
        String text = String.valueOf(value);
        return text.length() <= LONGEST_SHOWN ? text : text.substring(0, LONGEST_SHOWN) + "... " + text.hashCode();
    }

    /** What a loop sees, if it does something else at one of its turns. */
    static String loop(Iterable<?> elements, int turn, Runnable interruption) {
        List<String> seen = new ArrayList<>();
        for (Object element : elements) {
            seen.add(String.valueOf(element));
            if (seen.size() == turn + 1) {
                interruption.run();
            }
        }
        return seen.toString();
    }

    /** What an iterator sees, if it removes every few elements. */
    static String thin(Iterator<?> walk, int every) {
        List<String> seen = new ArrayList<>();
        while (walk.hasNext()) {
            seen.add(String.valueOf(walk.next()));
            if (seen.size() % every == 0) {
                walk.remove();
            }
        }
        return seen.toString();
    }
}
