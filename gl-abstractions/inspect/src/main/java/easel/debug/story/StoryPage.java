package easel.debug.story;

import easel.assets.Image;
import easel.debug.FloatImage;
import easel.debug.ImageRef;
import easel.debug.Json;
import easel.debug.Replay;
import easel.debug.Step;
import easel.debug.Words;
import easel.debug.pixel.Check;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.Spot;
import easel.debug.show.Thumbnails;
import easel.shaders.run.Entry;
import easel.shaders.run.Run;
import easel.shaders.run.RunnableShader;
import easel.shaders.run.SourceLine;
import easel.shaders.run.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what the page of a pixel shows: a line of JSON, and then the pictures that it points into. */
public final class StoryPage {
    private static final int WIDEST_PICTURE = 1280;

    /** Of a story with more steps than this, the loops of the later runs are cut to their first and last turns. */
    private static final int MANY_STEPS = 100_000;

    private static final Selection SHORT = new Selection(Integer.MAX_VALUE, 2, true);

    private final PixelStory story;
    private final HistoryText history;
    private final Thumbnails thumbnails;
    private final List<byte[]> pictures = new ArrayList<>();
    private final List<Json> shaders = new ArrayList<>();
    private final Map<RunnableShader, Listed> listed = new HashMap<>();
    private int pictureBytes;
    private int steps;

    /** A shader's place in the page's list, and the place of each of its lines. */
    private record Listed(int index, Map<SourceLine, Integer> rows) {}

    private StoryPage(PixelStory story) {
        this.story = story;
        history = new HistoryText(story);
        Set<Integer> seen = new HashSet<>();
        story.moments().stream()
                .filter(Moment::shows)
                .forEach(moment -> seen.add(moment.step().index()));
        thumbnails = new Thumbnails(story.debugger().recording(), seen);
    }

    /** The data for a story. */
    public static byte[] data(PixelStory story) {
        return new StoryPage(story).gather();
    }

    private byte[] gather() {
        ImageRef screen = story.debugger().screen(story.x(), story.y()).image();
        Json picture = picture(screenshot(screen), null);
        List<Json> moments = story.moments().stream().map(this::moment).toList();
        List<@Nullable Json> small = new ArrayList<>();
        for (Thumbnails.Thumbnail thumbnail : thumbnails.draw()) {
            small.add(thumbnail == null ? null : picture(thumbnail.picture(), thumbnail.key()));
        }
        double[] color = Arrays.copyOf(story.color(), 3);
        Json json = Json.object(
                "x", story.x(),
                "y", story.y(),
                "width", screen.storage().width(),
                "height", screen.storage().height(),
                "color",
                        Arrays.stream(color)
                                .mapToObj(channel -> (int) Math.rint(255 * channel))
                                .toList(),
                "picture", picture,
                "summary", history.lines(),
                "moments", moments,
                "shaders", shaders,
                "thumbnails", small);
        byte[] text = (json.text() + "\n").getBytes(StandardCharsets.UTF_8);
        byte[] all = Arrays.copyOf(text, text.length + pictureBytes);
        int at = text.length;
        for (byte[] rgba : pictures) {
            System.arraycopy(rgba, 0, all, at, rgba.length);
            at += rgba.length;
        }
        return all;
    }

    private Image screenshot(ImageRef screen) {
        Replay replay = story.debugger().recording().replay();
        int stride = (screen.storage().width() + WIDEST_PICTURE - 1) / WIDEST_PICTURE;
        FloatImage floats = replay.reader().read(screen, screen.object().driverHandle, stride);
        replay.repair();
        byte[] rgba = new byte[floats.rgba().length];
        for (int at = 0; at < rgba.length; at++) {
            rgba[at] = (byte) (at % 4 == 3 ? 255 : Math.round(255 * floats.rgba()[at]));
        }
        return new Image(floats.width(), floats.height(), rgba).flipped();
    }

    private Json picture(Image image, @Nullable String key) {
        Json json = Json.object("width", image.width(), "height", image.height(), "at", pictureBytes, "key", key);
        pictures.add(image.rgba());
        pictureBytes += image.rgba().length;
        return json;
    }

    private Json moment(Moment moment) {
        Step step = moment.step();
        Fragment fragment = moment.fragment();
        Check check = moment.check();
        return Json.object(
                "id", moment.id(),
                "step", step.index(),
                "title",
                        fragment != null
                                ? "Draw " + fragment.draw().number()
                                : step.source() != null ? "Copy" : "Clear",
                "pipeline",
                        fragment == null
                                ? null
                                : fragment.draw().draw().program().program.name(),
                "primitive", fragment == null ? null : primitive(fragment),
                "fate", fragment == null ? null : HistoryText.id(fragment.fate()),
                "target", step.target().framebuffer().name(),
                "place",
                        List.of(
                                moment.x(),
                                moment.y(),
                                step.target().width(),
                                step.target().height()),
                "onScreen", moment.isOnScreen(),
                "shows", moment.shows(),
                "nan", HistoryText.writesNan(moment),
                "what", history.what(moment),
                "java", step.sceneLine(),
                "from", moment.source() == null ? null : writers(moment.source()),
                "check", check == null ? null : check.text(),
                "matches", check != null && check.outcome() == Check.Outcome.MATCHES,
                "runs", fragment == null || check == null ? List.of() : runs(fragment));
    }

    private static String primitive(Fragment fragment) {
        Step.Draw draw = fragment.draw().draw();
        return Words.primitive(draw.mode()) + " " + fragment.primitive().number()
                + (draw.instances() > 1 ? " of instance " + fragment.primitive().instance() : "");
    }

    /** What made the pixel that a copy read. */
    private List<Integer> writers(Spot source) {
        return story.moments().stream()
                .filter(other -> other.shows()
                        && other.image().isSameImage(source.image())
                        && other.x() == source.x()
                        && other.y() == source.y()
                        && other.step().index() < source.before())
                .map(Moment::id)
                .toList();
    }

    private List<Json> runs(Fragment fragment) {
        Step step = fragment.draw().step();
        List<Json> runs = new ArrayList<>();
        for (int corner = 0; corner < fragment.vertices().size(); corner++) {
            String title = "Vertex " + fragment.primitive().vertices()[corner];
            runs.add(run(step, fragment.vertices().get(corner), title, Words.number(fragment.weights()[corner], 2)));
        }
        runs.add(run(step, fragment.run(), "Fragment", null));
        return runs;
    }

    private Json run(Step step, Run run, String title, @Nullable String weight) {
        Listed shader = listed.computeIfAbsent(run.shader(), this::list);
        List<Entry> entries = (steps < MANY_STEPS ? Selection.ALL : SHORT).of(run.entries());
        steps += entries.size();
        Map<List<Object>, Integer> known = new HashMap<>();
        Variables variables = (name, value, line) -> Json.object(
                "name",
                name,
                "type",
                value.type().toString(),
                "text",
                ValueText.of(value),
                "bad",
                value.isFinite() ? null : true,
                "row",
                shader.rows.get(line),
                "thumbnail",
                value.kind() == Value.Kind.UNIFORM
                        ? -1
                        : known.computeIfAbsent(
                                List.of(line, name), key -> thumbnails.want(step, run.shader(), line, name)));
        Listing listing = new Listing(story, run);
        Map<SourceLine, Json> undefined = new LinkedHashMap<>();
        for (Value operation : run.operations()) {
            if (operation.undefined() != null) {
                undefined.computeIfAbsent(
                        operation.line(),
                        line -> Json.object(
                                "row",
                                shader.rows.get(line),
                                "text",
                                operation.name() + " is given " + operation.undefined()
                                        + ", so its result is undefined"));
            }
        }
        return Json.object(
                "title", title,
                "weight", weight,
                "shader", shader.index,
                "inputs", variables.all(run.inputs()),
                "uniforms", variables.all(run.uniforms()),
                "undefined", List.copyOf(undefined.values()),
                "stopped", run.stopped(),
                "steps",
                        entries.stream()
                                .map(entry -> step(entry, listing, shader, variables))
                                .toList());
    }

    /** Describes the variables of one run. */
    private interface Variables {
        Json one(String name, Value value, SourceLine line);

        default List<Json> all(List<Value> values) {
            return values.stream()
                    .map(value -> one(value.name(), value, value.line()))
                    .toList();
        }
    }

    private Json step(Entry entry, Listing listing, Listed shader, Variables variables) {
        boolean assigns = entry.kind() == Entry.Kind.ASSIGNMENT;
        boolean calls = entry.kind() == Entry.Kind.CALL;
        List<Moment> origin = entry.kind() == Entry.Kind.TEXTURE ? story.origin(entry.value()) : null;
        return Json.object(
                "kind", entry.kind().name().toLowerCase(Locale.ROOT),
                "row", shader.rows.get(entry.line()),
                "depth", entry.depth(),
                "count", entry.count() == 0 ? null : entry.count(),
                "note", assigns ? null : listing.note(entry),
                "bad", entry.values().stream().allMatch(Value::isFinite) ? null : true,
                "variable", assigns ? variables.one(entry.name(), entry.value(), entry.line()) : null,
                "function", calls ? entry.name() : null,
                "parameters",
                        calls
                                ? entry.values().stream()
                                        .map(value -> variables.one(value.name(), value, SourceLine.NONE))
                                        .toList()
                                : null,
                "from", origin == null ? null : origin.stream().map(Moment::id).toList());
    }

    private Listed list(RunnableShader shader) {
        Map<SourceLine, Integer> rows = new HashMap<>();
        List<Object> lines = new ArrayList<>();
        for (SourceLine line : shader.source().lines()) {
            rows.putIfAbsent(line, lines.size());
            lines.add(List.of(line.file(), line.number(), line.text()));
        }
        shaders.add(Json.object("name", shader.name(), "lines", lines));
        return new Listed(shaders.size() - 1, rows);
    }
}
