package kernel;

import static kit.Numbers.fixed;

import easel.Gpu;
import java.util.List;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Slider;
import kit.Vec;

/** Drag the kernel over the picture. Nine pixels times nine weights add up to one pixel of the result. */
public final class Kernel extends Figure {
    /** A pixel's center has whole coordinates. */
    private static final Box PICTURE = new Box(-0.5, -0.5, Filter.COLUMNS - 0.5, Filter.ROWS - 0.5);

    private final Handle pixel = handle("", Color.YELLOW, 5, 4).inSteps(1).within(PICTURE.inset(0.5));
    private final Slider choice = slider(
            0,
            Filter.ALL.size() - 1,
            1,
            0,
            i -> "kernel: " + Filter.ALL.get((int) i).name());

    public Kernel(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        int total = 0;
        for (int weight : filter().weights()) {
            total += weight;
        }
        numbers.row("out(" + x() + ", " + y() + ")", fixed(filter().out(x(), y()), 2), Color.YELLOW);
        numbers.remark("Multiply each pixel by its weight,");
        numbers.remark("and add up the nine products");
        numbers.remark("Below 0 is black, above 1 white");
        numbers.gap();
        numbers.row("sum of weights", fixed((double) total / filter().divisor(), 0), Color.BLUE);
        numbers.remark(total == 0 ? "Flat areas turn black" : "Flat areas stay as they are");
    }

    @Override
    protected void drawDiagram(Box stage) {
        // The pictures take 22 by 8 of these units, and the sum is under them.
        Plot whole = page.fit(stage.inset(12, 4, 12, 6), new Box(-0.8, -9.2, 20.8, 8.8));
        Plot output = whole.from(new Vec(11, 0), 0);
        for (int y = 0; y < Filter.ROWS; y++) {
            for (int x = 0; x < Filter.COLUMNS; x++) {
                Vec[] square = Box.around(new Vec(x, y), 0.5, 0.5).corners();
                whole.fill(Color.gray(Filter.in(x, y)), square);
                output.fill(Color.gray(filter().out(x, y)), square);
            }
        }
        for (Plot picture : List.of(whole, output)) {
            picture.from(new Vec(-0.5, -0.5), 0)
                    .grid(new Box(0, 0, Filter.COLUMNS, Filter.ROWS), Color.PAPER.withAlpha(0.5));
            picture.outline(1, Color.FAINT, PICTURE.corners());
            picture.label(picture == whole ? "in" : "out", PICTURE.at(0.5, 1), new Vec(0, 12), Color.QUIET);
        }
        whole.outline(2, Color.YELLOW, Box.around(pixel.at(), 1.5, 1.5).corners());
        output.outline(2, Color.YELLOW, Box.around(pixel.at(), 0.5, 0.5).corners());
        drawSum(whole.from(new Vec(0, -5.6), 0));
        pixel.showOn(whole);
    }

    private void drawSum(Plot plot) {
        double size = 2.2;
        Vec pixels = new Vec(2.8, 0);
        Vec weights = new Vec(11.8, 0);
        for (int j = -1; j <= 1; j++) {
            for (int i = -1; i <= 1; i++) {
                drawPixel(
                        plot,
                        Box.around(pixels.plus(i * size, j * size), size / 2, size / 2),
                        Filter.in(x() + i, y() + j),
                        1);
                Box cell = Box.around(weights.plus(i * size, j * size), size / 2, size / 2);
                String weight =
                        fixed(filter().weight(i, j), 0) + (filter().divisor() == 1 ? "" : "/" + filter().divisor());
                plot.fill(Color.BLUE.faded(0.16), cell.inset(0.05).corners());
                plot.smallLabel(weight, cell.center(), Vec.ZERO, Color.BLUE);
            }
        }
        plot.outline(2, Color.YELLOW, Box.around(pixels, 1.5 * size, 1.5 * size).corners());
        plot.label("×", pixels.mix(weights, 0.5), Vec.ZERO, Color.INK);
        plot.label("→", new Vec(16.3, 0), Vec.ZERO, Color.INK);
        Box result = Box.around(new Vec(19, 0), 1.5, 1.5);
        drawPixel(plot, result, filter().out(x(), y()), 2);
        plot.outline(2, Color.YELLOW, result.corners());
        plot.smallLabel("sum", result.at(0.5, 0), new Vec(0, -11), Color.QUIET);
    }

    private static void drawPixel(Plot plot, Box cell, double value, int decimals) {
        plot.fill(Color.gray(value), cell.inset(0.05).corners());
        plot.smallLabel(fixed(value, decimals), cell.center(), Vec.ZERO, Color.gray(value > 0.47 ? 0 : 1));
    }

    private Filter filter() {
        return Filter.ALL.get((int) choice.value());
    }

    private int x() {
        return (int) pixel.at().x();
    }

    private int y() {
        return (int) pixel.at().y();
    }
}
