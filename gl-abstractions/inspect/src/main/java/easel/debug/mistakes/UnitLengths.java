package easel.debug.mistakes;

import easel.debug.ImageRef;
import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a direction that goes into lighting with a length other than 1. */
final class UnitLengths {
    private UnitLengths() {}

    static void check(Fragment fragment, List<Cosine> cosines, Findings findings) {
        Set<Value> lighting = null;
        for (Cosine cosine : cosines) {
            Value wrong = wrongOperand(cosine);
            if (wrong == null || isDividedOut(fragment, Flow.vector(wrong).length())) {
                continue;
            }
            if (lighting == null) {
                lighting = Flow.valuesBehind(
                        Flow.colors(fragment),
                        value -> !Flow.is(value, "normalize", "sign") && value.kind() != Kind.TEXTURE);
            }
            if (lighting.contains(cosine.dot()) && (wrong == cosine.normal() || isUsedAsCosine(cosine, lighting))) {
                Value maker = wrong.origin(0).value();
                findings.add(
                        Mistake.NOT_NORMALIZED,
                        fragment,
                        cosine.dot(),
                        Findings.name(maker, Findings.name(wrong, wrong == cosine.normal() ? "the normal" : "a vector"))
                                + " is " + Findings.numbers(wrong) + ", of length "
                                + Words.number(Flow.vector(wrong).length())
                                + ", and goes into a dot product for lighting.");
                return;
            }
        }
    }

    private static @Nullable Value wrongOperand(Cosine cosine) {
        double normal = Flow.vector(cosine.normal()).length();
        double other = Flow.vector(cosine.other()).length();
        if (Math.abs(normal - 1) > 0.03 && normal > 0) {
            // With a constant that is no unit vector either, it is a gradient, such as a sky's light.
            return Math.abs(other - 1) < 0.02 || !Flow.isUniform(cosine.other()) ? cosine.normal() : null;
        } else if (Flow.isUniform(cosine.other())) {
            // Its length may be the light's strength, which is wrong only when it is more than the target can hold.
            return other > 1.3 && cosine.dot().get(0) > 1.1 && overflows(cosine.fragment()) ? cosine.other() : null;
        }
        return Math.abs(other - 1) > 0.1 && other > 0 ? cosine.other() : null;
    }

    private static boolean overflows(Fragment fragment) {
        ImageRef image = fragment.draw().step().target().drawnColor(0);
        return image != null
                && !image.storage().format().isFloat()
                && Arrays.stream(fragment.color(0)).limit(3).anyMatch(number -> number > 1.05);
    }

    /** Lighting cuts a cosine off at 0. A height above a plane is a dot product too, but is not treated so. */
    private static boolean isUsedAsCosine(Cosine cosine, Set<Value> lighting) {
        return lighting.stream()
                .filter(value -> Flow.is(value, "max", "clamp"))
                .anyMatch(value -> value.operands().stream().anyMatch(operand -> operand.get(0) == 0)
                        && value.operands().stream()
                                .anyMatch(operand -> operand.origin(0).value() == cosine.dot()));
    }

    /** Whether the shader divides a number by the length, or by a power of it. */
    private static boolean isDividedOut(Fragment fragment, double length) {
        for (Run run : Survey.runs(fragment)) {
            for (Value value : run.operations()) {
                double divisor = Flow.is(value, "/")
                        ? value.operands().get(1).get(0)
                        : Flow.is(value, "inversesqrt") ? 1 / value.get(0) : Double.NaN;
                for (int power = 1; power <= 3; power++) {
                    if (Math.abs(divisor / Math.pow(length, power) - 1) < 0.005) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
