package easel.debug.mistakes;

import easel.debug.Step;
import easel.debug.Words;
import easel.debug.pixel.Fragment;
import easel.gl.Format;
import easel.gl.Gl;
import easel.shaders.run.Value;
import easel.shaders.run.Value.Component;
import easel.shaders.run.Value.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts how often a color is decoded from sRGB and encoded to it, on its way from a texel to the screen. */
final class ColorEncoding {
    /** The slope of the straight part of the sRGB curve, which dark colors take in place of the power. */
    private static final double DARK_SLOPE = 12.92;

    /** The constant of a well-known filmic tone curve, which has the encoding built in. */
    private static final double FILMIC = 6.2;

    /** A number on the way, with the encodings less the decodings that come after it, and the earliest encoding. */
    private record Stop(
            Component number,
            Fragment fragment,
            int encodings,
            @Nullable Stop encoder) {}

    private final Survey survey;
    private final Findings findings;

    private ColorEncoding(Survey survey, Findings findings) {
        this.survey = survey;
        this.findings = findings;
    }

    static void check(Survey survey, Findings findings) {
        ColorEncoding encoding = new ColorEncoding(survey, findings);
        for (Survey.Written written : survey.onScreen()) {
            if (written.output().size() >= 3 && written.output().get(1) > 0.01) {
                // What red and green share is a factor such as a shadow, and no color.
                Map<Component, Stop> red = encoding.way(written, 0, Set.of());
                Map<Component, Stop> green = encoding.way(written, 1, red.keySet());
                green.values().forEach(stop -> encoding.check(stop, written));
            }
        }
    }

    private Map<Component, Stop> way(Survey.Written written, int channel, Set<Component> shared) {
        Map<Component, Stop> found = new LinkedHashMap<>();
        Deque<Stop> waiting = new ArrayDeque<>();
        waiting.add(new Stop(new Component(written.output(), channel), written.fragment(), 0, null));
        while (!waiting.isEmpty()) {
            Stop stop = waiting.removeFirst();
            if (!shared.contains(stop.number) && found.putIfAbsent(stop.number, stop) == null) {
                waiting.addAll(before(stop));
            }
        }
        return found;
    }

    private List<Stop> before(Stop stop) {
        Value value = stop.number.value();
        List<Stop> stops = new ArrayList<>();
        if (value.kind() == Kind.TEXTURE) {
            for (Survey.Written written : survey.writers(value)) {
                if (stop.number.index() < written.output().size()) {
                    Component number = new Component(written.output(), stop.number.index());
                    stops.add(new Stop(number, written.fragment(), stop.encodings, stop.encoder));
                }
            }
        } else if (!Flow.mixes(value) && !isOtherCurve(stop.number)) {
            int change = change(stop.number);
            for (Component source : Flow.sources(stop.number)) {
                stops.add(new Stop(source, stop.fragment, stop.encodings + change, change > 0 ? stop : stop.encoder));
            }
        }
        return stops;
    }

    /** 1 if an operation encodes, -1 if it decodes, and otherwise 0. */
    private static int change(Component number) {
        Value value = number.value();
        if (Flow.is(value, "pow") && value.operands().size() == 2) {
            double power = Flow.get(Flow.operand(number, 1));
            return power > 0.4 && power < 0.47 ? 1 : power > 2.1 && power < 2.5 ? -1 : 0;
        }
        boolean dark = Flow.is(value, "*", "/")
                && Flow.sources(number).stream().anyMatch(source -> Math.abs(Flow.get(source) - DARK_SLOPE) < 1e-4);
        return !dark ? 0 : Flow.is(value, "*") ? 1 : -1;
    }

    /** A curve that may stand in for encoding or decoding, after which the count would be a guess. */
    private static boolean isOtherCurve(Component number) {
        Value value = number.value();
        if (Flow.is(value, "pow") && value.operands().size() == 2) {
            return change(number) == 0 && Math.abs(Flow.get(Flow.operand(number, 1)) - 1) > 0.3;
        } else if (Flow.is(value, "*") && value.operands().size() == 2) {
            Component left = Flow.operand(number, 0);
            Component right = Flow.operand(number, 1);
            return left.value().origin(left.index()).equals(right.value().origin(right.index()));
        }
        if (Flow.is(value, "/") && value.operands().size() == 2) {
            return Flow.behind(List.of(Flow.operand(number, 1)), each -> !Flow.mixes(each)).stream()
                    .anyMatch(each -> each.value().kind() == Kind.CONSTANT && Math.abs(Flow.get(each) - FILMIC) < 1e-4);
        }
        return Flow.is(value, "sqrt", "log", "log2", "inversesqrt");
    }

    private void check(Stop stop, Survey.Written onScreen) {
        Value value = stop.number.value();
        Stop encoder = stop.encoder;
        Step.TextureUse use = survey.texture(value);
        if (encoder != null && stop.encodings > 0 && !Flow.mixes(value) && change(stop.number) > 0) {
            findings.add(
                    Mistake.DOUBLE_SRGB,
                    encoder.fragment,
                    encoder.number.value(),
                    "a color is encoded to sRGB, though " + stop.fragment.draw() + " has encoded it already, at "
                            + Findings.ownLine(stop.fragment, value) + ".");
        } else if (use != null && !use.texture().wasAttached() && stop.number.index() == 1 && value.size() == 4) {
            checkTexel(stop, use, onScreen);
        }
    }

    private void checkTexel(Stop stop, Step.TextureUse use, Survey.Written onScreen) {
        Value texel = stop.number.value();
        Stop encoder = stop.encoder;
        Format format = use.image().storage().format();
        boolean plain = format == Format.RGBA8 || format == Format.RGB8;
        int balance = stop.encodings - (DataTextures.isSrgb(use) ? 1 : 0);
        if (texel.get(1) < 0.02 || texel.get(1) > 0.95 || !(plain || DataTextures.isSrgb(use))) {
            // Encoding leaves black and white as they are.
            return;
        } else if (balance < 0) {
            findings.add(
                    Mistake.MISSING_SRGB,
                    onScreen.fragment(),
                    onScreen.output(),
                    "the colors of " + Words.texture(use) + " reach the screen as linear light. They are "
                            + (balance == -1 && encoder == null && (plain || stop.encodings == 0)
                                    ? "decoded from sRGB, here to " + Words.number(texel.get(1))
                                            + " for green, and never encoded again."
                                    : "decoded twice: once by its format, " + format + ", and once by a shader."));
        } else if (plain && balance == 1 && encoder != null && isPicture(use, texel)) {
            findings.add(
                    Mistake.DOUBLE_SRGB,
                    encoder.fragment,
                    encoder.number.value(),
                    "the colors of " + Words.texture(use) + " are encoded to sRGB. But a color picture is sRGB"
                            + " already, and this one is " + format + " (LINEAR), so it was not decoded when read.");
        }
    }

    /** A gray texture may be data, such as occlusion, and a strip or a volume is a table. */
    private static boolean isPicture(Step.TextureUse use, Value texel) {
        boolean gray = Math.abs(texel.get(0) - texel.get(1)) + Math.abs(texel.get(1) - texel.get(2)) < 0.03;
        return !gray && use.image().storage().height() > 1 && use.texture().target != Gl.TEXTURE_3D;
    }
}
