package lobe;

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

/** Set the roughness, and drag the light L and the eye V. The orange lobe shows where a metal sends the light. */
public final class Lobe extends Figure {
    private static final Box VIEW = new Box(-1.02, -0.2, 1.02, 1.08);
    private static final int PIECES = 360;
    private static final double HORIZON = 0.001;

    private final Handle light = handle("L", Color.YELLOW, -0.77, 0.64).onArc(1, 5, 175);
    private final Handle eye = handle("V", Color.BLUE, 0.57, 0.82).onArc(1, 5, 175);
    private final Slider roughness = slider(0.15, 1, 0.01, 0.5, value -> "roughness " + fixed(value, 2));

    public Lobe(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        Microfacets surface = seenFrom(eye.at());
        numbers.row("N · H", fixed(surface.h().y(), 3), Color.PINK);
        numbers.row("α", fixed(surface.alpha(), 3), Color.INK);
        numbers.row("D", fixed(surface.distribution(), 2), Color.INK);
        numbers.row("G", fixed(surface.geometry(), 2), Color.INK);
        numbers.row("F", fixed(surface.fresnel(), 2), Color.INK);
        numbers.gap();
        numbers.row("f specular", fixed(surface.specular(), 2), Color.ORANGE);
        numbers.remark("= D G F / (4 (N · L) (N · V))");
        numbers.remark("The lobe is f (N · V) for every V");
        numbers.remark("Its size is not to scale");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW);
        plot.curve(0, Math.PI, 60, Vec::atAngle, 1, Color.FAINT.faded(0.7));
        drawSurface(plot);

        double peak = 0;
        for (int i = 1; i < PIECES; i++) {
            peak = Math.max(peak, sentToward(Math.PI * i / PIECES));
        }
        // The peak varies a thousandfold. This keeps the true shape, and gives it a length that grows but stays below
        // 1.
        double length = Math.sqrt(peak) / (Math.sqrt(peak) + 0.6);
        double scale = 0.92 * length / peak;
        DoubleFunction<Vec> lobe = angle -> Vec.atAngle(angle).times(scale * sentToward(angle));
        plot.fillBetween(HORIZON, Math.PI - HORIZON, PIECES, lobe, angle -> Vec.ZERO, Color.ORANGE.withAlpha(0.3));
        plot.curve(HORIZON, Math.PI - HORIZON, PIECES, lobe, 2, Color.ORANGE);
        plot.smallLabel("the lobe's peak is " + fixed(peak, 2), new Vec(0, -0.2), Vec.ZERO, Color.ORANGE);

        Vec h = seenFrom(eye.at()).h();
        plot.arrow(Vec.ZERO, Vec.UP, 1.5, Color.INK);
        plot.label("N", Vec.UP, new Vec(0, 12), Color.INK);
        plot.arrow(Vec.ZERO, h, 1.5, Color.PINK);
        plot.label("H", h.times(0.9), new Vec(h.x() < 0 ? -13 : 13, 0), Color.PINK);
        plot.arrowToHandle(Vec.ZERO, light.at(), Color.YELLOW);
        plot.arrowToHandle(Vec.ZERO, eye.at(), Color.BLUE);
        plot.dot(lobe.apply(eye.at().angle()), 9, Color.ORANGE);
        light.showOn(plot);
        eye.showOn(plot);
    }

    /** A sketch of the tiny mirrors, whose slopes grow with α. */
    private void drawSurface(Plot plot) {
        double alpha = seenFrom(eye.at()).alpha();
        DoubleFunction<Vec> facet = x -> new Vec(x, alpha * 0.03 * (Math.sin(47 * x) + Math.sin(83 * x) - 1));
        plot.fillBetween(-2, 2, 130, facet, x -> new Vec(x, -3), Color.GRID);
        plot.curve(-2, 2, 130, facet, 1.5, Color.QUIET);
    }

    /** How much light leaves in a direction. The surface looks smaller from the side, by N · V. */
    private double sentToward(double angle) {
        return seenFrom(Vec.atAngle(angle)).specular() * Math.sin(angle);
    }

    private Microfacets seenFrom(Vec toEye) {
        return new Microfacets(light.at(), toEye, roughness.value());
    }
}
