package easel.debug.story;

import easel.debug.Words;
import easel.debug.pixel.Check;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.Fragment;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Writes a story for the terminal. */
public final class StoryText {
    private static final int MOST_SHADERS = 3;
    /** For the shader that tells most. The others, and vertex shaders, get fewer. */
    private static final int MOST_ROWS = 24;

    private static final int FEWER_ROWS = 8;
    private static final int ALL_ROWS = Integer.MAX_VALUE;
    private static final int MOST_UNIFORMS = 12;

    private final PixelStory story;
    private final List<String> lines = new ArrayList<>();

    private StoryText(PixelStory story) {
        this.story = story;
        double[] color = Arrays.copyOf(story.color(), 3);
        double[] bytes = {Math.rint(255 * color[0]), Math.rint(255 * color[1]), Math.rint(255 * color[2])};
        lines.add("Pixel " + story.x() + "," + story.y() + " is " + Words.numbers(color, 3) + ", or "
                + Words.numbers(bytes, 3) + " out of 255.");
    }

    /** What reached the pixel, and a short listing of the few shaders that tell most. */
    public static String summary(PixelStory story) {
        StoryText text = new StoryText(story);
        HistoryText history = new HistoryText(story);
        text.lines.add("");
        text.lines.addAll(history.lines());
        List<Moment> ran = history.onePerStep().stream()
                .filter(moment -> moment.check() != null)
                .toList();
        List<Moment> chosen = mostTelling(ran);
        for (Moment moment : ran) {
            if (chosen.contains(moment)) {
                text.addShaders(moment, chosen.indexOf(moment) == 0 ? MOST_ROWS : FEWER_ROWS);
            }
        }
        for (Moment moment : ran) {
            Check check = Objects.requireNonNull(moment.check());
            if (!chosen.contains(moment) && moment.shows() && check.outcome() != Check.Outcome.MATCHES) {
                text.lines.addAll(List.of("", "In " + fragment(moment).draw() + ": " + check.text()));
            }
        }
        if (!ran.isEmpty()) {
            int example = fragment(chosen.isEmpty() ? ran.get(0) : chosen.get(0))
                    .draw()
                    .number();
            text.lines.addAll(List.of(
                    "", "To see every line, call and turn of one draw, add its number, as in --draw " + example + "."));
        }
        return String.join("\n", text.lines);
    }

    /** All that the shaders of one draw did in the story. */
    public static String ofDraw(PixelStory story, int number) {
        StoryText text = new StoryText(story);
        List<String> others = new ArrayList<>();
        for (Moment moment : story.moments()) {
            String drawn = moment.check() == null
                    ? ""
                    : Integer.toString(fragment(moment).draw().number());
            if (drawn.equals(Integer.toString(number))) {
                text.addShaders(moment, ALL_ROWS);
            } else if (!drawn.isEmpty() && !others.contains(drawn)) {
                others.add(drawn);
            }
        }
        if (text.lines.size() == 1) {
            text.lines.add("No shader of draw " + number + " ran for it. "
                    + (others.isEmpty()
                            ? "Nor did that of any other draw."
                            : "These draws' did: " + String.join(", ", others) + "."));
        }
        return String.join("\n", text.lines);
    }

    /** One for each shader, the most telling first: where a NaN starts, then surfaces, then those that do the most work. */
    private static List<Moment> mostTelling(List<Moment> ran) {
        boolean covered = ran.stream().anyMatch(Moment::shows);
        List<Moment> candidates = new ArrayList<>(ran.stream()
                .filter(moment -> moment.shows() || fragment(moment).run().discarded() || !covered)
                .filter(moment -> !fragment(moment).run().entries().isEmpty())
                .toList());
        Moment firstNan =
                candidates.stream().filter(HistoryText::writesNan).findFirst().orElse(null);
        candidates.sort(Comparator.comparingInt((Moment moment) -> moment.equals(firstNan) ? 0 : moment.shows() ? 1 : 2)
                .thenComparingInt(moment -> isSurface(moment) ? 0 : 1)
                .thenComparingInt(moment -> -distinctLines(fragment(moment).run()))
                .thenComparingInt(Moment::id));
        Set<Object> shaders = new HashSet<>();
        candidates.removeIf(moment -> shaders.size() >= MOST_SHADERS
                || !shaders.add(fragment(moment).draw().fragmentShader()));
        return candidates;
    }

    /** False for a triangle that only fills the screen, whose vertices have nothing to tell. */
    private static boolean isSurface(Moment moment) {
        Fragment fragment = fragment(moment);
        return !fragment.draw().draw().layout().inputs().isEmpty()
                || !fragment.vertices().get(0).uniforms().isEmpty();
    }

    private static int distinctLines(Run run) {
        Set<Object> lines = new HashSet<>();
        run.entries().forEach(entry -> lines.add(entry.line()));
        return lines.size();
    }

    private static Fragment fragment(Moment moment) {
        return Objects.requireNonNull(moment.fragment());
    }

    private void addShaders(Moment moment, int rows) {
        boolean inFull = rows == ALL_ROWS;
        Fragment fragment = fragment(moment);
        DrawCall draw = fragment.draw();
        if (inFull || (rows == MOST_ROWS && isSurface(moment))) {
            addVertices(fragment, inFull);
        }
        Run run = fragment.run();
        lines.add("");
        lines.add("Draw " + draw.number() + ", " + name(run)
                + (moment.isOnScreen()
                        ? ""
                        : ", at texel " + moment.x() + "," + moment.y() + " of "
                                + Words.target(moment.step().target().framebuffer()))
                + ":");
        addValues("  in       ", run.inputs(), inFull);
        addValues("  uniform  ", run.uniforms(), inFull);
        Listing listing = new Listing(story, run);
        lines.addAll(inFull ? listing.inFull() : listing.within(rows));
        lines.add("  " + Objects.requireNonNull(moment.check()).text());
    }

    /** In short, only the vertex that weighs most is listed, and the others give their positions. */
    private void addVertices(Fragment fragment, boolean inFull) {
        DrawCall draw = fragment.draw();
        List<Run> vertices = fragment.vertices();
        double[] weights = fragment.weights();
        int heaviest = 0;
        for (int corner = 1; corner < weights.length; corner++) {
            heaviest = weights[corner] > weights[heaviest] + 1e-4 ? corner : heaviest;
        }
        lines.add("");
        lines.add("Draw " + draw.number() + ", " + name(vertices.get(0)) + ", for "
                + Words.primitive(draw.draw().mode()) + " "
                + fragment.primitive().number()
                + (draw.draw().instances() > 1
                        ? " of instance " + fragment.primitive().instance()
                        : "") + ":");
        addValues("  uniform  ", vertices.get(heaviest).uniforms(), inFull);
        for (int corner = 0; corner < weights.length; corner++) {
            Run run = vertices.get(corner);
            String name = "  Vertex " + fragment.primitive().vertices()[corner] + " has the weight "
                    + Words.number(weights[corner], 3);
            Value position = run.outputs().get("gl_Position");
            if (inFull || corner == heaviest) {
                lines.add(name + ":");
                addValues("  in       ", run.inputs(), inFull);
                Listing listing = new Listing(story, run);
                lines.addAll(inFull ? listing.inFull() : listing.within(FEWER_ROWS));
            } else {
                lines.add(name + (position == null ? "." : ", and gl_Position = " + ValueText.of(position) + "."));
            }
        }
    }

    /** A shader that was made from a string has no file to name. */
    private static String name(Run run) {
        String stage = run.shader().isVertex() ? "vertex" : "fragment";
        return stage + " shader"
                + (run.shader().name().equals(stage + " source")
                        ? ""
                        : " " + run.shader().name());
    }

    private void addValues(String label, List<Value> values, boolean inFull) {
        List<String> items = new ArrayList<>();
        for (Value value : values) {
            if (!value.type().holds(type -> type.isSampler())) {
                items.add(value.name() + " = " + ValueText.of(value));
            }
        }
        int leftOut = items.size() - MOST_UNIFORMS;
        if (!inFull && leftOut > 1) {
            items.subList(MOST_UNIFORMS, items.size()).clear();
            items.add("and " + leftOut + " more");
        }
        lines.addAll(Listing.wrap(label, " ".repeat(label.length()), items));
    }
}
