package easel.debug.mistakes;

import easel.debug.Step;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.Write;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Component;
import easel.shaders.run.Value.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the NaN, the other undefined results and the unwritten variables that a color on the screen is made from. */
final class UndefinedResults {
    private final Survey survey;
    private final Findings findings;
    private final Set<Value> followed = new HashSet<>();

    private UndefinedResults(Survey survey, Findings findings) {
        this.survey = survey;
        this.findings = findings;
    }

    static void check(Survey survey, Findings findings) {
        UndefinedResults results = new UndefinedResults(survey, findings);
        for (Survey.Written written : survey.onScreen()) {
            results.followNan(written, written.output().hasNan() && !results.clearsToBlack(), List.of());
        }
        survey.fragments().forEach(results::checkFinite);
    }

    /**
     * @param harms whether a NaN that is made from a pass's empty background would change the picture
     * @param readers the later draws that it goes through
     */
    private void followNan(Survey.Written written, boolean harms, List<String> readers) {
        Fragment fragment = written.fragment();
        if (!followed.add(written.output())) {
            return;
        }
        // The color itself may be a number, since max, min and clamp turn NaN into one of their limits.
        for (Component number : Flow.behind(Flow.first(written.output(), 3), value -> true)) {
            Value value = number.value();
            boolean starts = Double.isNaN(Flow.get(number)) && !hasNanSource(number);
            if (value.kind() == Kind.TEXTURE) {
                List<String> further = new ArrayList<>(readers);
                further.add(0, Integer.toString(fragment.draw().number()));
                boolean spreads = starts && (harms || isSpread(fragment, value));
                survey.writers(value).forEach(earlier -> followNan(earlier, spreads, further));
            } else if (starts && !value.operands().isEmpty()) {
                Value cause = cause(number);
                if (harms || !isOfBackground(cause)) {
                    findings.add(
                            Mistake.FIRST_NAN,
                            fragment,
                            cause,
                            describe(cause) + " The result is " + (cause.hasNan() ? "NaN" : "infinite, and becomes NaN")
                                    + way(readers));
                }
            }
        }
    }

    private void checkFinite(Fragment fragment) {
        for (Component number : Flow.behind(Flow.colors(fragment), value -> true)) {
            Value value = number.value();
            if (isUndefinedButFinite(value)) {
                findings.add(Mistake.FIRST_NAN, fragment, value, describe(value) + " GPUs differ in what that gives.");
            } else if (value.kind() == Kind.OPERATOR || value.kind() == Kind.FUNCTION) {
                for (Component source : Flow.sources(number)) {
                    Value origin = source.value().origin(source.index()).value();
                    if (origin.kind() == Kind.UNSET) {
                        findings.add(
                                Mistake.READ_BEFORE_WRITE,
                                fragment,
                                value,
                                origin.name() + " is read before anything has been assigned to it.");
                    }
                }
            }
        }
    }

    /** The others give NaN or infinity, or happen only at the edge of a texture or a branch. */
    private static boolean isUndefinedButFinite(Value value) {
        return value.undefined() != null
                && value.isFinite()
                && (Flow.is(value, "[]", "clamp", "smoothstep", "%", "<<", ">>")
                        || (Flow.is(value, "/") && !Flow.isFloat(value)));
    }

    private static boolean hasNanSource(Component number) {
        return Flow.sources(number).stream().anyMatch(source -> Double.isNaN(Flow.get(source)));
    }

    /** For NaN that is made from infinity, the division or logarithm that gave it. */
    private static Value cause(Component number) {
        return Flow.valuesBehind(List.of(number), value -> !value.isFinite()).stream()
                .filter(value -> value.undefined() != null)
                .findFirst()
                .orElse(number.value());
    }

    private static String describe(Value operation) {
        String name = Flow.is(operation, "[]") ? "an array or vector" : operation.name();
        String reason = operation.undefined();
        if (Flow.is(operation, "[]")) {
            return name + " is given " + reason + ".";
        }
        List<String> operands =
                operation.operands().stream().map(Findings::numbers).toList();
        String written = operation.kind() == Kind.OPERATOR
                ? String.join(" " + name + " ", operands)
                : name + "(" + String.join(", ", operands) + ")";
        return (operation.kind() == Kind.OPERATOR ? "the operator " : "") + name + " is given "
                + (reason == null ? "numbers that have no result" : reason) + ": " + written + ".";
    }

    private static String way(List<String> readers) {
        return readers.isEmpty()
                ? ", which reaches the screen."
                : ", which reaches the screen through " + (readers.size() == 1 ? "draw " : "draws ")
                        + String.join(", ", readers) + ".";
    }

    /** Whether a NaN texel is mixed with good ones of the same texture, as in a blur. */
    private boolean isSpread(Fragment fragment, Value texel) {
        return fragment.run().reads().stream()
                .anyMatch(read -> !read.hasNan() && Objects.equals(survey.texture(read), survey.texture(texel)));
    }

    private boolean isOfBackground(Value cause) {
        return Flow.valuesBehind(Flow.all(cause), value -> value.kind() != Kind.TEXTURE).stream()
                .anyMatch(value -> survey.texture(value) != null && survey.isBackground(value));
    }

    /** NaN shows as black, which is harmless where the background is meant to be black. */
    private boolean clearsToBlack() {
        for (Write write : survey.debugger.history(survey.debugger.screen(0, 0))) {
            float[] color = write.step().raster().clearColor;
            if (write.step().kind() == Step.Kind.CLEAR) {
                color = write.step().call().name().equals("clear")
                        ? color
                        : (float[]) write.step().call().argument(2);
                return color == null || color[0] + color[1] + color[2] == 0;
            }
        }
        return true;
    }
}
