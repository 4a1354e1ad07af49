package easel.debug.mistakes;

import easel.debug.Numbers;
import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Precision;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Component;
import easel.shaders.run.Value.Kind;
import java.util.List;
import java.util.Set;

/** Finds numbers that a phone's {@code mediump} or {@code lowp} cannot hold, or holds too coarsely for their use. */
final class PrecisionLoss {
    private static final double LARGEST_MEDIUMP = 65504;
    private static final double LARGEST_LOWP = 2;

    private PrecisionLoss() {}

    static void check(Survey survey, Findings findings) {
        for (Fragment fragment : survey.fragments()) {
            if (Survey.runs(fragment).stream()
                    .noneMatch(run ->
                            run.shader().mentions("mediump") || run.shader().mentions("lowp"))) {
                continue;
            }
            Set<Component> used = Flow.behind(Flow.colors(fragment), value -> true);
            Component tooLarge = null;
            for (Component number : used) {
                tooLarge = isOutOfRange(number, fragment) ? number : tooLarge;
                for (Component operand : sensitiveOperands(number)) {
                    checkStep(fragment, number.value(), operand, findings);
                }
            }
            if (tooLarge != null) {
                Value value = tooLarge.value();
                boolean low = value.precision() == Precision.LOWP;
                findings.add(
                        Mistake.PRECISION_LOSS,
                        fragment,
                        value,
                        Findings.name(value, "the result of " + value.name()) + " is "
                                + Words.number(Flow.get(tooLarge)) + ", but it is "
                                + (low ? "lowp, which may end at 2." : "mediump, which may end at 65504."));
            }
        }
    }

    private static boolean isOutOfRange(Component number, Fragment fragment) {
        Value value = number.value();
        double size = Math.abs(Flow.get(number));
        if (!Flow.isFloat(value) || !Double.isFinite(size) || value.kind() == Kind.CONSTANT) {
            return false;
        }
        // A sampler that is lowp only by default has a hint of its own.
        return value.precision() == Precision.LOWP
                ? size > LARGEST_LOWP && fragment.run().shader().mentions("lowp")
                : value.precision() == Precision.MEDIUMP && size > LARGEST_MEDIUMP;
    }

    /** The operands of which only the last digits decide a result, and which are too large to have those in 16 bits. */
    private static List<Component> sensitiveOperands(Component result) {
        Value value = result.value();
        if (value.operands().isEmpty() || !Flow.isFloat(value)) {
            return List.of();
        } else if (value.kind() == Kind.TEXTURE && !value.name().startsWith("texelFetch")) {
            Value coordinates = value.operands().get(1);
            return larger(coordinates.size() == 2 ? Flow.all(coordinates) : List.of(), 64);
        } else if (Flow.is(value, "sin", "cos", "tan")) {
            return larger(List.of(Flow.operand(result, 0)), 256);
        } else if (Flow.is(value, "fract")) {
            return larger(List.of(Flow.operand(result, 0)), 128);
        } else if (Flow.is(value, "mod")) {
            return larger(List.of(Flow.operand(result, 0)), 128 * Math.abs(Flow.get(Flow.operand(result, 1))));
        }
        return Flow.is(value, "-") && !Flow.mixes(value)
                ? larger(Flow.sources(result), Math.max(1024, 64 * Math.abs(Flow.get(result))))
                : List.of();
    }

    private static List<Component> larger(List<Component> numbers, double limit) {
        return numbers.stream()
                .filter(number -> Math.abs(Flow.get(number)) >= limit)
                .toList();
    }

    /** Blames the earliest large mediump number that a sensitive operand is a sum or product of. */
    private static void checkStep(Fragment fragment, Value user, Component operand, Findings findings) {
        double size = Math.abs(Flow.get(operand));
        Component blamed = null;
        for (Component number : Flow.behind(
                List.of(operand),
                value -> Flow.is(value, "+", "-", "*", "/")
                        || (value.kind() != Kind.FUNCTION && value.kind() != Kind.TEXTURE))) {
            double own = Math.abs(Flow.get(number));
            // Whole numbers up to 2048, such as a size in pixels, are exact.
            boolean exact = own <= 2048 && 2 * own == Math.rint(2 * own);
            if (number.value().precision() == Precision.MEDIUMP
                    && Flow.isFloat(number.value())
                    && Double.isFinite(own)
                    && own >= Math.min(size, 128)
                    && !exact) {
                blamed = number;
            }
        }
        if (blamed != null) {
            double step = Math.pow(2, Math.floor(Math.log(Math.abs(Flow.get(blamed))) / Math.log(2)) - 10);
            findings.add(
                    Mistake.PRECISION_LOSS,
                    fragment,
                    user,
                    Findings.name(blamed.value(), "a number") + " is " + Numbers.brief(Flow.get(blamed))
                            + " in a mediump float, which on a phone has steps of " + Words.number(step)
                            + " at that size. It goes into " + (Flow.is(user, "-") ? "a subtraction" : user.name())
                            + ", where those steps show.");
        }
    }
}
