package easel.debug.story;

import easel.debug.Json;
import easel.debug.Step;
import easel.debug.pixel.Check;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Entry;
import easel.shaders.run.Run;
import easel.shaders.run.TextureRead;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes all of a story, one JSON object to a line. Only an assignment has the member {@code name}. */
public final class StoryJson {
    private final PixelStory story;
    private final List<String> lines = new ArrayList<>();

    private StoryJson(PixelStory story) {
        this.story = story;
    }

    /** The records, in the order of running. */
    public static String lines(PixelStory story) {
        StoryJson json = new StoryJson(story);
        json.add(List.of(), "kind", "pixel", "x", story.x(), "y", story.y(), "color", numbers(story.color()));
        story.moments().forEach(json::addMoment);
        return String.join("\n", json.lines);
    }

    private void addMoment(Moment moment) {
        Step step = moment.step();
        Fragment fragment = moment.fragment();
        List<Object> head = fragment == null
                ? List.of("id", moment.id())
                : List.of("draw", fragment.draw().number(), "id", moment.id());
        List<Json> stored = new ArrayList<>();
        moment.stored()
                .forEach((point, numbers) -> stored.add(Json.object("attachment", point, "texel", numbers(numbers))));
        add(
                head,
                "kind",
                fragment != null ? "fragment" : step.source() != null ? "copy" : "clear",
                "target",
                step.target().framebuffer().name(),
                "x",
                moment.x(),
                "y",
                moment.y(),
                "at",
                step.sceneLine(),
                "shows",
                moment.shows(),
                "fate",
                fragment == null ? null : HistoryText.id(fragment.fate()),
                "instance",
                fragment == null ? null : fragment.primitive().instance(),
                "primitive",
                fragment == null ? null : fragment.primitive().number(),
                "weights",
                fragment == null ? null : numbers(fragment.weights()),
                "depth",
                fragment == null ? null : number(fragment.depth()),
                "samples",
                fragment == null ? null : fragment.samples(),
                "stored",
                stored);
        Check check = moment.check();
        if (fragment == null || check == null) {
            return;
        }
        List<Run> vertices = fragment.vertices();
        for (int corner = 0; corner < vertices.size(); corner++) {
            addRun(
                    with(head, "stage", "vertex", "vertex", fragment.primitive().vertices()[corner]),
                    vertices.get(corner));
        }
        addRun(with(head, "stage", "fragment"), fragment.run());
        add(
                head,
                "kind",
                "check",
                "outcome",
                word(check.outcome()),
                "text",
                check.text(),
                "gpu",
                check.colors().stream().map(StoryJson::numbers).toList());
    }

    private void addRun(List<Object> head, Run run) {
        for (Value input : run.inputs()) {
            add(head, "kind", "input", "variable", input.name(), "value", numbers(input.numbers()));
        }
        for (Value uniform : run.uniforms()) {
            add(head, "kind", "uniform", "variable", uniform.name(), "value", numbers(uniform.numbers()));
        }
        for (Entry entry : run.entries()) {
            addEntry(
                    with(head, "file", entry.line().file(), "line", entry.line().number()), entry);
        }
        for (Value operation : run.operations()) {
            if (operation.undefined() != null) {
                add(
                        head,
                        "file",
                        operation.line().file(),
                        "line",
                        operation.line().number(),
                        "kind",
                        "undefined",
                        "operation",
                        operation.name(),
                        "given",
                        operation.undefined(),
                        "operands",
                        all(operation.operands()));
            }
        }
        for (Map.Entry<String, Value> output : run.outputs().entrySet()) {
            add(
                    head,
                    "kind",
                    "output",
                    "variable",
                    output.getKey(),
                    "value",
                    numbers(output.getValue().numbers()));
        }
    }

    private void addEntry(List<Object> head, Entry entry) {
        String kind = word(entry.kind());
        List<Object> first =
                entry.values().isEmpty() ? null : numbers(entry.value().numbers());
        switch (entry.kind()) {
            case ASSIGNMENT ->
                add(
                        head,
                        "name",
                        entry.name(),
                        "value",
                        first,
                        "kind",
                        kind,
                        "type",
                        entry.value().type().toString());
            case BRANCH -> add(head, "kind", kind, "keyword", entry.name(), "condition", first);
            case TURN, SKIPPED, LOOP_END -> add(head, "kind", kind, "count", entry.count());
            case CALL -> add(head, "kind", kind, "function", entry.name(), "arguments", all(entry.values()));
            case RETURN -> add(head, "kind", kind, "function", entry.name(), "result", first);
            case DISCARD -> add(head, "kind", kind);
            case TEXTURE -> {
                TextureRead read = Reads.of(entry.value());
                List<Moment> origin = story.origin(entry.value());
                add(
                        head,
                        "kind",
                        kind,
                        "function",
                        entry.value().name(),
                        "sampler",
                        read.sampler(),
                        "coordinates",
                        numbers(read.coordinates()),
                        "reference",
                        Double.isNaN(read.reference()) ? null : number(read.reference()),
                        "level",
                        number(read.lod()),
                        "texel",
                        List.of(read.x(), read.y(), read.slice()),
                        "result",
                        first,
                        "from",
                        origin == null ? null : origin.stream().map(Moment::id).toList());
            }
        }
    }

    private void add(List<Object> head, @Nullable Object... namesAndValues) {
        @Nullable Object[] all = Arrays.copyOf(head.toArray(), head.size() + namesAndValues.length);
        System.arraycopy(namesAndValues, 0, all, head.size(), namesAndValues.length);
        lines.add(Json.object(all).text());
    }

    private static List<Object> with(List<Object> head, Object... more) {
        List<Object> longer = new ArrayList<>(head);
        longer.addAll(List.of(more));
        return longer;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<List<Object>> all(List<Value> values) {
        return values.stream().map(value -> numbers(value.numbers())).toList();
    }

    private static List<Object> numbers(double[] numbers) {
        List<Object> list = new ArrayList<>();
        for (double number : numbers) {
            list.add(number(number));
        }
        return list;
    }

    /** JSON has no NaN or infinity, so they are strings. */
    private static Object number(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        boolean whole = number == Math.rint(number) && Math.abs(number) <= 0x1p32;
        return new Json(whole ? Long.toString((long) number) : Float.toString((float) number));
    }
}
