package waves;

import static kit.Numbers.clamp;
import static kit.Numbers.fixed;

import easel.Gpu;
import java.util.ArrayList;
import java.util.List;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Vec;

/** Drag the crests of three waves, the point p and the eye E. Water mirrors the most where you see it at a glancing angle. */
public final class Waves extends Figure {
    private static final double WIDTH = 12;
    private static final Box SEA = new Box(0, -1.7, WIDTH, 3.4);
    /** The single waves are drawn taller than they are, so that they are easy to drag. */
    private static final Box PARTS = new Box(0, -0.4, WIDTH, 0.4);

    private static final Color[] COLORS = {Color.ORANGE, Color.PINK, Color.BLUE};
    private static final int PIECES = 240;

    /** A wave's second crest is at (length, amplitude). */
    private final Handle[] crests = {crest(0, 8, 0.36), crest(1, 3.4, 0.18), crest(2, 1.5, 0.04)};

    private final Handle point = handle("p", Color.YELLOW, 8.5, 0)
            .inSteps(0.05)
            .keptBy(wanted -> water().point(clamp(wanted.x(), 0, WIDTH)));
    private final Handle eye = handle("E", Color.INK, 1, 3.2).within(new Box(0, 1.5, WIDTH, SEA.top()));

    public Waves(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        Water water = water();
        double x = point.at().x();
        numbers.row("height", fixed(point.at().y(), 2), Color.YELLOW);
        numbers.row("slope", fixed(water.slope(x), 2), Color.YELLOW);
        numbers.remark("Each is a sum over the waves");
        numbers.remark("N = normalize(−slope, 1)");
        numbers.gap();
        numbers.row("N · V", fixed(water.facing(x, eye.at()), 2), Color.INK);
        numbers.row("Fresnel F", fixed(water.fresnel(x, eye.at()), 2), Color.INK);
        numbers.remark("= 0.02 + 0.98 (1 − N · V)^5");
        numbers.remark("The water is drawn paler where");
        numbers.remark("it mirrors more of the sky");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Water water = water();
        double split = stage.at(0, 0.62).y();
        Plot parts = page.stretch(new Box(stage.left() + 18, split + 8, stage.right() - 18, stage.top() - 18), PARTS);
        parts.line(new Vec(-1, 0), new Vec(WIDTH + 1, 0), 1, Color.GRID);
        for (int i = 0; i < crests.length; i++) {
            Water.Wave wave = water.waves().get(i);
            parts.curve(-1, WIDTH + 1, PIECES, x -> new Vec(x, wave.height(x)), 1.6, COLORS[i]);
            parts.dot(new Vec(point.at().x(), wave.height(point.at().x())), 7, COLORS[i]);
            crests[i].showOn(parts);
        }

        double scale = (stage.width() - 36) / WIDTH;
        Box seaArea = new Box(
                stage.left() + 18, stage.bottom() + 4, stage.right() - 18, stage.bottom() + 4 + scale * SEA.height());
        Plot sea = page.stretch(seaArea, SEA);
        for (int i = 0; i < PIECES; i++) {
            double left = -1 + (WIDTH + 2) * i / PIECES;
            double right = left + (WIDTH + 2) / PIECES;
            Color color = Color.hex(0x123a5c).mix(Color.hex(0xd5ecfa), water.fresnel((left + right) / 2, eye.at()));
            sea.fillBetween(left, right, 1, water::point, x -> new Vec(x, -3), color);
        }
        sea.curve(-1, WIDTH + 1, PIECES, water::point, 2, Color.BLUE);

        sea.smallLabel("the sum", new Vec(0.6, -1.25), Vec.ZERO, Color.INK);

        Vec p = point.at();
        page.plot().dashes(sea.toPage(p), parts.toPage(new Vec(p.x(), PARTS.top())), Color.FAINT);
        sea.dashes(p, eye.at(), Color.QUIET);
        drawDirection(sea.from(p, 0), eye.at().minus(p).unit(), "V", Color.INK);
        drawDirection(sea.from(p, 0), water.normal(p.x()), "N", Color.YELLOW);
        point.showOn(sea);
        eye.showOn(sea);
    }

    private Handle crest(int index, double length, double amplitude) {
        return handle("" + (index + 1), COLORS[index], length, amplitude).within(new Box(1.2, 0, WIDTH, PARTS.top()));
    }

    private Water water() {
        List<Water.Wave> waves = new ArrayList<>();
        for (Handle crest : crests) {
            waves.add(new Water.Wave(crest.at().x(), crest.at().y()));
        }
        return new Water(waves);
    }

    private static void drawDirection(Plot plot, Vec direction, String name, Color color) {
        plot.arrow(Vec.ZERO, direction.times(2.1), 2.5, color);
        plot.label(name, direction.times(2.1), direction.times(7).plus(0, 7), color);
    }
}
