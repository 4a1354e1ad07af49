package easel.debug.mistakes;

import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.gl.Format;
import easel.gl.Scalar;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Component;
import easel.shaders.run.Value.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds points and directions that a later pass reads from an attachment that could not hold them. */
final class ClampedOutputs {
    private ClampedOutputs() {}

    static void check(Survey survey, Findings findings) {
        for (Fragment reader : survey.fragments()) {
            for (Value read : reader.run().reads()) {
                for (Survey.Written written : survey.writers(read)) {
                    if (isClamped(written) && isGeometry(written.output()) && isUsedAsGeometry(reader, read)) {
                        report(written, reader, findings);
                    }
                }
            }
        }
    }

    private static boolean isClamped(Survey.Written written) {
        Format format = written.image().storage().format();
        boolean unsigned = format == Format.R11F_G11F_B10F;
        return written.output().size() >= 3
                && format.scalar() == Scalar.FLOAT
                && (unsigned || !format.isFloat())
                && Flow.first(written.output(), 3).stream()
                        .anyMatch(number -> Flow.get(number) < -0.05 || (!unsigned && Flow.get(number) > 1.05));
    }

    /** Light that is too bright for its attachment is clamped too, but that is how a screen works. */
    private static boolean isGeometry(Value output) {
        Route route = Route.of(output);
        return route.isNormalized || !route.factors.isEmpty() || route.start.kind() == Kind.INPUT;
    }

    private static boolean isUsedAsGeometry(Fragment reader, Value read) {
        List<Component> operands = new ArrayList<>();
        for (Value value : reader.run().operations()) {
            if (Flow.mixes(value) && value.kind() != Kind.TEXTURE) {
                value.operands().forEach(operand -> operands.addAll(Flow.all(operand)));
            }
        }
        return Flow.valuesBehind(operands, value -> value.kind() != Kind.TEXTURE)
                .contains(read);
    }

    private static void report(Survey.Written written, Fragment reader, Findings findings) {
        Value output = written.output();
        double[] numbers = Arrays.copyOf(output.numbers(), 3);
        Format format = written.image().storage().format();
        double most = format.isFloat() ? Double.MAX_VALUE : 1;
        double[] stored = Arrays.stream(numbers)
                .map(number -> Math.max(0, Math.min(most, number)))
                .toArray();
        int attachment = 0;
        while (!written.image()
                .isSameImage(written.fragment().draw().step().target().drawnColor(attachment))) {
            attachment++;
        }
        findings.withdraw(Mistake.NOT_NORMALIZED);
        findings.add(
                Mistake.CLAMPED_OUTPUT,
                written.fragment(),
                output,
                Findings.name(output, "the shader") + " writes " + Words.numbers(numbers, 3) + " to color attachment "
                        + attachment + ", which is " + format + " and stores " + Words.numbers(stored, 3) + ". Then "
                        + reader.draw() + " uses that as a point or a direction.");
    }
}
