package tonemap;

import static kit.Numbers.fixed;

import easel.Gpu;
import java.util.function.DoubleFunction;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Slider;
import kit.Vec;

/** Set the exposure, and drag the ring along the light. The strips show an orange lamp through each of the curves. */
public final class Tonemap extends Figure {
    /** Along x, the light doubles with each unit, which photographers call a stop. */
    private static final Box GRAPH = new Box(-5, 0, 5, 1);

    private static final int STRIP_HEIGHT = 22;
    private static final int PIECES = 160;

    private final Handle stops = handle("", Color.YELLOW, 1, 0).inSteps(0.25).within(new Box(-5, 0, 5, 0));
    private final Slider exposure = slider(-3, 3, 0.25, 0, value -> "exposure " + fixed(Math.pow(2, value), 2));

    public Tonemap(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        double x = exposed(stops.at().x());
        numbers.row("light", fixed(Math.pow(2, stops.at().x()), 2), Color.YELLOW);
        numbers.row("x", fixed(x, 2), Color.YELLOW);
        numbers.remark("= light × exposure");
        numbers.gap();
        for (Curve curve : Curve.values()) {
            numbers.row(curve.title, fixed(curve.apply(x), 2), colorOf(curve));
        }
        numbers.remark("Reinhard's T(x) = x / (1 + x)");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Box area = stage.inset(72, 3 * STRIP_HEIGHT + 44, 20, 16);
        Plot plot = page.stretch(area, GRAPH);
        plot.grid(GRAPH, Color.GRID);
        plot.line(GRAPH.at(0, 0), GRAPH.at(1, 0), 1.5, Color.QUIET);
        String[] ticks = {"1/16", "1/4", "1", "4", "16"};
        for (int i = 0; i < ticks.length; i++) {
            plot.smallLabel(ticks[i], new Vec(2 * i - 4, 0), new Vec(0, -22), Color.QUIET);
        }
        plot.smallLabel("light", GRAPH.at(0, 0), new Vec(-36, -22), Color.QUIET);
        plot.smallLabel("0", GRAPH.at(0, 0), new Vec(-20, 0), Color.QUIET);
        plot.smallLabel("T(x)", GRAPH.at(0, 0.5), new Vec(-28, 0), Color.QUIET);
        plot.smallLabel("1", GRAPH.at(0, 1), new Vec(-20, 0), Color.QUIET);

        double chosen = stops.at().x();
        plot.dashes(stops.at(), new Vec(chosen, 1), Color.YELLOW);
        double top = area.bottom() - 34;
        for (Curve curve : Curve.values()) {
            DoubleFunction<Vec> point = stop -> new Vec(stop, curve.apply(exposed(stop)));
            plot.curve(GRAPH.left(), GRAPH.right(), PIECES, point, curve == Curve.CLIP ? 1.3 : 2.5, colorOf(curve));
            plot.dot(point.apply(chosen), 9, colorOf(curve));
            drawStrip(page.stretch(new Box(area.left(), top - STRIP_HEIGHT + 3, area.right(), top), GRAPH), curve);
            top -= STRIP_HEIGHT;
        }
        stops.showOn(plot);
    }

    private void drawStrip(Plot strip, Curve curve) {
        double width = GRAPH.width() / PIECES;
        for (int i = 0; i < PIECES; i++) {
            double left = GRAPH.left() + i * width;
            // The graph is that of the lamp's red. Its green and blue are weaker, and reach 1 later.
            double x = exposed(left + width / 2);
            Color color = Color.ofLight(curve.apply(x), curve.apply(0.4 * x), curve.apply(0.12 * x));
            strip.fill(color, new Box(left, 0, left + width, 1).corners());
        }
        strip.line(stops.at(), stops.at().plus(0, 1), 1.5, Color.PAPER);
        strip.smallLabel(curve.title, GRAPH.at(0, 0.5), new Vec(-34, 0), colorOf(curve));
    }

    private double exposed(double stop) {
        return Math.pow(2, stop) * Math.pow(2, exposure.value());
    }

    private static Color colorOf(Curve curve) {
        return switch (curve) {
            case CLIP -> Color.INK;
            case REINHARD -> Color.BLUE;
            case ACES -> Color.ORANGE;
        };
    }
}
