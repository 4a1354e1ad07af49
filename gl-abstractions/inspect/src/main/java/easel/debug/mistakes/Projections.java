package easel.debug.mistakes;

import easel.debug.Area;
import easel.debug.Recording;
import easel.debug.Step;
import easel.debug.Words;
import easel.debug.pixel.DrawCall;
import easel.debug.pixel.ShaderDebugger;
import easel.gl.Gl;
import easel.gl.state.RasterState;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a wrong field of view, near plane or aspect ratio in the matrices that {@code gl_Position} went through. */
final class Projections {
    private static final int MOST_DRAWS = 200;
    private static final int FEWEST_DEGREES = 10;
    private static final int MOST_DEGREES = 150;

    private Projections() {}

    static void check(ShaderDebugger debugger, Findings findings) {
        Map<DrawCall, String> stretched = new LinkedHashMap<>();
        Set<Object> rightViews = new HashSet<>();
        Step.Target screen = null;
        for (DrawCall draw : debugger.draws()) {
            screen = isScreen(debugger.recording(), draw.step()) ? draw.step().target() : screen;
        }
        List<DrawCall> draws = debugger.draws();
        for (DrawCall draw : draws.subList(0, Math.min(draws.size(), MOST_DRAWS))) {
            Lens lens = lensOf(draw);
            if (lens == null) {
                continue;
            }
            add(findings, Mistake.FIELD_OF_VIEW, draw, fieldOfView(lens, draw.step()));
            add(findings, Mistake.CAMERA_PLANES, draw, planes(lens, draw.step()));
            // A picture of another shape, such as a mirror's, may be stretched to fit where it is shown.
            if (screen != null && Places.hasShapeOf(draw.step().target(), (double) screen.width() / screen.height())) {
                stretched.put(draw, aspect(lens, draw.step()));
            }
            if (fits(lens, draw.step())) {
                rightViews.add(view(draw.step()));
            }
        }
        stretched.forEach((draw, what) ->
                add(findings, Mistake.ASPECT_RATIO, draw, rightViews.contains(view(draw.step())) ? "" : what));
    }

    /** Whether a matrix would be a mistake, if it turned out to be the draw's projection. */
    static boolean isSuspect(FrameMatrices.Used used) {
        Lens lens = new Lens(used.matrix());
        Step step = used.step();
        return lens.hasPerspective() && !(fieldOfView(lens, step) + planes(lens, step) + aspect(lens, step)).isEmpty();
    }

    /** The lens of a draw's first vertex, or null. */
    static @Nullable Lens lensOf(DrawCall draw) {
        Route route = Route.ofPosition(draw);
        return route == null ? null : Lens.of(route);
    }

    private static void add(Findings findings, Mistake mistake, DrawCall draw, String what) {
        if (!what.isEmpty()) {
            findings.add(mistake, draw, "has a projection " + what);
        }
    }

    private static String fieldOfView(Lens lens, Step step) {
        if (!lens.isSquare()) {
            return "";
        }
        String has = "with a field of view of " + Words.number(lens.fieldOfView()) + " degrees";
        boolean flipped =
                lens.isBare() && lens.matrix().m00() < 0 && lens.matrix().m11() < 0;
        has += flipped ? ", and negative x and y scales that turn the picture upside down" : "";
        for (int degrees = FEWEST_DEGREES; degrees <= MOST_DEGREES; degrees++) {
            if (Math.abs(Math.abs(lens.zoom() * Math.tan(degrees / 2.0)) - 1) < 2e-6 && !isChosen(lens.fieldOfView())) {
                return has + ". That is what " + degrees + " gives when it is taken as radians.";
            }
        }
        if (!lens.isBare() && !fits(lens, step)) {
            return "";
        } else if (lens.fieldOfView() > 0.3 && lens.fieldOfView() < 1.6) {
            return has + ". Probably an angle in radians was converted to radians again.";
        }
        return lens.fieldOfView() > 175 || (flipped && !isChosen(lens.fieldOfView())) ? has + "." : "";
    }

    /** Whether someone would write an angle, in degrees or in radians. */
    private static boolean isChosen(double degrees) {
        double hundredths = 100 * Math.toRadians(degrees);
        return Math.abs(degrees - Math.rint(degrees)) < 1e-3 || Math.abs(hundredths - Math.rint(hundredths)) < 1e-3;
    }

    private static String planes(Lens lens, Step step) {
        RasterState raster = step.raster();
        if (!lens.hasPlanes() || !raster.isOn(RasterState.DEPTH_TEST) || !raster.depthMask) {
            return "";
        } else if (Math.abs(lens.slope() - 1) < 1e-7
                && Math.abs(lens.offset()) <= 1e-7 * Math.abs(lens.matrix().m33())) {
            return "whose near plane is 0, so every point gets the depth 1, however far away it is.";
        }
        boolean nearerWins =
                (raster.depthFunc == Gl.LESS || raster.depthFunc == Gl.LEQUAL) && raster.depthNear < raster.depthFar;
        return nearerWins && lens.offset() > 1e-4 && Math.abs(lens.slope()) > 0.5
                ? "whose near plane is " + Words.number(lens.near()) + " and whose far plane is "
                        + Words.number(lens.far()) + ", so farther points get smaller depths."
                : "";
    }

    private static String aspect(Lens lens, Step step) {
        int width = step.raster().viewport[2];
        int height = step.raster().viewport[3];
        if (!lens.isSquare() || step.target().drawnColor(0) == null || height <= 0 || fits(lens, step)) {
            return "";
        }
        String has = "with the aspect ratio " + Words.number(lens.aspect()) + ", but its viewport of " + width + "x"
                + height + " has " + Words.number((double) width / height) + ".";
        if (isClose(lens.aspect(), Math.floorDiv(width, height))) {
            return has + " Dividing two ints gives that, as Java drops the fraction.";
        } else if (isClose(lens.aspect(), (double) height / width)) {
            return has + " The width and the height are swapped.";
        }
        // With a model's matrix multiplied in, the stretch may be the model's own.
        return lens.isBare() || isClose(lens.aspect(), 4.0 / 3) || isClose(lens.aspect(), 16.0 / 9) ? has : "";
    }

    private static boolean fits(Lens lens, Step step) {
        int[] viewport = step.raster().viewport;
        return Math.abs(lens.aspect() * viewport[3] / viewport[2] - 1) < 0.05;
    }

    private static boolean isClose(double one, double other) {
        return Math.abs(one - other) < 1e-4 * other;
    }

    private static boolean isScreen(Recording recording, Step step) {
        return step.target().framebuffer() == recording.mirror().backbuffer;
    }

    private static Object view(Step step) {
        return List.of(step.target().framebuffer(), Area.of(step.raster().viewport, step.target()));
    }
}
