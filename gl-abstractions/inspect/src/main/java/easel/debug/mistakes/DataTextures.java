package easel.debug.mistakes;

import easel.debug.Step;
import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.gl.Format;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Component;
import easel.shaders.run.Value.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Finds texels that were decoded from sRGB, and are then used as something other than a color. */
final class DataTextures {
    private DataTextures() {}

    static boolean isSrgb(Step.TextureUse use) {
        Format format = use.image().storage().format();
        return format == Format.SRGB8 || format == Format.SRGB8_ALPHA8;
    }

    static void check(Survey survey, Findings findings) {
        for (Fragment fragment : survey.fragments()) {
            if (fragment.draw().draw().textures().stream().noneMatch(DataTextures::isSrgb)) {
                continue;
            }
            Set<Component> colors = Flow.behind(Flow.colors(fragment), value -> !Flow.mixes(value));
            Set<Component> used = Flow.behind(Flow.colors(fragment), value -> true);
            for (Component number : used) {
                Value value = number.value();
                if (Flow.is(value, "-", "+") && !colors.contains(number) && Flow.get(number) != 0) {
                    checkUnpacking(survey, fragment, number, findings);
                } else if (Flow.is(value, "pow") && value.operands().size() == 2) {
                    report(survey, fragment, List.of(Flow.operand(number, 1)), "an exponent", findings);
                } else if (isSquare(value)) {
                    report(survey, fragment, loneChannels(value.operands().get(0), used), "a roughness", findings);
                } else if (value.kind() == Kind.TEXTURE && value.operands().size() > 1) {
                    report(survey, fragment, loneChannels(value.operands().get(1), used), "a height", findings);
                }
            }
            Value position = fragment.vertices().get(0).outputs().get("gl_Position");
            if (position != null) {
                report(survey, fragment, Flow.all(position), "a height or a position", findings);
            }
        }
    }

    private static boolean isSquare(Value value) {
        List<Value> operands = value.operands();
        return Flow.is(value, "*")
                && value.size() == 1
                && operands.size() == 2
                && operands.get(0).origin(0).equals(operands.get(1).origin(0));
    }

    /** The numbers behind a value that are the only channel of their texel to be used, as no color's is. */
    private static List<Component> loneChannels(Value value, Set<Component> used) {
        return Flow.behind(Flow.all(value), each -> each.kind() != Kind.TEXTURE).stream()
                .filter(number -> number.value().kind() == Kind.TEXTURE
                        && Flow.first(number.value(), 3).stream()
                                        .filter(used::contains)
                                        .count()
                                == 1)
                .toList();
    }

    /** A direction is stored as {@code d * 0.5 + 0.5}, and is then turned, normalized or put into a dot product. */
    private static void checkUnpacking(Survey survey, Fragment fragment, Component result, Findings findings) {
        for (Component number : Flow.behind(List.of(result), value -> !Flow.mixes(value))) {
            double centered = Flow.get(number) - 0.5;
            double unpacked = Flow.get(result);
            if (isDecoded(survey, number)
                    && (Math.abs(unpacked - 2 * centered) < 0.005 || Math.abs(unpacked - centered) < 0.0025)
                    && Flow.valuesBehind(List.of(result), value -> !Flow.mixes(value))
                                    .size()
                            < 12) {
                report(survey, fragment, List.of(number), "a direction", findings);
            }
        }
    }

    private static void report(Survey survey, Fragment fragment, List<Component> used, String role, Findings findings) {
        for (Component number : Flow.behind(used, value -> value.kind() != Kind.TEXTURE && !Flow.is(value, "dot"))) {
            Step.TextureUse use = survey.texture(number.value());
            if (use != null && isDecoded(survey, number)) {
                double[] decoded = Arrays.copyOf(number.value().numbers(), 3);
                double[] stored = Arrays.stream(decoded)
                        .map(light -> light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055)
                        .toArray();
                findings.add(
                        Mistake.DATA_AS_SRGB,
                        fragment,
                        number.value(),
                        Words.texture(use) + " is used as " + role + ", but it is "
                                + use.image().storage().format()
                                + ". So its texel " + Words.numbers(stored, 2) + " is read as "
                                + Words.numbers(decoded, 2) + ".");
            }
        }
    }

    /** Alpha is never decoded, and a render target gives back what was written. */
    private static boolean isDecoded(Survey survey, Component number) {
        Step.TextureUse use = survey.texture(number.value());
        return use != null
                && number.index() < 3
                && isSrgb(use)
                && !use.texture().wasAttached();
    }
}
