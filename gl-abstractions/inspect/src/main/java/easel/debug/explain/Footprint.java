package easel.debug.explain;

import easel.debug.Area;
import easel.debug.Geometry;
import easel.debug.GeometryCapture;
import easel.debug.Recording;
import easel.debug.Step;
import easel.debug.Words;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a draw's primitives land, worked out from the values that its vertex shader gave {@code gl_Position}. */
@SuppressWarnings("EnumOrdinal") // A map would be slow for a million triangles.
final class Footprint {
    /** In vertices: how many are followed of a draw, and of a frame. */
    private static final int MOST_FOR_DRAW = 600_000;

    private static final int MOST_FOR_FRAME = 6_000_000;

    /** A triangle whose area is a smaller part of its longest side's square is a line, but for rounding. */
    private static final double THINNEST = 1e-6;

    /** What can happen to one primitive. */
    enum Fate {
        NOT_A_NUMBER,
        W_ZERO,
        NO_AREA,
        BEHIND,
        NEAR,
        FAR,
        ASIDE,
        CULLED,
        KEPT
    }

    final int mode;

    /** False if the draw was too large to follow to its end. */
    final boolean complete;

    /** The first position that is not finite, or else the first. */
    String example = "";

    /** Of all vertices, x, y and z after the division by w, and w. */
    final Span[] all = {new Span(), new Span(), new Span(), new Span()};

    /** Of what is inside the view, x, y and z after the division by w. */
    final Span[] inView = {new Span(), new Span(), new Span()};

    int primitives;

    private final RasterState raster;
    private final int[] counts = new int[Fate.values().length];

    /** The area of the culled triangles and of those that were kept, and the same weighed by depth. */
    private final double[] areas = new double[2];

    private final double[] depths = new double[2];

    private Footprint(Geometry geometry) {
        mode = Lab.drawOf(geometry.step()).mode();
        complete = geometry.isComplete();
        raster = geometry.step().raster();
        Clipper clipper = new Clipper();
        geometry.forEachPrimitive((instance, number, vertices) -> {
            clipper.start();
            for (int vertex : vertices) {
                clipper.add(geometry.numbers(), geometry.offset(instance, vertex));
            }
            primitives++;
            counts[follow(clipper).ordinal()]++;
        });
    }

    /** The footprints that could be found, by the index of their step. The replay is back at its start afterwards. */
    static Map<Integer, Footprint> ofAll(Recording recording) {
        Map<Integer, Footprint> footprints = new HashMap<>();
        new GeometryCapture(
                        recording,
                        MOST_FOR_DRAW,
                        MOST_FOR_FRAME,
                        geometry -> footprints.put(geometry.step().index(), new Footprint(geometry)))
                .run(step -> {});
        return footprints;
    }

    int count(Fate fate) {
        return counts[fate.ordinal()];
    }

    /** The pixels of its target that a draw could touch, whether or not its footprint is known. */
    static Area bounds(@Nullable Footprint footprint, Step step) {
        Area viewport = Area.of(step.raster().viewport, step.target());
        return (footprint == null ? viewport : footprint.bounds(viewport)).within(Area.of(step.target()));
    }

    /** A point may be of any size. */
    private Area bounds(Area viewport) {
        if (!complete || mode == Gl.POINTS) {
            return viewport;
        }
        if (inView[0].isEmpty()) {
            return new Area(0, 0, 0, 0);
        }
        int left = (int) ((inView[0].least + 1) / 2 * viewport.width()) - 1;
        int right = (int) ((inView[0].most + 1) / 2 * viewport.width()) + 2;
        int bottom = (int) ((inView[1].least + 1) / 2 * viewport.height()) - 1;
        int top = (int) ((inView[1].most + 1) / 2 * viewport.height()) + 2;
        return new Area(viewport.x() + left, viewport.y() + bottom, right - left, top - bottom);
    }

    /** Whether it has vertices both in front of the camera and behind it. */
    boolean surroundsCamera() {
        return all[3].least < 0 && all[3].most > 0;
    }

    /** Whether it is a solid, with two sides of the same outline, and the side that was culled is the nearer one. */
    boolean showsFarSide() {
        return complete
                && areas[0] > 0
                && Math.abs(areas[0] - areas[1]) < 0.001 * areas[0]
                && depths[1] / areas[1] > depths[0] / areas[0] + 1e-6;
    }

    private Fate follow(Clipper clipper) {
        int outsideAll = -1;
        int outsideAny = 0;
        int inFront = 0;
        int behind = 0;
        for (int corner = 0; corner < clipper.count(); corner++) {
            if (example.isEmpty() || (!clipper.isFinite(corner) && count(Fate.NOT_A_NUMBER) == 0)) {
                example = clipper.describe(corner);
            }
            if (!clipper.isFinite(corner)) {
                return Fate.NOT_A_NUMBER;
            }
            int outside = clipper.outside(corner);
            outsideAll &= outside;
            outsideAny |= outside;
            all[3].include(clipper.w(corner));
            behind += clipper.w(corner) < 0 ? 1 : 0;
            if (clipper.w(corner) > 0) {
                inFront++;
                include(all, clipper, corner);
            }
        }
        if (inFront == 0) {
            return behind == 0 ? Fate.W_ZERO : Fate.BEHIND;
        }
        if (outsideAll != 0) {
            return (outsideAll & Clipper.SIDES) != 0 ? Fate.ASIDE : outsideAll == Clipper.FAR ? Fate.FAR : Fate.NEAR;
        }
        clipper.clip(outsideAny);
        return clipper.count() == 0 ? Fate.ASIDE : followInView(clipper);
    }

    private Fate followInView(Clipper clipper) {
        double reach = 0;
        double depth = 0;
        for (int corner = 0; corner < clipper.count(); corner++) {
            include(inView, clipper, corner);
            double dx = clipper.divided(corner, 0) - clipper.divided(0, 0);
            double dy = clipper.divided(corner, 1) - clipper.divided(0, 1);
            reach = Math.max(reach, dx * dx + dy * dy);
            depth += clipper.divided(corner, 2) / clipper.count();
        }
        if (mode < Gl.TRIANGLES) {
            return mode != Gl.POINTS && reach == 0 ? Fate.NO_AREA : Fate.KEPT;
        }
        double area = clipper.area();
        if (Math.abs(area) <= THINNEST * reach) {
            return Fate.NO_AREA;
        }
        boolean front = (area > 0) == (raster.frontFace == Gl.CCW);
        boolean culled = raster.isOn(RasterState.CULL_FACE) && raster.cullFace != (front ? Gl.BACK : Gl.FRONT);
        areas[culled ? 0 : 1] += Math.abs(area);
        depths[culled ? 0 : 1] += Math.abs(area) * depth;
        return culled ? Fate.CULLED : Fate.KEPT;
    }

    private static void include(Span[] spans, Clipper clipper, int corner) {
        for (int axis = 0; axis < 3; axis++) {
            spans[axis].include(clipper.divided(corner, axis));
        }
    }

    /** The least and the greatest of some numbers. */
    static final class Span {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;

        void include(double value) {
            least = value < least ? value : least;
            most = value > most ? value : most;
        }

        boolean isEmpty() {
            return least > most;
        }

        @Override
        public String toString() {
            return Words.range(least, most);
        }
    }
}
