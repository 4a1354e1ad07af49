package matrix;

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

/** Drag the matrix's columns: X and Y are where the two axes go, and T is where the origin goes. */
public final class Matrix extends Figure {
    private static final Box VIEW = new Box(-2, -1.5, 3.5, 2.7);
    /** The letter F, which shows every turn and every mirroring. It fills the square from (0, 0) to (1, 1). */
    private static final Box[] LETTER = {
        new Box(0.25, 0.15, 0.42, 0.85), new Box(0.42, 0.69, 0.8, 0.85), new Box(0.42, 0.41, 0.7, 0.56)
    };

    private static final Box SQUARE = new Box(0, 0, 1, 1);
    private static final Vec P = new Vec(1, 1);

    /** It is made first and so lies lowest. A column of length 0 can then be dragged off it. */
    private final Handle t = handle("T", Color.INK, 1.5, 0.3).inSteps(0.1).within(VIEW);

    private final Handle x = handle("X", Color.ORANGE, 1.6, 0.5).inSteps(0.1).keptBy(this::inView);
    private final Handle y = handle("Y", Color.BLUE, -0.5, 1.4).inSteps(0.1).keptBy(this::inView);

    public Matrix(Gpu gpu) {
        super(gpu);
    }

    /** The matrix times the point (x, y, 1). */
    private Vec transform(Vec point) {
        return x.at().times(point.x()).plus(y.at().times(point.y())).plus(t.at());
    }

    @Override
    protected void describe(Readout numbers) {
        numbers.picture(3, this::drawMatrix);
        numbers.gap();
        numbers.row("p", pair(P, 1), Color.QUIET);
        numbers.row("M p", pair(transform(P), 1), Color.YELLOW);
        numbers.remark("= 1 X + 1 Y + T");
        double determinant = x.at().cross(y.at());
        numbers.row("determinant", fixed(determinant, 2), Color.INK);
        numbers.remark(
                Math.abs(determinant) < 1e-9
                        ? "The square has no area left"
                        : determinant < 0 ? "Negative: the F is mirrored" : "The area of the square");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW);
        plot.graphPaper(stage);
        plot.outline(1, Color.FAINT, SQUARE.corners());
        for (Box stroke : LETTER) {
            plot.fill(Color.FAINT, stroke.corners());
        }
        plot.dot(P, 6, Color.QUIET);
        plot.label("p", P, new Vec(-9, 11), Color.QUIET);

        plot.fill(Color.YELLOW.withAlpha(0.12), transformed(SQUARE));
        plot.outline(1.2, Color.YELLOW.faded(0.5), transformed(SQUARE));
        for (Box stroke : LETTER) {
            plot.fill(Color.YELLOW, transformed(stroke));
            plot.outline(1, Color.YELLOW, transformed(stroke));
        }
        plot.dot(transform(P), 8, Color.YELLOW);
        if (VIEW.nearest(transform(P)).minus(transform(P)).length() < 0.1) {
            plot.label("M p", transform(P), new Vec(0, 14), Color.YELLOW);
        }

        plot.dashes(Vec.ZERO, t.at(), Color.INK);
        Plot moved = plot.from(t.at(), 0);
        moved.arrowToHandle(Vec.ZERO, x.at(), Color.ORANGE);
        moved.arrowToHandle(Vec.ZERO, y.at(), Color.BLUE);
        x.showOn(moved);
        y.showOn(moved);
        t.showOn(plot);
    }

    /** Shortens a column whose tip would leave the picture. */
    private Vec inView(Vec column) {
        return VIEW.nearest(t.at().plus(column)).minus(t.at());
    }

    private Vec[] transformed(Box box) {
        Vec[] corners = box.corners();
        for (int i = 0; i < corners.length; i++) {
            corners[i] = transform(corners[i]);
        }
        return corners;
    }

    private void drawMatrix(Box area) {
        // The columns are at x = 0, 1 and 2, and the rows at y = 2, 1 and 0.
        Plot table = page.stretch(area, new Box(-1.4, -0.5, 2.55, 2.5));
        table.label("M =", new Vec(-1.07, 1), Vec.ZERO, Color.INK);
        Vec[] columns = {x.at(), y.at(), t.at()};
        Color[] colors = {Color.ORANGE, Color.BLUE, Color.INK};
        for (int i = 0; i < 3; i++) {
            table.label(fixed(columns[i].x(), 1), new Vec(i, 2), Vec.ZERO, colors[i]);
            table.label(fixed(columns[i].y(), 1), new Vec(i, 1), Vec.ZERO, colors[i]);
            table.label(i == 2 ? "1" : "0", new Vec(i, 0), Vec.ZERO, Color.QUIET);
        }
        for (int side = -1; side <= 1; side += 2) {
            double outward = side;
            table.curve(
                    -1,
                    1,
                    12,
                    s -> new Vec(1 + outward * (1.55 - 0.12 * s * s * s * s), 1 + 1.4 * s),
                    1.3,
                    Color.QUIET);
        }
    }
}
