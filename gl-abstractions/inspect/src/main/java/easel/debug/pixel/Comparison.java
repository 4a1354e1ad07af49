package easel.debug.pixel;

import easel.debug.Words;
import easel.debug.pixel.Check.Outcome;
import easel.gl.Scalar;
import easel.shaders.run.Accuracy;
import easel.shaders.run.Entry;
import easel.shaders.run.Run;
import easel.shaders.run.SourceLine;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares a fragment's runs with the GPU's results, and where they differ, looks for the reason. */
final class Comparison {
    private static final List<Accuracy> OTHER_WAYS =
            List.of(new Accuracy(true, false, 0), new Accuracy(false, true, 0), new Accuracy(true, true, 0));

    /** A GPU may be off by this many times what a few noisy runs show. */
    private static final double SPREADS_ALLOWED = 8;
    /** Mesa's software renderer leaves a shader's loops after this many turns. */
    private static final int MESA_TURNS = 65_535;
    /** A longer run is not worth making a dozen times. */
    private static final int MOST_TURNS_TO_REPEAT = 20_000;

    private final Fragment fragment;
    private final LoneDraw.Result gpu;
    /** Once it is known, results may differ by as much as rounding can move them. */
    private @Nullable Sensitivity sensitivity;

    Comparison(Fragment fragment, LoneDraw.Result gpu) {
        this.fragment = fragment;
        this.gpu = gpu;
    }

    Check check() {
        List<Run> runs = fragment.runs(Accuracy.PLAIN);
        Run stopped =
                runs.stream().filter(run -> run.stopped() != null).findFirst().orElse(null);
        if (stopped != null) {
            return result(
                    Outcome.UNCHECKED,
                    "Easel stopped running " + stopped.shader().name() + ", because " + stopped.stopped() + ".");
        }
        String difference = difference(runs);
        if (difference == null) {
            return result(Outcome.MATCHES, "The GPU's own result is the same.");
        } else if (gpu.multisampled()
                && gpu.colors().stream().allMatch(color -> Arrays.equals(color, new double[color.length]))) {
            return result(
                    Outcome.SENSITIVE,
                    "The GPU may write none of this pixel's samples, since they lie at the very edge of the primitive. This is no mistake in the shader.");
        }
        int turns = turns(runs);
        if (turns > MOST_TURNS_TO_REPEAT) {
            return explain(difference, runs, turns);
        }
        Accuracy nearest = Accuracy.PLAIN;
        for (Accuracy way : OTHER_WAYS) {
            List<Run> others = fragment.runs(way);
            String remaining = difference(others);
            if (others.stream().allMatch(run -> run.stopped() == null)
                    && (remaining == null || distance(others) < distance(runs))) {
                fragment.adopt(way, last(others));
                if (remaining == null) {
                    return result(
                            Outcome.MATCHES,
                            "The GPU's own result is the same. It depends on how this GPU works out functions such as sin and pow, so another GPU can differ.");
                }
                nearest = way;
                runs = others;
                difference = remaining;
            }
        }
        sensitivity = new Sensitivity(fragment, nearest.squares());
        return explain(difference, runs, turns);
    }

    /** How far a run's colors are from the GPU's. */
    private double distance(List<Run> runs) {
        double sum = 0;
        for (int point = 0; point < gpu.colors().size(); point++) {
            Output output = Output.at(last(runs), point);
            double[] own = output == null ? new double[0] : output.numbers();
            double[] real = gpu.colors().get(point);
            for (int i = 0; i < Math.min(own.length, real.length); i++) {
                double apart = Double.compare(own[i], real[i]) == 0 ? 0 : Math.abs(own[i] - real[i]);
                sum += Double.isFinite(apart) ? apart : Float.MAX_VALUE;
            }
        }
        return sum;
    }

    private static Run last(List<Run> runs) {
        return runs.get(runs.size() - 1);
    }

    private Check explain(String difference, List<Run> runs, int turns) {
        Entry sensitive = sensitivity != null && difference(runs) == null ? sensitivity.first() : null;
        Value undefined = runs.stream()
                .flatMap(run -> run.operations().stream())
                .filter(operation -> operation.undefined() != null)
                .findFirst()
                .orElse(null);
        if (sensitive != null) {
            SourceLine line =
                    sensitive.kind() == Entry.Kind.RETURN && !sensitive.values().isEmpty()
                            ? sensitive.value().line()
                            : sensitive.line();
            boolean named =
                    sensitive.kind() != Entry.Kind.BRANCH && !sensitive.name().isEmpty();
            return result(
                    Outcome.SENSITIVE,
                    difference + " This is no mistake in the shader. At " + line + ", "
                            + (named ? sensitive.name() : "the path taken")
                            + " depends on the last digits of a number, which GPUs round in their own ways. Trust the"
                            + " values before that, and take those that follow from it as an example.");
        } else if (turns > MESA_TURNS) {
            return result(
                    Outcome.DIFFERS,
                    difference + " Its loops take " + turns + " turns, and a driver may end them early: Mesa's software"
                            + " renderer does after " + MESA_TURNS + ". The values here are those of the whole loop.");
        } else if (undefined != null) {
            return result(
                    Outcome.UNDEFINED,
                    difference + " At " + undefined.line() + ", " + undefined.name() + " is given "
                            + undefined.undefined()
                            + ", and GLSL lets each GPU choose that result. Trust the values that do not depend on it.");
        }
        return result(
                Outcome.DIFFERS,
                difference + " Easel cannot tell why, and the shader need not be wrong. Trust the uniforms and the"
                        + " attributes, and take the other values as what GLSL's rules give.");
    }

    private Check result(Outcome outcome, String text) {
        List<double[]> colors = new ArrayList<>();
        boolean exact = !Double.isNaN(gpu.depth()) && !gpu.bytes();
        for (int point = 0; point < gpu.colors().size(); point++) {
            double[] color = gpu.colors().get(point);
            colors.add(Arrays.copyOf(color, exact ? Math.min(color.length, fragment.color(point).length) : 0));
        }
        return new Check(outcome, text, colors);
    }

    /** A sentence on the first result that differs, or null. The last of the runs is the fragment's. */
    private @Nullable String difference(List<Run> runs) {
        Run run = last(runs);
        for (int corner = 0; corner < runs.size() - 1; corner++) {
            Value position = runs.get(corner).outputs().get("gl_Position");
            double[] real = new double[4];
            for (int axis = 0; axis < 4; axis++) {
                real[axis] = fragment.primitive().position(corner, axis);
            }
            if (position != null && !fits("gl_Position", 0, position.numbers(), real, 1)) {
                return sentence("gl_Position", real, position.numbers());
            }
        }
        if (!gpu.multisampled() && run.discarded() != Double.isNaN(gpu.depth())) {
            return sensitivity != null && sensitivity.discardMoves()
                    ? null
                    : run.discarded()
                            ? "The GPU does not discard this fragment."
                            : "The GPU writes nothing for this fragment.";
        }
        for (int point = 0; point < gpu.colors().size() && !run.discarded(); point++) {
            Output output = Output.at(run, point);
            double[] real = gpu.colors().get(point);
            if (output != null && real.length > 0 && !fits(output, real)) {
                return sentence(output.toString(), Arrays.copyOf(real, output.numbers().length), output.numbers());
            }
        }
        Value own = run.outputs().get("gl_FragDepth");
        double[] depth = {Math.max(0, Math.min(1, own != null ? own.get(0) : fragment.windowZ(0, 0)))};
        double[] real = {gpu.depth()};
        return Double.isNaN(gpu.depth()) || fits("gl_FragDepth", 0, depth, real, 1)
                ? null
                : sentence("the depth", real, depth);
    }

    /** Which samples a primitive covers differs a little between GPUs, so any number of them may fit. */
    private boolean fits(Output output, double[] real) {
        double[] own = output.numbers();
        boolean bytes = gpu.bytes() && output.variable().type().holds(type -> type.scalar() == Scalar.FLOAT);
        for (int samples = gpu.multisampled() ? 1 : 4; samples <= 4; samples++) {
            double[] stored = new double[own.length];
            for (int i = 0; i < own.length; i++) {
                stored[i] = (bytes ? Math.max(0, Math.min(1, own[i])) : (float) own[i]) * samples / 4;
            }
            if (fits(output.name(), output.element() * own.length, stored, real, bytes ? 4 : 1)) {
                return true;
            }
        }
        return false;
    }

    /** Compares the numbers of an output from the one at {@code first}. */
    private boolean fits(String output, int first, double[] own, double[] real, double slack) {
        for (int i = 0; i < own.length; i++) {
            double allowed = sensitivity == null ? 0 : SPREADS_ALLOWED * sensitivity.spread(output, first + i);
            if (!isNear(own[i], real[i], slack)
                    && !(Math.abs(own[i] - real[i]) <= allowed)
                    && Double.isFinite(allowed)) {
                return false;
            }
        }
        return true;
    }

    /** Within a quarter of an 8-bit step plus 0.2%, times {@code slack}. */
    static boolean isNear(double one, double other, double slack) {
        return Double.compare(one, other) == 0
                || Math.abs(one - other) <= slack * (1e-3 + 2e-3 * Math.min(Math.abs(one), Math.abs(other)));
    }

    static List<Entry> entries(List<Run> runs) {
        return runs.stream().flatMap(run -> run.entries().stream()).toList();
    }

    private static String sentence(String name, double[] real, double[] own) {
        return "The GPU gives " + Words.numbers(real, 4) + " for " + name + ", and Easel's run gives "
                + Words.numbers(own, 4) + ".";
    }

    private static int turns(List<Run> runs) {
        int turns = 0;
        for (Entry entry : entries(runs)) {
            turns += entry.kind() == Entry.Kind.TURN ? 1 : entry.kind() == Entry.Kind.SKIPPED ? entry.count() : 0;
        }
        return turns;
    }
}
