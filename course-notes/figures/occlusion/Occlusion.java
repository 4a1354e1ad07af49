package occlusion;

import static kit.Numbers.clamp;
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

/** Drag the point p along the ground. The more of its probes are buried, the less ambient light it gets. */
public final class Occlusion extends Figure {
    private static final Box VIEW = new Box(0, -2.7, 10, 3.6);

    private final Handle point = handle("p", Color.YELLOW, 3, 0)
            .inSteps(0.05)
            .keptBy(wanted -> Ground.point(clamp(wanted.x(), VIEW.left() + 0.3, VIEW.right() - 0.3)));
    private final Slider radius = slider(0.8, 2.5, 0.1, 2, value -> "radius " + fixed(value, 1));

    public Occlusion(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        double x = point.at().x();
        numbers.row("buried", Ground.buried(x, radius.value()) + " of " + Ground.PROBES, Color.ORANGE);
        numbers.remark("A probe is buried if the camera");
        numbers.remark("sees something in front of it");
        numbers.gap();
        numbers.row("A(p)", fixed(Ground.openness(x, radius.value()), 2), Color.YELLOW);
        numbers.remark("= 1 − buried / " + Ground.PROBES);
        numbers.remark("The strip shows A at every point");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(12), VIEW);
        plot.fillBetween(-5, 15, 400, Ground::point, x -> new Vec(x, -20), Color.GRID);
        plot.curve(-5, 15, 400, Ground::point, 2, Color.QUIET);
        plot.smallLabel("the camera looks down", new Vec(7.6, 3.5), Vec.ZERO, Color.QUIET);
        plot.arrow(new Vec(7.6, 3.15), new Vec(7.6, 2.5), 1.3, Color.QUIET);
        for (int i = 0; i < 200; i++) {
            Box piece = new Box(i / 20.0, -2.7, (i + 1) / 20.0, -2.1);
            plot.fill(Color.gray(0.95 * Ground.openness(piece.center().x(), radius.value())), piece.corners());
        }

        Vec p = point.at();
        Vec normal = Ground.normal(p.x());
        plot.dashes(p, new Vec(p.x(), -2.1), Color.YELLOW.faded(0.6));
        plot.outline(
                2, Color.YELLOW, Box.around(new Vec(p.x(), -2.4), 0.1, 0.33).corners());
        DoubleFunction<Vec> rim = angle -> p.plus(normal.turned(angle).times(radius.value()));
        plot.fillBetween(-Math.PI / 2, Math.PI / 2, 48, rim, angle -> p, Color.BLUE.withAlpha(0.13));
        plot.curve(-Math.PI / 2, Math.PI / 2, 48, rim, 1.3, Color.BLUE.faded(0.7));
        plot.line(rim.apply(-Math.PI / 2), rim.apply(Math.PI / 2), 1.3, Color.BLUE.faded(0.7));
        for (int i = 0; i < Ground.PROBES; i++) {
            Vec probe = Ground.probe(p.x(), i, radius.value());
            if (Ground.hides(probe)) {
                plot.line(probe, Ground.point(probe.x()), 1, Color.ORANGE.faded(0.6));
                plot.dot(probe, 8, Color.ORANGE);
            } else {
                plot.hollowDot(probe, 6, Color.BLUE);
            }
        }
        point.showOn(plot);
    }
}
