package easel.debug.pixel;

import easel.debug.Area;
import easel.debug.Call;
import easel.debug.ImageRef;
import easel.debug.Step;
import easel.gl.Gl;
import easel.gl.state.FramebufferState;
import easel.gl.state.RasterState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds what reached a pixel, and in which order. */
final class Histories {
    /** One pixel of one depth or stencil buffer, or with no buffer, of one draw. */
    private static final class Column {
        final Map<Integer, List<Fragment>> fragments = new HashMap<>();
        final FragmentTests tests;
        int nextStep;

        Column(FragmentTests tests) {
            this.tests = tests;
        }
    }

    private final List<Step> steps;
    private final Function<Step, DrawCall> draws;
    private final Pictures pictures;
    private final Map<List<Object>, Column> columns = new HashMap<>();

    Histories(List<Step> steps, Function<Step, DrawCall> draws, Pictures pictures) {
        this.steps = steps;
        this.draws = draws;
        this.pictures = pictures;
    }

    /** The fragments of a draw at a pixel, with their fates, for which all that came before is followed. */
    List<Fragment> fragments(Step draw, int x, int y) {
        ImageRef buffer = testBuffer(draw);
        List<Object> key = buffer == null
                ? List.of(draw.index(), x, y)
                : List.of(buffer.object(), buffer.level(), buffer.face(), buffer.layer(), x, y);
        Column column = columns.computeIfAbsent(key, unused -> new Column(new FragmentTests(pictures, x, y)));
        int first = buffer == null ? Math.max(column.nextStep, draw.index()) : column.nextStep;
        for (int index = first; index <= draw.index(); column.nextStep = ++index) {
            Step step = steps.get(index);
            if (buffer != null && !buffer.isSameImage(testBuffer(step))) {
                continue;
            } else if (step.draw() == null) {
                column.tests.follow(step);
                continue;
            }
            List<Fragment> fragments = draws.apply(step).rasterize(x, y);
            column.tests.follow(step, fragments);
            if (!fragments.isEmpty()) {
                column.fragments.put(index, fragments);
            }
        }
        return column.fragments.getOrDefault(draw.index(), List.of());
    }

    List<Write> of(Spot spot) {
        List<Write> writes = new ArrayList<>();
        for (Step step : steps.subList(0, spot.before())) {
            int point = point(step, spot.image());
            if (point < 0 || !Area.of(step.target()).contains(spot.x(), spot.y())) {
                continue;
            }
            if (step.draw() != null) {
                fragments(step, spot.x(), spot.y())
                        .forEach(fragment -> writes.add(new Write(step, fragment, null, false)));
            } else if (writes(step, point) && Area.written(step).contains(spot.x(), spot.y())) {
                writes.add(new Write(step, null, copied(step, point, spot), false));
            }
        }
        markWhatShows(writes, spot.image());
        return writes;
    }

    /** The attachment at which a step draws to an image, or -1. */
    static int point(Step step, ImageRef image) {
        for (int point = 0; point < FramebufferState.DEPTH; point++) {
            if (image.isSameImage(step.target().drawnColor(point))) {
                return point;
            }
        }
        return image.isSameImage(step.target().depth()) ? FramebufferState.DEPTH : -1;
    }

    private static @Nullable ImageRef testBuffer(Step step) {
        return step.target().depth() != null
                ? step.target().depth()
                : step.target().stencil();
    }

    private static boolean writes(Step clearOrCopy, int point) {
        if (point == FramebufferState.DEPTH) {
            return (clearOrCopy.buffers() & Gl.DEPTH_BUFFER_BIT) != 0;
        }
        Call call = clearOrCopy.call();
        return (clearOrCopy.buffers() & Gl.COLOR_BUFFER_BIT) != 0
                && (!call.name().startsWith("clearBuffer") || call.intArgument(1) == point);
    }

    private static @Nullable Spot copied(Step step, int point, Spot spot) {
        Step.Target source = step.source();
        int read = source == null || point == FramebufferState.DEPTH ? point : source.readBuffer();
        ImageRef image =
                source == null || read < 0 ? null : source.attachments().get(read);
        if (image == null) {
            return null;
        }
        int x = copied(step.call(), 0, spot.x(), image.storage().width());
        int y = copied(step.call(), 1, spot.y(), image.storage().height());
        return new Spot(image, x, y, step.index());
    }

    private static int copied(Call blit, int axis, int pixel, int size) {
        double part =
                (pixel + 0.5 - blit.intArgument(4 + axis)) / (blit.intArgument(6 + axis) - blit.intArgument(4 + axis));
        double from = blit.intArgument(axis) + part * (blit.intArgument(2 + axis) - blit.intArgument(axis));
        return (int) Math.max(0, Math.min(size - 1, from));
    }

    /** Goes backward, until each channel of each sample has been replaced. */
    private static void markWhatShows(List<Write> writes, ImageRef image) {
        boolean depth = image.storage().format().hasDepth();
        // Four bits for each sample. Alpha alone does not make a write show.
        int open = image.storage().samples() > 0 ? 0x7777 : 0x7;
        for (int i = writes.size() - 1; i >= 0; i--) {
            Write write = writes.get(i);
            RasterState raster = write.step().raster();
            Fragment fragment = write.fragment();
            boolean writesDepth = raster.depthMask && (fragment == null || raster.isOn(RasterState.DEPTH_TEST));
            int channels = write.step().source() != null ? 15 : depth ? (writesDepth ? 15 : 0) : raster.colorMask;
            int touched = 0;
            for (int sample = 0; sample < 4; sample++) {
                touched |= fragment == null || (fragment.written >> sample & 1) != 0 ? channels << (4 * sample) : 0;
            }
            writes.set(i, new Write(write.step(), fragment, write.source(), (open & touched) != 0));
            if (fragment == null || depth || !raster.isOn(RasterState.BLEND)) {
                open &= ~touched;
            }
        }
    }
}
