package easel.debug.pixel;

import easel.shaders.run.Accuracy;
import easel.shaders.run.Entry;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How much a fragment's values depend on rounding, found by running it again with inexact numbers moved a little. */
final class Sensitivity {
    private static final int NOISY_RUNS = 8;
    /** In the units of {@link Comparison#isNear}: about 2%, which can be seen, and a change that can just be measured. */
    private static final double[] SLACKS = {10, 0.25};

    private final List<Entry> entries;
    /** For each slack, the index of the first entry that moves by more. */
    private final int[] firstMoved = new int[SLACKS.length];

    private final Map<String, double[]> spreads = new HashMap<>();
    private boolean discardMoves;

    /** {@code squares} is as in {@link Accuracy}. */
    Sensitivity(Fragment fragment, boolean squares) {
        List<Run> runs = fragment.runs(new Accuracy(false, squares, 0));
        entries = Comparison.entries(runs);
        firstMoved[0] = entries.size();
        firstMoved[1] = entries.size();
        for (int noise = 1; noise <= NOISY_RUNS; noise++) {
            List<Run> others = fragment.runs(new Accuracy(false, squares, noise));
            List<Entry> otherEntries = Comparison.entries(others);
            for (int i = 0; i < SLACKS.length; i++) {
                int same = 0;
                while (same < Math.min(firstMoved[i], otherEntries.size())
                        && areAlike(entries.get(same), otherEntries.get(same), SLACKS[i])) {
                    same++;
                }
                firstMoved[i] = same;
            }
            for (int i = 0; i < runs.size(); i++) {
                Run other = others.get(i);
                discardMoves |= other.discarded() != runs.get(i).discarded();
                runs.get(i)
                        .outputs()
                        .forEach((name, value) ->
                                widen(name, value, other.outputs().get(name)));
            }
        }
    }

    /** The first entry that moves much, or else the first that moves at all. */
    @Nullable
    Entry first() {
        int index = firstMoved[0] < entries.size() ? firstMoved[0] : firstMoved[1];
        return index < entries.size() ? entries.get(index) : null;
    }

    /** The furthest that one number of an output moved. */
    double spread(String output, int index) {
        double[] spread = spreads.get(output);
        return spread == null ? 0 : spread[index];
    }

    boolean discardMoves() {
        return discardMoves;
    }

    private void widen(String name, Value value, @Nullable Value other) {
        double[] spread = spreads.computeIfAbsent(name, unused -> new double[value.size()]);
        for (int i = 0; other != null && i < Math.min(spread.length, value.size()); i++) {
            double moved = Double.compare(value.get(i), other.get(i)) == 0 ? 0 : Math.abs(value.get(i) - other.get(i));
            spread[i] = Double.isNaN(moved) ? Double.POSITIVE_INFINITY : Math.max(spread[i], moved);
        }
    }

    private static boolean areAlike(Entry one, Entry other, double slack) {
        boolean alike = one.kind() == other.kind()
                && one.line().equals(other.line())
                && one.name().equals(other.name())
                && one.values().size() == other.values().size();
        for (int i = 0;
                alike
                        && !one.values().isEmpty()
                        && i < Math.min(one.value().size(), other.value().size());
                i++) {
            alike = Comparison.isNear(one.value().get(i), other.value().get(i), slack);
        }
        return alike;
    }
}
