package easel.debug.story;

import easel.debug.ImageRef;
import easel.debug.Step;
import easel.debug.pixel.Fragment;
import easel.debug.pixel.ShaderDebugger;
import easel.debug.pixel.Spot;
import easel.debug.pixel.Write;
import easel.gl.Gl;
import easel.gl.state.FramebufferState;
import easel.shaders.run.Run;
import easel.shaders.run.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one pixel of the screen got its color: what reached it, and what reached the texels that those draws read, back to
 * the first pass. Each shader's run is checked against the GPU.
 */
public final class PixelStory {
    private static final int MOST_SPOTS = 64;
    /** Of the fragments at one pixel, the last few are looked into. */
    private static final int MOST_RUNS_AT_A_SPOT = 24;
    /** The stored pixel is read back after this many writes at each end of a pixel's history. */
    private static final int MOST_READ_BACK = 20;

    /** A check can give a fragment a new run, which may read other texels. */
    private static final int MOST_ATTEMPTS = 3;

    private final ShaderDebugger debugger;
    private final int x;
    private final int y;
    private final List<Moment> moments = new ArrayList<>();
    private final Map<Value, List<Moment>> origins = new HashMap<>();
    private double[] color = new double[4];
    private double @Nullable [] leftOver;

    /** Follows a pixel, which counts from the top left. */
    public PixelStory(ShaderDebugger debugger, int x, int y) {
        this.debugger = debugger;
        this.x = x;
        this.y = y;
        Spot screen = debugger.screen(x, y);
        boolean settled = false;
        for (int attempt = 1; !settled; attempt++) {
            follow(screen);
            settled = askGpu(screen) || attempt == MOST_ATTEMPTS;
        }
    }

    /** The debugger that it was made with. */
    public ShaderDebugger debugger() {
        return debugger;
    }

    /** The pixel's column. */
    public int x() {
        return x;
    }

    /** The pixel's row, from the top. */
    public int y() {
        return y;
    }

    /** What the pixel ends up as. */
    public double[] color() {
        return color.clone();
    }

    /** What the pixel held when the frame began, if that is part of its color; otherwise null. */
    public double @Nullable [] leftOver() {
        return leftOver;
    }

    /** The clears, copies and fragments at the pixel and at the texels that were followed, in the order of running. */
    public List<Moment> moments() {
        return List.copyOf(moments);
    }

    /** What made the texel of a texture read; null if it was not followed, and empty if this frame did not write it. */
    public @Nullable List<Moment> origin(Value read) {
        return origins.get(read);
    }

    private void follow(Spot screen) {
        moments.clear();
        origins.clear();
        Map<Object, Moment> known = new HashMap<>();
        Map<Spot, List<Moment>> showing = new HashMap<>();
        List<Spot> spots = new ArrayList<>(List.of(screen));
        Map<Value, Spot> reads = new HashMap<>();
        for (int i = 0; i < Math.min(spots.size(), MOST_SPOTS); i++) {
            Spot spot = spots.get(i);
            List<Moment> shown = new ArrayList<>();
            showing.put(spot, shown);
            List<Write> writes = debugger.history(spot);
            int runs = 0;
            for (int index = writes.size() - 1; index >= 0; index--) {
                Write write = writes.get(index);
                if (!write.shows() && spot.image().storage().format().hasDepth()) {
                    continue;
                }
                Fragment fragment = write.fragment();
                Object key = fragment != null ? fragment : List.of(write.step().index(), spot.x(), spot.y());
                Moment moment = known.computeIfAbsent(key, unused -> add(write, spot));
                moment.reach(spot);
                moment.onScreen |= i == 0;
                moment.readsBack |= index < MOST_READ_BACK || index >= writes.size() - MOST_READ_BACK;
                moment.hasRun |= fragment != null && ran(fragment) && runs++ < MOST_RUNS_AT_A_SPOT;
                if (write.shows()) {
                    shown.add(0, moment);
                    moment.shows = true;
                    for (Spot next : sources(moment, reads)) {
                        if (!spots.contains(next)) {
                            spots.add(next);
                        }
                    }
                }
            }
        }
        reads.forEach((read, spot) -> origins.put(read, showing.get(spot)));
        moments.sort(Comparator.comparingInt((Moment moment) -> moment.step().index())
                .thenComparingInt(Moment::instance)
                .thenComparingInt(Moment::primitive));
    }

    private Moment add(Write write, Spot spot) {
        Moment moment = new Moment(write, spot, moments.size());
        moments.add(moment);
        return moment;
    }

    private static boolean ran(Fragment fragment) {
        return fragment.fate() == Fragment.Fate.WRITTEN || fragment.fate() == Fragment.Fate.DISCARDED;
    }

    /** Where to go on from a copy or a fragment. It notes the reads that lead there. */
    private List<Spot> sources(Moment moment, Map<Value, Spot> reads) {
        Fragment fragment = moment.fragment();
        Spot copied = moment.source();
        List<Spot> sources = new ArrayList<>(copied == null ? List.of() : List.of(copied));
        if (fragment == null || !moment.hasRun) {
            return sources;
        }
        for (Run run : List.of(fragment.run(), fragment.vertices().get(0))) {
            Map<String, List<Value>> bySampler = new LinkedHashMap<>();
            for (Value read : run.reads()) {
                bySampler
                        .computeIfAbsent(Reads.of(read).sampler(), unused -> new ArrayList<>())
                        .add(read);
            }
            for (List<Value> ofOne : bySampler.values()) {
                Value read = Reads.mostTelling(ofOne);
                Spot origin = debugger.origin(fragment.draw(), read);
                if (origin != null) {
                    reads.put(read, origin);
                    sources.add(origin);
                }
            }
        }
        return sources;
    }

    /** Goes through the frame once. Returns false if a fragment got a new run. */
    private boolean askGpu(Spot screen) {
        List<Step> steps = debugger.recording().steps();
        boolean replaced = moments.stream().anyMatch(moment -> moment.onScreen && moment.shows && moment.replaces());
        leftOver = replaced || steps.isEmpty()
                ? null
                : debugger.stored(screen.image(), screen.x(), screen.y(), steps.get(0), false);
        boolean settled = true;
        for (int first = 0, end = 0; first < moments.size(); first = end) {
            Step step = moments.get(first).step();
            for (; end < moments.size() && moments.get(end).step().index() == step.index(); end++) {
                Moment moment = moments.get(end);
                Fragment fragment = moment.fragment();
                if (fragment != null && moment.hasRun) {
                    Run before = fragment.run();
                    moment.check = debugger.check(fragment);
                    settled &= before.reads().isEmpty()
                            || before.reads().equals(fragment.run().reads());
                }
            }
            moments.subList(first, end).forEach(this::readBack);
        }
        color = debugger.storedAtEnd(screen);
        return settled;
    }

    private static int channels(ImageRef image) {
        return switch (image.storage().format().channels()) {
            case Gl.RGBA, Gl.RGBA_INTEGER -> 4;
            case Gl.RGB -> 3;
            case Gl.RG, Gl.RG_INTEGER -> 2;
            default -> 1;
        };
    }

    private void readBack(Moment moment) {
        Fragment fragment = moment.fragment();
        if (!moment.readsBack || (fragment != null && fragment.fate() != Fragment.Fate.WRITTEN)) {
            return;
        }
        Step step = moment.step();
        boolean depthOnly = moment.image().storage().format().hasDepth();
        for (int point = 0; point <= FramebufferState.DEPTH; point++) {
            ImageRef image = point < FramebufferState.DEPTH
                    ? step.target().drawnColor(point)
                    : step.target().depth();
            boolean wanted = moment.image().isSameImage(image)
                    || (fragment != null && !depthOnly && point < FramebufferState.DEPTH);
            if (image != null && wanted) {
                double[] stored = debugger.stored(image, moment.x(), moment.y(), step, true);
                moment.stored.put(point, Arrays.copyOf(stored, channels(image)));
            }
        }
    }
}
