package easel.debug.mistakes;

import easel.debug.Area;
import easel.debug.FloatImage;
import easel.debug.Geometry;
import easel.debug.Step;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.ShaderDebugger;
import easel.debug.pixel.Spot;
import easel.gl.Gl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the pixels of the screen that are worth looking into, the most telling first. */
final class Places {
    private static final int SPREAD = 40;
    private static final int MOST_DRAWS = 24;
    private static final int MOST_PATCHES = 8;

    private final ShaderDebugger debugger;
    private final Spot corner;
    private final int width;
    private final int height;
    private final Set<Spot> spots = new LinkedHashSet<>();

    private Places(ShaderDebugger debugger) {
        this.debugger = debugger;
        corner = debugger.screen(0, 0);
        width = corner.image().storage().width();
        height = corner.image().storage().height();
    }

    static Set<Spot> of(ShaderDebugger debugger, List<Spot> asked) {
        Places places = new Places(debugger);
        places.spots.addAll(asked);
        places.addHoles();
        places.addDraws();
        for (int i = 0; i < SPREAD; i++) {
            // These two steps fill a square evenly, and never line up with a pattern in the picture.
            places.add((0.5 + i * 0.7548776662) % 1, (0.5 + i * 0.5698402910) % 1);
        }
        return places.spots;
    }

    /** Whether a target may be a picture of what the screen shows. */
    static boolean hasShapeOf(Step.Target target, double aspect) {
        return Math.abs(target.width() / (aspect * target.height()) - 1) < 0.03;
    }

    private void add(double across, double up) {
        if (across >= 0 && across < 1 && up >= 0 && up < 1) {
            spots.add(new Spot(corner.image(), (int) (across * width), (int) (up * height), corner.before()));
        }
    }

    /** NaN shows as black, so the patches that are pure black may be holes. */
    private void addHoles() {
        FloatImage screen = debugger.recording()
                .replay()
                .reader()
                .read(corner.image(), corner.image().object().driverHandle, 1);
        debugger.recording().replay().repair();
        boolean[] black = new boolean[width * height];
        for (int i = 0; i < black.length; i++) {
            black[i] = screen.rgba()[4 * i] + screen.rgba()[4 * i + 1] + screen.rgba()[4 * i + 2] == 0;
        }
        List<int[]> patches = new ArrayList<>();
        int[] queue = new int[black.length];
        for (int i = 0; i < black.length; i++) {
            if (black[i]) {
                int size = flood(black, i, queue);
                patches.add(new int[] {size, queue[size / 2]});
            }
        }
        patches.sort(Comparator.comparingInt(patch -> -patch[0]));
        for (int[] patch : patches.subList(0, Math.min(patches.size(), MOST_PATCHES))) {
            spots.add(new Spot(corner.image(), patch[1] % width, patch[1] / width, corner.before()));
        }
    }

    /** Moves a patch from {@code marked} into {@code queue}, and gives its size. */
    private int flood(boolean[] marked, int start, int[] queue) {
        int size = 1;
        queue[0] = start;
        marked[start] = false;
        for (int i = 0; i < size; i++) {
            int at = queue[i];
            for (int side = 0; side < 4; side++) {
                int next = at + (side < 2 ? 2 * side - 1 : (2 * side - 5) * width);
                if (next >= 0 && next < marked.length && marked[next] && (side >= 2 || next / width == at / width)) {
                    marked[next] = false;
                    queue[size++] = next;
                }
            }
        }
        return size;
    }

    /** So that small objects are seen too. Each line's first draws come before any line's later ones. */
    private void addDraws() {
        Map<String, Integer> counts = new HashMap<>();
        Map<DrawCall, Integer> turns = new LinkedHashMap<>();
        for (DrawCall draw : debugger.draws()) {
            Step step = draw.step();
            if (step.target().drawnColor(0) != null && hasShapeOf(step.target(), (double) width / height)) {
                turns.put(
                        draw, counts.merge(step.sceneLine() + " " + draw.draw().program(), 1, Integer::sum));
            }
        }
        List<DrawCall> draws = new ArrayList<>(turns.keySet());
        draws.sort(Comparator.comparing(turns::get));
        draws.subList(0, Math.min(draws.size(), MOST_DRAWS)).forEach(this::addLargestTriangles);
    }

    /** The middles of the largest triangle in view that faces each way. */
    private void addLargestTriangles(DrawCall draw) {
        Geometry geometry = draw.geometry();
        if (geometry == null || draw.draw().mode() < Gl.TRIANGLES) {
            return;
        }
        double[][] largest = new double[2][3];
        double[] x = new double[3];
        double[] y = new double[3];
        geometry.forEachPrimitive((instance, number, vertices) -> {
            for (int i = 0; i < 3; i++) {
                int at = geometry.offset(instance, vertices[i]);
                double w = geometry.numbers()[at + 3] > 0 ? geometry.numbers()[at + 3] : Double.NaN;
                x[i] = geometry.numbers()[at] / w;
                y[i] = geometry.numbers()[at + 1] / w;
            }
            double area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
            double across = (x[0] + x[1] + x[2]) / 6 + 0.5;
            double up = (y[0] + y[1] + y[2]) / 6 + 0.5;
            int side = area > 0 ? 0 : 1;
            if (Math.abs(area) > largest[side][0] && Math.abs(across - 0.5) < 0.5 && Math.abs(up - 0.5) < 0.5) {
                largest[side] = new double[] {Math.abs(area), across, up};
            }
        });
        Step.Target target = draw.step().target();
        Area view = Area.of(draw.step().raster().viewport, target);
        for (double[] triangle : largest) {
            if (triangle[0] > 0) {
                add(
                        (view.x() + triangle[1] * view.width()) / target.width(),
                        (view.y() + triangle[2] * view.height()) / target.height());
            }
        }
    }
}
