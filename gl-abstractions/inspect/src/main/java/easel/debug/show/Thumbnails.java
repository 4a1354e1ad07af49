package easel.debug.show;

import easel.assets.Image;
import easel.debug.Recording;
import easel.debug.Step;
import easel.gl.state.LinkedProgram;
import easel.shaders.run.RunnableShader;
import easel.shaders.run.SourceLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Small pictures of shaders' variables over a recorded frame. Ask for all of them, and then {@link #draw} them. */
public final class Thumbnails {
    private static final int LONGEST_SIDE = 160;
    private static final int MOST_FOR_DRAW = 400;

    /** Each picture draws its vertices again. Past this many for one target, fewer of the draws are in the pictures. */
    private static final double ENOUGH_VERTICES = 20e6;

    private static final double MOST_VERTICES = 40e6;

    /**
     * A variable over the target of a draw.
     *
     * @param picture transparent where the draws leave no value
     * @param key how to read the colors
     */
    public record Thumbnail(Image picture, String key) {}

    private record Wish(int step, Watch watch) {}

    private final Recording recording;
    private final Set<Integer> seen;
    private final WatchingPrograms programs;
    private final Map<Wish, Integer> numbers = new HashMap<>();
    private final Map<Integer, List<Wish>> byStep = new TreeMap<>();

    /** {@code seen} has the index of each step that the pixel shows. Any other is pictured alone, or it would be hidden. */
    public Thumbnails(Recording recording, Set<Integer> seen) {
        this.seen = seen;
        this.recording = recording;
        programs = new WatchingPrograms(recording.replay().gl());
    }

    /** Asks for what a line gives a variable, or a part of it. Returns its place in the result, or -1 if it has none. */
    public int want(Step step, RunnableShader shader, SourceLine line, String variable) {
        Watch watch = Watch.at(
                shader,
                programs.sites(shader),
                line,
                name -> name.equals(variable) || name.startsWith(variable + ".") || name.startsWith(variable + "["));
        if (watch == null) {
            return -1;
        }
        Wish wish = new Wish(step.index(), watch);
        List<Wish> ofStep = byStep.computeIfAbsent(step.index(), unused -> new ArrayList<>());
        if (!numbers.containsKey(wish) && ofStep.size() < MOST_FOR_DRAW) {
            numbers.put(wish, numbers.size());
            ofStep.add(wish);
        }
        return numbers.getOrDefault(wish, -1);
    }

    /** All that were asked for, with null for any that would take too long, or that the GPU has no room for. */
    public List<@Nullable Thumbnail> draw() {
        Map<Redraw, List<Wish>> redraws = new LinkedHashMap<>();
        for (List<Wish> wishes : byStep.values()) {
            Step step = recording.steps().get(wishes.get(0).step);
            if (vertices(step) * wishes.size() <= MOST_VERTICES) {
                redraws.put(redraw(step, wishes), wishes);
            }
        }
        Redraw.run(recording, programs, List.copyOf(redraws.keySet()));
        @Nullable Thumbnail[] all = new Thumbnail[numbers.size()];
        redraws.forEach((redraw, wishes) -> {
            List<ValuePicture> pictures = redraw.finish();
            for (int i = 0; i < wishes.size() && !redraw.wasRefused(); i++) {
                all[Objects.requireNonNull(numbers.get(wishes.get(i)))] =
                        thumbnail(wishes.get(i).watch, pictures.get(i));
            }
        });
        programs.free();
        // Draws were left out on the way.
        recording.replay().rewind();
        return Arrays.asList(all);
    }

    private Redraw redraw(Step step, List<Wish> wishes) {
        LinkedProgram program = Objects.requireNonNull(step.draw()).program();
        double ofAll = 0;
        double ofProgram = 0;
        for (Step other : recording.steps()) {
            Step.Draw draw = other.draw();
            if (draw != null && Redraw.isSameTarget(other, step)) {
                ofAll += vertices(other) * wishes.size();
                ofProgram += draw.program().equals(program) ? vertices(other) * wishes.size() : 0;
            }
        }
        Redraw.Extent extent = ofAll <= ENOUGH_VERTICES
                ? Redraw.Extent.WITH_OTHERS
                : ofProgram <= ENOUGH_VERTICES ? Redraw.Extent.WATCHED_DRAWS : Redraw.Extent.ONE_DRAW;
        extent = seen.contains(step.index()) ? extent : Redraw.Extent.ONE_DRAW;
        int shrink = (Math.max(step.target().width(), step.target().height()) + LONGEST_SIDE - 1) / LONGEST_SIDE;
        Redraw redraw = new Redraw(
                recording,
                step,
                Map.of(program, wishes.stream().map(Wish::watch).toList()),
                extent,
                shrink);
        for (int i = 0; i < wishes.size(); i++) {
            redraw.add(new Redraw.Layer(i, 0, wishes.get(i).watch.type()));
        }
        return redraw;
    }

    /** A draw has a cost of its own, however few vertices it has. */
    private static double vertices(Step step) {
        Step.Draw draw = Objects.requireNonNull(step.draw());
        return 100 + (double) draw.count() * draw.instances();
    }

    private static Thumbnail thumbnail(Watch watch, ValuePicture values) {
        byte[] rgba = new byte[4 * values.width * values.height];
        for (int y = values.height - 1, at = 0; y >= 0; y--) {
            for (int x = 0; x < values.width; x++, at += 4) {
                if (values.isDrawn(x, y)) {
                    Shown.put(rgba, at, values.color(x, y, (x - y) % 4 == 0));
                    rgba[at + 3] = (byte) 255;
                }
            }
        }
        String key = watch.name() + (watch.type().columns() > 1 ? ", column 0: " : ": ") + values.key() + ". "
                + ValuePicture.stripes(List.of(values), false);
        return new Thumbnail(new Image(values.width, values.height, rgba), key.strip());
    }
}
