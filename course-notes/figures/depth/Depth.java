package depth;

import static kit.Numbers.clamp;
import static kit.Numbers.fixed;

import easel.Gpu;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Slider;
import kit.Vec;

/** Drag the planes n and f. The depth values are evenly spaced, but their distances crowd together at the near plane. */
public final class Depth extends Figure {
    private static final Box GRAPH = new Box(0, 0, 10, 1);

    private final Handle near = handle("n", Color.ORANGE, 1, 0).inSteps(0.1).within(new Box(0.1, 0, 5, 0));
    private final Handle far = handle("f", Color.BLUE, 9, 1).inSteps(0.1).within(new Box(6, 1, 10, 1));
    private final Handle point = handle("z", Color.YELLOW, 2, 0).inSteps(0.1).keptBy(this::onCurve);
    private final Slider bits = slider(2, 6, 1, 4, count -> "b = " + fixed(count, 0) + " bits");

    public Depth(Gpu gpu) {
        super(gpu);
    }

    /** The depth of a point at the distance z. */
    private double depthAt(double z) {
        double n = near.at().x();
        return (1 / n - 1 / z) / (1 / n - 1 / far.at().x());
    }

    /** The distance that has the depth d. */
    private double distanceAt(double d) {
        return 1 / ((1 - d) / near.at().x() + d / far.at().x());
    }

    /** The largest number that the buffer can store, which stands for the depth 1. */
    private int largest() {
        return (1 << (int) bits.value()) - 1;
    }

    /** The distances and the depths that are rounded to the same stored number as z. */
    private Box sameAsPoint() {
        double stored = Math.floor(point.at().y() * largest() + 0.5);
        double least = Math.max(0, (stored - 0.5) / largest());
        double most = Math.min(1, (stored + 0.5) / largest());
        return new Box(distanceAt(least), least, distanceAt(most), most);
    }

    @Override
    protected void describe(Readout numbers) {
        numbers.row("near n", fixed(near.at().x(), 1), Color.ORANGE);
        numbers.row("far f", fixed(far.at().x(), 1), Color.BLUE);
        numbers.row("d = 0.5 at z", fixed(distanceAt(0.5), 2), Color.INK);
        numbers.remark("Half of the values are nearer");
        numbers.gap();
        numbers.row("distance z", fixed(point.at().x(), 1), Color.YELLOW);
        numbers.row("depth d", fixed(point.at().y(), 3), Color.YELLOW);
        numbers.remark("= (1/n − 1/z) / (1/n − 1/f)");
        numbers.row("Δz", fixed(sameAsPoint().width(), 2), Color.YELLOW);
        numbers.remark("All distances in the yellow band");
        numbers.remark("are stored as the same number");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.stretch(stage.inset(46, page.isWide() ? 56 : 44, 22, 22), GRAPH);
        Box band = sameAsPoint();
        Color wash = Color.YELLOW.withAlpha(0.2);
        plot.fill(wash, new Box(band.left(), 0, band.right(), band.bottom()).corners());
        plot.fill(wash, new Vec(0, band.bottom()), band.at(0, 0), band.at(1, 1), new Vec(0, band.top()));
        plot.fill(wash, band.at(0, 0), band.at(1, 0), band.at(1, 1));
        for (int stored = 0; stored <= largest(); stored++) {
            double d = (double) stored / largest();
            Vec corner = new Vec(distanceAt(d), d);
            plot.line(new Vec(0, d), corner, 1, Color.FAINT.faded(0.7));
            plot.line(corner, new Vec(corner.x(), 0), 1, Color.FAINT);
            plot.line(new Vec(corner.x(), 0), new Vec(corner.x(), 0.035), 1.5, Color.INK);
        }
        plot.line(Vec.ZERO, new Vec(10, 0), 1.5, Color.QUIET);
        plot.line(Vec.ZERO, Vec.UP, 1.5, Color.QUIET);
        plot.curve(0, 1, 200, d -> new Vec(distanceAt(d), d), 2.5, Color.INK);
        for (int z = 0; z <= 10; z += 2) {
            plot.smallLabel(fixed(z, 0), new Vec(z, 0), new Vec(0, -20), Color.QUIET);
        }
        plot.smallLabel("distance z", new Vec(5, 0), new Vec(0, -35), Color.QUIET);
        plot.smallLabel("0", Vec.ZERO, new Vec(-20, 0), Color.QUIET);
        plot.smallLabel("d", new Vec(0, 0.5), new Vec(-20, 0), Color.QUIET);
        plot.smallLabel("1", Vec.UP, new Vec(-20, 0), Color.QUIET);
        near.showOn(plot);
        far.showOn(plot);
        point.showOn(plot);
    }

    private Vec onCurve(Vec wanted) {
        double z = clamp(wanted.x(), near.at().x(), far.at().x());
        return new Vec(z, depthAt(z));
    }
}
