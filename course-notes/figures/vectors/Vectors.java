package vectors;

import static kit.Numbers.degrees;
import static kit.Numbers.fixed;
import static kit.Numbers.pair;

import easel.Gpu;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Vec;

/** Drag the vectors a and b, and watch their sum, their dot product and their cross product. */
public final class Vectors extends Figure {
    private static final Box VIEW = new Box(-4, -3, 6, 5);

    private final Handle a = handle("a", Color.ORANGE, 4, 1).inSteps(0.5).within(VIEW);
    private final Handle b = handle("b", Color.BLUE, 1, 3).inSteps(0.5).within(VIEW);

    public Vectors(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        Vec u = a.at();
        Vec v = b.at();
        numbers.row("a", pair(u, 1), Color.ORANGE);
        numbers.row("b", pair(v, 1), Color.BLUE);
        numbers.row("a + b", pair(u.plus(v), 1), Color.INK);
        numbers.gap();
        numbers.row("angle θ", hasAngle() ? degrees(Math.abs(u.angleTo(v))) : "none", Color.INK);
        numbers.gap();
        numbers.row("a · b", fixed(u.dot(v), 2), Color.YELLOW);
        numbers.remark("= |a| |b| cos θ");
        numbers.remark("= |a| times the yellow length");
        numbers.gap();
        numbers.row("a × b", "(0, 0, " + fixed(u.cross(v), 2) + ")", Color.PINK);
        numbers.remark("Its length is the shaded area");
        numbers.remark(
                u.cross(v) == 0
                        ? "It has no direction"
                        : u.cross(v) > 0 ? "It points toward you" : "It points away from you");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW);
        Vec u = a.at();
        Vec v = b.at();
        Vec sum = u.plus(v);
        plot.graphPaper(stage);
        plot.fill(Color.PINK.withAlpha(0.17), Vec.ZERO, u, sum, v);
        plot.dashes(u, sum, Color.BLUE);
        plot.dashes(v, sum, Color.ORANGE);
        if (hasAngle()) {
            Vec shadow = u.unit().times(u.unit().dot(v)); // Of b, on the line of a.
            plot.dashes(v, shadow, Color.YELLOW.faded(0.7));
            plot.line(Vec.ZERO, shadow, 9, Color.YELLOW);
            plot.angle(Vec.ZERO, u, v, 0.8, "", Color.QUIET);
            Vec nearB = v.unit().turned(v.angleTo(u) / 4);
            plot.label("θ", nearB.times(0.8), nearB.times(11), Color.QUIET);
        }
        plot.arrow(Vec.ZERO, sum, 2, Color.INK);
        if (VIEW.nearest(sum).minus(sum).length() == 0) {
            plot.label("a + b", sum, new Vec(0, sum.y() < 0 ? -12 : 10), Color.INK);
        }
        plot.arrowToHandle(Vec.ZERO, u, Color.ORANGE);
        plot.arrowToHandle(Vec.ZERO, v, Color.BLUE);
        a.showOn(plot);
        b.showOn(plot);
    }

    private boolean hasAngle() {
        return a.at().length() > 0 && b.at().length() > 0;
    }
}
