package easel.debug.mistakes;

import easel.debug.ImageRef;
import easel.debug.Step;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.ShaderDebugger;
import easel.debug.pixel.Spot;
import easel.debug.pixel.Write;
import easel.debug.story.Reads;
import easel.gl.state.FramebufferState;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fragments behind some pixels of the screen, back through every pass. Each of them reaches the picture. */
final class Survey {
    /** A draw's fragments are run until they have cost this much, where an operation costs 1. */
    private static final int BUDGET_FOR_DRAW = 12_000;

    private static final int BUDGET_FOR_FRAME = 150_000;
    private static final int COST_OF_READ = 60;
    private static final int MOST_SPOTS_FOR_PIXEL = 24;
    private static final int MOST_LAYERS = 4;

    /** What a fragment wrote into an image. */
    record Written(Fragment fragment, ImageRef image, Value output) {}

    final ShaderDebugger debugger;

    private final Set<Fragment> fragments = new LinkedHashSet<>();
    private final List<Written> onScreen = new ArrayList<>();
    private final Map<Spot, List<Write>> histories = new LinkedHashMap<>();
    private final Set<Spot> asked = new HashSet<>();
    private final Map<Value, Fragment> readers = new HashMap<>();
    private final Map<Value, Spot> origins = new HashMap<>();
    private final Map<DrawCall, Integer> costs = new HashMap<>();
    private final Map<DrawCall, List<Spot>> lastSources = new HashMap<>();
    private int cost;

    Survey(ShaderDebugger debugger, List<Spot> wanted) {
        this.debugger = debugger;
        for (Spot pixel : Places.of(debugger, wanted)) {
            if (cost < BUDGET_FOR_FRAME || wanted.contains(pixel)) {
                follow(pixel, wanted.contains(pixel));
                onScreen.addAll(written(pixel));
            }
        }
    }

    /** A fragment's own run, and then those of its vertices. */
    static List<Run> runs(Fragment fragment) {
        List<Run> runs = new ArrayList<>(List.of(fragment.run()));
        runs.addAll(fragment.vertices());
        return runs;
    }

    Set<Fragment> fragments() {
        return fragments;
    }

    List<Written> onScreen() {
        return onScreen;
    }

    /** All that reached each pixel that was visited, whether it shows or not. */
    Map<Spot, List<Write>> histories() {
        return histories;
    }

    /** Whether a spot lies behind a pixel that someone has asked about. */
    boolean isAsked(Spot spot) {
        return asked.contains(spot);
    }

    /** What made the texel of a read. It is empty if that is no fragment, or is not known. */
    List<Written> writers(Value read) {
        Spot origin = origins.get(read);
        return origin == null ? List.of() : written(origin);
    }

    /** Whether a read found the background of a render target, where nothing was drawn. */
    boolean isBackground(Value read) {
        Spot origin = debugger.origin(reader(read).draw(), read);
        return origin != null && showing(origin).stream().allMatch(write -> write.fragment() == null);
    }

    Fragment reader(Value read) {
        return Objects.requireNonNull(readers.get(read));
    }

    /** The texture of a read, or null for any other value. */
    Step.@Nullable TextureUse texture(Value read) {
        Fragment reader = readers.get(read);
        return reader == null || read.operands().isEmpty()
                ? null
                : reader.draw().texture(read.operands().get(0));
    }

    private List<Write> showing(Spot spot) {
        List<Write> showing = new ArrayList<>();
        for (Write write : histories.containsKey(spot) ? histories.get(spot) : debugger.history(spot)) {
            Spot copied = write.source();
            if (write.shows()) {
                showing.addAll(copied == null ? List.of(write) : showing(copied));
            }
        }
        return showing;
    }

    private List<Written> written(Spot spot) {
        List<Written> written = new ArrayList<>();
        for (Write write : histories.getOrDefault(spot, List.of())) {
            Fragment fragment = write.fragment();
            Spot copied = write.source();
            if (write.shows() && copied != null) {
                written.addAll(written(copied));
            }
            for (int point = 0; point < FramebufferState.DEPTH; point++) {
                boolean here = write.shows()
                        && spot.image().isSameImage(write.step().target().drawnColor(point));
                Value output = here && fragment != null && fragments.contains(fragment) ? fragment.output(point) : null;
                if (fragment != null && output != null && !output.type().isArray()) {
                    written.add(new Written(fragment, spot.image(), output));
                }
            }
        }
        return written;
    }

    private void follow(Spot pixel, boolean wanted) {
        List<Spot> spots = new ArrayList<>(List.of(pixel));
        for (int i = 0; i < Math.min(spots.size(), MOST_SPOTS_FOR_PIXEL); i++) {
            Spot spot = spots.get(i);
            if (histories.containsKey(spot)) {
                continue;
            } else if (wanted) {
                asked.add(spot);
            }
            List<Write> writes = debugger.history(spot);
            histories.put(spot, writes);
            cost += spot.before();
            int layers = 0;
            for (int index = 0; index < writes.size(); index++) {
                Write write = writes.get(index);
                Fragment fragment = write.fragment();
                Spot copied = write.source();
                if (write.shows() && copied != null) {
                    spots.add(copied);
                } else if (write.shows() && fragment != null && layers++ < MOST_LAYERS) {
                    spots.addAll(sources(fragment, wanted));
                }
            }
        }
    }

    /** Runs a fragment, and gives the texels of render targets that it read. */
    private List<Spot> sources(Fragment fragment, boolean wanted) {
        DrawCall draw = fragment.draw();
        if (!wanted && costs.getOrDefault(draw, 0) > BUDGET_FOR_DRAW) {
            // A costly pass must not hide the passes before it.
            return lastSources.getOrDefault(draw, List.of()).stream()
                    .map(source -> samePlace(source, fragment))
                    .toList();
        } else if (!fragments.add(fragment)) {
            return List.of();
        }
        Run run = fragment.run();
        int price = run.operations().size() + COST_OF_READ * run.reads().size();
        costs.merge(draw, price, Integer::sum);
        cost += price;
        runs(fragment).forEach(each -> each.reads().forEach(read -> readers.put(read, fragment)));

        Map<Step.TextureUse, List<Value>> byTexture = new LinkedHashMap<>();
        for (Value read : run.reads()) {
            Step.TextureUse use = texture(read);
            if (use != null && !use.image().storage().format().hasDepth()) {
                byTexture.computeIfAbsent(use, unused -> new ArrayList<>()).add(read);
            }
        }
        List<Spot> sources = new ArrayList<>();
        for (List<Value> reads : byTexture.values()) {
            Value read = Reads.mostTelling(reads);
            Spot origin = debugger.origin(draw, read);
            if (origin != null) {
                origins.put(read, origin);
                sources.add(origin);
            }
        }
        lastSources.put(draw, sources);
        return sources;
    }

    private static Spot samePlace(Spot source, Fragment fragment) {
        Step.Target target = fragment.draw().step().target();
        return new Spot(
                source.image(),
                fragment.x() * source.image().storage().width() / target.width(),
                fragment.y() * source.image().storage().height() / target.height(),
                source.before());
    }
}
