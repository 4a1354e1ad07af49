package culling;

import static kit.Numbers.fixed;

import easel.Gpu;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Vec;

/** Drag the eye E, the far plane F and the spheres. A sphere is culled if it lies wholly outside any one plane. */
public final class Culling extends Figure {
    private static final Box VIEW = new Box(0, 0, 12, 9);
    private static final String[] NAMES = {"A", "B", "C"};
    private static final double[] RADII = {1, 1.2, 0.8};

    private final Handle eye = handle("E", Color.INK, 0.6, 3.6).within(VIEW);
    private final Handle target = handle("F", Color.INK, 9, 4.6).within(VIEW);
    private final Handle[] spheres = {
        handle(NAMES[0], Color.YELLOW, 3.2, 7.4).within(VIEW),
        handle(NAMES[1], Color.YELLOW, 6.6, 1).within(VIEW),
        handle(NAMES[2], Color.YELLOW, 6.4, 5.2).within(VIEW)
    };

    /** The sphere that was moved last, whose distances are shown. */
    private int chosen;

    public Culling(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        for (int i = 0; i < spheres.length; i++) {
            if (isChosen(spheres[i])) {
                chosen = i;
            }
        }
        Planes planes = planes();
        Vec center = spheres[chosen].at();
        double radius = RADII[chosen];
        numbers.row("sphere " + NAMES[chosen], planes.culls(center, radius) ? "culled" : "drawn", Color.YELLOW);
        numbers.row("radius r", fixed(radius, 2), Color.YELLOW);
        numbers.gap();
        for (int i = 0; i < 4; i++) {
            double d = planes.distance(i, center);
            numbers.row("d, " + Planes.NAMES.get(i), fixed(d, 2), d < -radius ? Color.ORANGE : Color.INK);
        }
        numbers.remark("d is positive inside a plane");
        numbers.remark("Culled if any d < −r");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW);
        Planes planes = planes();
        Plot camera = plot.from(eye.at(), forward().angle());
        double slope = Math.tan(Planes.FIELD_OF_VIEW / 2);
        Vec[] corners = {
            new Vec(Planes.NEAR, Planes.NEAR * slope), new Vec(Planes.NEAR, -Planes.NEAR * slope),
            new Vec(far(), -far() * slope), new Vec(far(), far() * slope)
        };
        camera.fill(Color.BLUE.withAlpha(0.13), corners);

        // A plane has no end, so a sphere beside a corner may be kept although it cannot be seen.
        Vec center = spheres[chosen].at();
        int deciding = planes.deciding(center);
        Vec foot = planes.foot(deciding, center);
        Vec along = planes.normal(deciding).left().times(25);
        plot.dashes(foot.minus(along), foot.plus(along), Color.BLUE.faded(0.7));
        camera.line(Vec.ZERO, corners[0], 1, Color.FAINT);
        camera.line(Vec.ZERO, corners[1], 1, Color.FAINT);
        camera.outline(2, Color.BLUE, corners);

        for (int i = 0; i < spheres.length; i++) {
            Vec at = spheres[i].at();
            boolean culled = planes.culls(at, RADII[i]);
            plot.circle(at, RADII[i], 0, Color.YELLOW.withAlpha(culled ? 0 : 0.25));
            plot.circle(at, RADII[i], 2, culled ? Color.FAINT : Color.YELLOW);
            double side = at.y() > 7 ? -1 : 1;
            Color color = culled ? Color.ORANGE : Color.YELLOW;
            plot.smallLabel(culled ? "culled" : "drawn", at.plus(0, side * RADII[i]), new Vec(0, side * 10), color);
            spheres[i].showOn(plot);
        }
        plot.line(center, foot, 2, Color.INK);
        plot.dot(foot, 6, Color.INK);
        eye.showOn(plot);
        target.showOn(plot);
    }

    private Vec forward() {
        return target.at().minus(eye.at()).unit();
    }

    private double far() {
        return Math.max(Planes.NEAR + 0.5, target.at().minus(eye.at()).length());
    }

    private Planes planes() {
        return new Planes(eye.at(), forward(), far());
    }
}
