package rasterizer;

import static kit.Numbers.fixed;

import easel.Gpu;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Vec;

/** Drag the corners: a pixel is filled if its center is inside the triangle. Drag the ring to read a pixel's weights. */
public final class Rasterizer extends Figure {
    private static final int COLUMNS = 14;
    private static final int ROWS = 11;
    private static final Box SCREEN = new Box(0, 0, COLUMNS, ROWS);
    private static final Color[] COLORS = {Color.ORANGE, Color.BLUE, Color.INK};

    private final Handle a = handle("A", COLORS[0], 1.25, 2).inSteps(0.25).within(SCREEN);
    private final Handle b = handle("B", COLORS[1], 12.75, 1).inSteps(0.25).within(SCREEN);
    private final Handle c = handle("C", COLORS[2], 8, 10).inSteps(0.25).within(SCREEN);
    /** The column and the row of the pixel P. */
    private final Handle pixel = handle("", Color.YELLOW, 7, 4).inSteps(1).within(SCREEN.inset(0, 0, 1, 1));

    public Rasterizer(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        Triangle triangle = triangle();
        Vec p = pixel.at().plus(0.5, 0.5);
        String[] names = {"α, weight of A", "β, weight of B", "γ, weight of C"};
        for (int i = 0; i < 3; i++) {
            numbers.row(names[i], triangle.area() == 0 ? "none" : fixed(triangle.weights(p)[i], 2), COLORS[i]);
        }
        numbers.remark("P = αA + βB + γC");
        numbers.gap();
        numbers.row("P is", triangle.covers(p) ? "inside" : "outside", Color.YELLOW);
        int fragments = 0;
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            fragments += triangle.covers(centerOf(i)) ? 1 : 0;
        }
        numbers.row("fragments", fixed(fragments, 0), Color.INK);
        numbers.row("area", fixed(Math.abs(triangle.area()), 1), Color.INK);
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), SCREEN);
        Triangle triangle = triangle();
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            Vec center = centerOf(i);
            boolean covered = triangle.covers(center);
            Color color = covered ? blend(triangle.weights(center)) : Color.GRID.faded(0.8);
            plot.fill(color, Box.around(center, 0.5, 0.5).corners());
            plot.dot(center, 3.5, covered ? Color.PAPER : Color.FAINT);
        }
        plot.grid(SCREEN, Color.PAPER);
        plot.outline(4, Color.PAPER, a.at(), b.at(), c.at());
        plot.outline(1.6, Color.INK, a.at(), b.at(), c.at());

        a.showOn(plot);
        b.showOn(plot);
        c.showOn(plot);
        pixel.showOn(plot.from(new Vec(0.5, 0.5), 0));
        Vec name = plot.toPage(pixel.at().plus(0.5, 0.5)).plus(pixel.at().x() < COLUMNS - 1 ? 23 : -23, 0);
        page.plot().dot(name, 18, Color.PAPER);
        page.plot().label("P", name, Vec.ZERO, Color.YELLOW);
    }

    private Triangle triangle() {
        return new Triangle(a.at(), b.at(), c.at());
    }

    private static Vec centerOf(int index) {
        int row = index / COLUMNS;
        return new Vec(index % COLUMNS + 0.5, row + 0.5);
    }

    /** The corners' colors, interpolated as the GPU interpolates an {@code out} variable. */
    private static Color blend(double[] weights) {
        double red = 0;
        double green = 0;
        double blue = 0;
        for (int i = 0; i < 3; i++) {
            red += weights[i] * COLORS[i].red();
            green += weights[i] * COLORS[i].green();
            blue += weights[i] * COLORS[i].blue();
        }
        return new Color(red, green, blue, 1);
    }
}
