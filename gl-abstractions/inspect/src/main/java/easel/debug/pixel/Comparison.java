package easel.debug.pixel;

import easel.debug.Words;
import easel.shaders.run.Accuracy;
import easel.shaders.run.Entry;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares a fragment's runs with the GPU's results, and where they differ, looks for the reason. */
final class Comparison {
    private static final List<Accuracy> OTHER_WAYS =
            List.of(new Accuracy(true, false, 0), new Accuracy(false, true, 0), new Accuracy(true, true, 0));

    private static final int NOISY_RUNS = 8;
    /** Mesa's software renderer leaves a shader's loops after this many turns. */
    private static final int MESA_TURNS = 65_535;
    /** A longer run is not worth making a dozen times. */
    private static final int MOST_TURNS_TO_REPEAT = 20_000;

    private final Fragment fragment;
    private final LoneDraw.Result gpu;

    Comparison(Fragment fragment, LoneDraw.Result gpu) {
        this.fragment = fragment;
        this.gpu = gpu;
    }

    Check check() {
        List<Run> runs = all(fragment.vertices(), fragment.run());
        for (Run run : runs) {
            if (run.stopped() != null) {
                return result(
                        Check.Outcome.UNCHECKED,
                        "Easel stopped running " + run.shader().name() + ", because " + run.stopped() + ".");
            }
        }
        String difference = difference(fragment.vertices(), fragment.run());
        if (difference == null) {
            return result(Check.Outcome.MATCHES, "The GPU's own result is the same.");
        } else if (fragment.primitive().instance() > 0
                && (gpu.multisampled() || fragment.run().discarded())) {
            return result(
                    Check.Outcome.UNCHECKED,
                    "The GPU's result is mixed with that of other instances here, so it cannot be compared.");
        }
        int turns = turns(runs);
        for (int i = 0; i < OTHER_WAYS.size() && turns <= MOST_TURNS_TO_REPEAT; i++) {
            Accuracy way = OTHER_WAYS.get(i);
            Run other = fragment.run(way);
            if (other.stopped() == null && difference(fragment.vertices(way), other) == null) {
                fragment.adopt(way, other);
                return result(
                        Check.Outcome.MATCHES,
                        "The GPU's own result is the same, with its own rounding of functions such as sin and pow. Other GPUs can differ.");
            }
        }
        return explain(difference, runs, turns);
    }

    private Check explain(String difference, List<Run> runs, int turns) {
        Entry sensitive = turns <= MOST_TURNS_TO_REPEAT ? firstSensitive(runs) : null;
        Value undefined = firstUndefined(runs);
        if (undefined != null && (sensitive == null || !undefined.isFinite())) {
            return result(
                    Check.Outcome.UNDEFINED,
                    difference + " At " + undefined.line() + ", " + undefined.name() + " is given "
                            + undefined.undefined()
                            + ", and GLSL lets each GPU choose that result. Trust the values that do not depend on it.");
        } else if (sensitive != null) {
            return result(
                    Check.Outcome.SENSITIVE,
                    difference + " This is no mistake in the shader. At " + sensitive.line() + ", "
                            + (sensitive.kind() == Entry.Kind.BRANCH
                                    ? "the branch"
                                    : sensitive.name().isEmpty() ? "the loop" : sensitive.name())
                            + " depends on the last digits of a number, which GPUs round in their own ways. Trust the"
                            + " values before that, and take those that follow from it as an example.");
        } else if (turns > MESA_TURNS) {
            return result(
                    Check.Outcome.DIFFERS,
                    difference + " Its loops take " + turns + " turns, and a driver may end them early: Mesa's software"
                            + " renderer does after " + MESA_TURNS + ". The values here are those of the whole loop.");
        }
        return result(
                Check.Outcome.DIFFERS,
                difference + " Easel cannot tell why, and the shader need not be wrong. Trust the uniforms and the"
                        + " attributes, and take the other values as what GLSL's rules give.");
    }

    private Check result(Check.Outcome outcome, String text) {
        List<double[]> colors = new ArrayList<>();
        boolean exact = !Double.isNaN(gpu.depth()) && !gpu.bytes();
        for (int point = 0; point < gpu.colors().size(); point++) {
            double[] color = gpu.colors().get(point);
            colors.add(Arrays.copyOf(color, exact ? Math.min(color.length, fragment.color(point).length) : 0));
        }
        return new Check(outcome, text, colors);
    }

    /** A sentence on the first result that differs, or null. */
    private @Nullable String difference(List<Run> vertices, Run run) {
        for (int corner = 0; corner < vertices.size(); corner++) {
            Value position = vertices.get(corner).outputs().get("gl_Position");
            double[] real = new double[4];
            for (int axis = 0; axis < 4; axis++) {
                real[axis] = fragment.primitive().position(corner, axis);
            }
            if (position != null && !areNear(position.numbers(), real, 1)) {
                return sentence("gl_Position", real, position.numbers());
            }
        }
        if (!gpu.multisampled() && run.discarded() != Double.isNaN(gpu.depth())) {
            return run.discarded()
                    ? "The GPU does not discard this fragment."
                    : "The GPU writes nothing for this fragment.";
        }
        for (int point = 0; point < gpu.colors().size() && !run.discarded(); point++) {
            Output output = Output.at(run, point);
            double[] real = gpu.colors().get(point);
            if (output != null && real.length > 0 && !fits(output.numbers(), real)) {
                return sentence(output.name(), Arrays.copyOf(real, output.numbers().length), output.numbers());
            }
        }
        Value own = run.outputs().get("gl_FragDepth");
        double[] depth = {Math.max(0, Math.min(1, own != null ? own.get(0) : fragment.windowZ(0, 0)))};
        double[] real = {gpu.depth()};
        return Double.isNaN(gpu.depth()) || areNear(depth, real, 1) ? null : sentence("the depth", real, depth);
    }

    /** Which samples a primitive covers differs a little between GPUs, so any number of them may fit. */
    private boolean fits(double[] own, double[] real) {
        for (int samples = gpu.multisampled() ? 1 : 4; samples <= 4; samples++) {
            double[] stored = new double[own.length];
            for (int i = 0; i < own.length; i++) {
                stored[i] = (gpu.bytes() ? Math.max(0, Math.min(1, own[i])) : own[i]) * samples / 4;
            }
            if (areNear(stored, real, gpu.bytes() ? 4 : 1)) {
                return true;
            }
        }
        return false;
    }

    /** Within a quarter of an 8-bit step, or of large numbers, 0.2%; times {@code slack}. */
    private static boolean areNear(double[] some, double[] others, double slack) {
        for (int i = 0; i < some.length; i++) {
            boolean same = Double.compare(some[i], others[i]) == 0;
            if (!same
                    && !(Math.abs(some[i] - others[i])
                            <= slack * (1e-3 + 2e-3 * Math.min(Math.abs(some[i]), Math.abs(others[i]))))) {
                return false;
            }
        }
        return true;
    }

    private static String sentence(String name, double[] real, double[] own) {
        return "The GPU gives " + Words.numbers(real, 4) + " for " + name + ", and Easel's run gives "
                + Words.numbers(own, 4) + ".";
    }

    /** The first entry that changes when inexact numbers are moved a little, provided that the results then move too. */
    private @Nullable Entry firstSensitive(List<Run> runs) {
        List<Entry> entries = entries(runs);
        int first = entries.size();
        boolean resultsMove = false;
        for (int noise = 1; noise <= NOISY_RUNS; noise++) {
            Accuracy noisy = new Accuracy(false, false, noise);
            List<Run> others = all(fragment.vertices(noisy), fragment.run(noisy));
            List<Entry> otherEntries = entries(others);
            int same = 0;
            while (same < Math.min(first, otherEntries.size()) && areAlike(entries.get(same), otherEntries.get(same))) {
                same++;
            }
            first = same;
            for (int i = 0; i < runs.size(); i++) {
                Run other = others.get(i);
                resultsMove |= other.discarded() != runs.get(i).discarded();
                for (String name : runs.get(i).outputs().keySet()) {
                    resultsMove |= !areAlike(
                            runs.get(i).outputs().get(name), other.outputs().get(name));
                }
            }
        }
        return resultsMove && first < entries.size() ? entries.get(first) : null;
    }

    private static boolean areAlike(Entry one, Entry other) {
        return one.kind() == other.kind()
                && one.line().equals(other.line())
                && (one.values().isEmpty() || (!other.values().isEmpty() && areAlike(one.value(), other.value())));
    }

    private static boolean areAlike(@Nullable Value one, @Nullable Value other) {
        return one != null
                && other != null
                && one.size() == other.size()
                && areNear(one.numbers(), other.numbers(), 0.5);
    }

    private static @Nullable Value firstUndefined(List<Run> runs) {
        for (Run run : runs) {
            for (Value operation : run.operations()) {
                if (operation.undefined() != null) {
                    return operation;
                }
            }
        }
        return null;
    }

    private static int turns(List<Run> runs) {
        int turns = 0;
        for (Entry entry : entries(runs)) {
            turns += entry.kind() == Entry.Kind.TURN ? 1 : entry.kind() == Entry.Kind.SKIPPED ? entry.count() : 0;
        }
        return turns;
    }

    private static List<Run> all(List<Run> vertices, Run fragment) {
        List<Run> runs = new ArrayList<>(vertices);
        runs.add(fragment);
        return runs;
    }

    private static List<Entry> entries(List<Run> runs) {
        List<Entry> entries = new ArrayList<>();
        runs.forEach(run -> entries.addAll(run.entries()));
        return entries;
    }
}
