package easel.debug.story;

import easel.debug.Area;
import easel.debug.Numbers;
import easel.debug.Step;
import easel.debug.Words;
import easel.debug.pixel.Check;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.Fragment;
import easel.gl.GlNames;
import easel.gl.state.FramebufferState;
import easel.gl.state.RasterState;
import easel.gl.state.StencilFace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Says what each clear, draw and copy of a story did to its pixel. */
final class HistoryText {
    /** Of a longer story, the middle is left out. */
    private static final int MOST_ENTRIES = 40;

    private final PixelStory story;

    HistoryText(PixelStory story) {
        this.story = story;
    }

    List<String> lines() {
        List<String> entries = new ArrayList<>();
        double[] leftOver = story.leftOver();
        boolean written = story.moments().stream().anyMatch(moment -> moment.isOnScreen() && moment.shows());
        if (leftOver != null && written) {
            entries.add("The backbuffer is not cleared, so it starts as " + Words.numbers(Arrays.copyOf(leftOver, 3), 3)
                    + ", from the last frame.");
        }
        List<Moment> told = onePerStep();
        for (int i = 0; i < told.size(); i++) {
            Moment moment = told.get(i);
            int last = i;
            while (last + 1 < told.size() && isRepeat(told.get(last + 1), moment)) {
                last++;
            }
            String line = moment.step().sceneLine();
            entries.add("In " + Words.target(moment.step().target().framebuffer()) + ", " + what(moment)
                    + (line == null ? "" : "\n  at " + line));
            if (last - i > 2) {
                entries.add("(" + (last - i - 1) + " more passes from that line are left out here.)");
                i = last - 1;
            }
        }
        int leftOut = entries.size() - MOST_ENTRIES;
        if (leftOut > 1) {
            entries.subList(MOST_ENTRIES / 2, MOST_ENTRIES / 2 + leftOut).clear();
            entries.add(MOST_ENTRIES / 2, "(" + leftOut + " more are left out here.)");
        }
        if (!written) {
            entries.add("Nothing in this frame writes it, so it is left from an earlier one.");
        }
        addOtherDraws(entries);
        return entries;
    }

    /** Whether a draw in another pass does the same job, as the passes of a blur do. */
    private static boolean isRepeat(Moment later, Moment first) {
        Step.Draw draw = later.step().draw();
        Step.Draw firstDraw = first.step().draw();
        return draw != null
                && firstDraw != null
                && draw.program().equals(firstDraw.program())
                && !later.isOnScreen()
                && later.shows()
                && !later.step().pass().equals(first.step().pass())
                && Objects.equals(later.step().sceneLine(), first.step().sceneLine());
    }

    /** The moment that stands for each step. A pass may be in the story at several pixels, and is told at only one. */
    List<Moment> onePerStep() {
        Map<Object, Moment> ofPass = new HashMap<>();
        for (Moment moment : story.moments()) {
            ofPass.merge(moment.step().pass(), moment, (kept, next) -> isNearer(next, kept) ? next : kept);
        }
        Map<Integer, Moment> best = new HashMap<>();
        for (Moment moment : story.moments()) {
            Moment told = ofPass.getOrDefault(moment.step().pass(), moment);
            if (moment.isOnScreen() || (moment.x() == told.x() && moment.y() == told.y())) {
                best.merge(moment.step().index(), moment, (kept, next) -> tellsMore(next, kept) ? next : kept);
            }
        }
        return story.moments().stream()
                .filter(moment -> moment.equals(best.get(moment.step().index())))
                .filter(moment -> moment.isOnScreen() || moment.shows() || moment.fragment() != null)
                .toList();
    }

    /** A NaN comes first, and then the shortest way to the screen. */
    private static boolean isNearer(Moment one, Moment other) {
        boolean nan = one.shows() && writesNan(one);
        return nan != (other.shows() && writesNan(other)) ? nan : one.id() < other.id();
    }

    private static boolean tellsMore(Moment one, Moment other) {
        return rank(one) != rank(other) ? rank(one) > rank(other) : one.id() < other.id();
    }

    private static int rank(Moment moment) {
        Fragment fragment = moment.fragment();
        int fate = fragment == null ? 0 : fragment.fate().compareTo(Fragment.Fate.CULLED);
        return fate + (moment.shows() ? 10 : 0) + (moment.isOnScreen() ? 20 : 0);
    }

    static boolean writesNan(Moment moment) {
        Fragment fragment = moment.fragment();
        return fragment != null
                && moment.check() != null
                && fragment.run().outputs().values().stream().anyMatch(output -> !output.isFinite());
    }

    private void addOtherDraws(List<String> entries) {
        Set<Integer> steps = new HashSet<>();
        story.moments().forEach(moment -> steps.add(moment.step().index()));
        int missed = 0;
        for (DrawCall draw : story.debugger().draws()) {
            boolean searched = draw.geometry() != null
                    ? draw.geometry().isComplete()
                    : draw.draw().count() == 0 || draw.draw().instances() == 0;
            if (!searched && entries.size() < 2 * MOST_ENTRIES) {
                entries.add("Unsure: " + draw
                        + " was not searched to its end, since it or the frame has too many vertices.");
            }
            missed += searched && !steps.contains(draw.step().index()) ? 1 : 0;
        }
        if (missed > 0) {
            entries.add(Words.count(missed, "draw") + (missed == 1 ? " misses" : " miss")
                    + " it. Without --pixel, explain says what becomes of each draw.");
        }
    }

    String what(Moment moment) {
        Fragment fragment = moment.fragment();
        Step.Target source = moment.step().source();
        if (fragment == null) {
            String now = stored(moment);
            return (source == null ? "a clear" : "a copy from " + source.framebuffer())
                    + (now.isEmpty() ? " writes it." : " makes it " + now + ".");
        }
        String subject = fragment.draw() + " with " + fragment.draw().draw().program() + " ";
        if (fragment.fate() != Fragment.Fate.WRITTEN) {
            return subject + "covers the pixel, but " + rejection(fragment);
        }
        RasterState raster = moment.step().raster();
        String now = stored(moment);
        long all = story.moments().stream()
                .filter(other -> other.step().index() == moment.step().index()
                        && other.x() == moment.x()
                        && other.y() == moment.y()
                        && other.shows())
                .count();
        return subject
                + written(moment, fragment)
                + (moment.step().target().samples() > 0 && fragment.samples() < 4
                        ? " to " + fragment.samples() + " of 4 samples"
                        : "")
                + (all > 1
                        ? ", as the last of "
                                + Words.count(
                                        (int) all,
                                        Words.primitive(fragment.draw().draw().mode()))
                        : "")
                + (raster.isOn(RasterState.BLEND) ? ", blended with " + Words.blending(raster) : "")
                + ((raster.colorMask & 7) == 7 || isDepth(moment)
                        ? "."
                        : ", under the color mask " + Words.mask(raster) + ".")
                + (now.isEmpty() || isDepth(moment) ? "" : " It is now " + now + ".");
    }

    private static boolean isDepth(Moment moment) {
        return moment.image().storage().format().hasDepth();
    }

    private static String written(Moment moment, Fragment fragment) {
        if (isDepth(moment)) {
            return "writes the depth " + Numbers.apart(fragment.depth(), 1);
        }
        Check check = moment.check();
        List<String> colors = new ArrayList<>();
        for (int point = 0; check != null && point < FramebufferState.DEPTH; point++) {
            double[] color =
                    check.colors().get(point).length > 0 ? check.colors().get(point) : fragment.color(point);
            if (color.length > 0 && moment.step().target().drawnColor(point) != null) {
                colors.add(Words.numbers(color, 3));
            }
        }
        return colors.isEmpty() ? "covers the pixel" : "writes " + String.join(" and ", colors);
    }

    private static String stored(Moment moment) {
        List<String> parts = new ArrayList<>();
        moment.stored().forEach((point, numbers) -> {
            if (point == FramebufferState.DEPTH) {
                parts.add("the depth " + Numbers.apart(numbers[0], 1));
            } else {
                parts.add(Words.numbers(Arrays.copyOf(numbers, moment.isOnScreen() ? 3 : numbers.length), 3));
            }
        });
        return String.join(" and ", parts);
    }

    private static String rejection(Fragment fragment) {
        Step step = fragment.draw().step();
        RasterState raster = step.raster();
        StencilFace face = fragment.isFront() ? raster.front : raster.back;
        String why = switch (fragment.fate()) {
            case CULLED -> "only with " + GlNames.of(raster.cullFace) + " faces, which it culls.";
            case SCISSORED -> "outside the scissor rectangle, " + Area.of(raster.scissor, step.target()) + ".";
            case DISCARDED -> "its fragment shader discards it.";
            case NO_COVERAGE -> "SAMPLE_ALPHA_TO_COVERAGE turns its low alpha into no samples.";
            case STENCIL_REJECTED ->
                "fails the test " + GlNames.of(face.comparison) + ", with reference " + face.reference + " and mask 0x"
                        + Integer.toHexString(face.readMask & 0xFF) + ". The stored value there is "
                        + fragment.storedStencil() + ".";
            case DEPTH_REJECTED, WRITTEN -> {
                double own = (float) fragment.depth();
                double stored = (float) fragment.storedDepth();
                yield "fails the test " + GlNames.of(raster.depthFunc) + ". Its depth is " + depth(own, stored)
                        + ". The stored depth there is " + depth(stored, own) + ".";
            }
        };
        return why + " [" + id(fragment.fate()) + "]";
    }

    /** With the digits that tell it from another depth, and from 1. */
    private static String depth(double depth, double other) {
        return Numbers.apart(depth, depth != other && Math.abs(depth - other) < 1 - depth ? other : 1);
    }

    /** As {@code explain} names the same cause for a whole draw. */
    static String id(Fragment.Fate fate) {
        return switch (fate) {
            case CULLED -> "culled";
            case SCISSORED -> "scissored";
            case DISCARDED -> "discarded";
            case NO_COVERAGE -> "blended-away";
            case STENCIL_REJECTED -> "stencil-rejected";
            case DEPTH_REJECTED -> "depth-rejected";
            case WRITTEN -> "drawn";
        };
    }
}
