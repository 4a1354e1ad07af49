package lighting;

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

/** Drag the light l, the normal n and the eye v. The pink shape shows Blinn's highlight for each direction of the eye. */
public final class Lighting extends Figure {
    private static final Box VIEW = new Box(-1.02, -0.3, 1.02, 1.05);
    /** The length in the picture that stands for a brightness of 1. It keeps the shapes clear of the handles. */
    private static final double FULL = 0.75;

    private final Handle light = handle("l", Color.YELLOW, -0.75, 0.66).onArc(1, 0, 180);
    private final Handle normal = handle("n", Color.INK, 0, 1).onArc(1, 35, 145);
    private final Handle eye = handle("v", Color.BLUE, 0.91, 0.41).onArc(1, 0, 180);
    /** The shininess doubles with each step. */
    private final Slider doublings = slider(1, 8, 1, 5, value -> "shininess s = " + fixed(Math.pow(2, value), 0));

    public Lighting(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        Shading shading = seenFrom(eye.at());
        numbers.row("n · l", fixed(shading.n().dot(shading.l()), 2), Color.YELLOW);
        numbers.row("n · h", fixed(shading.n().dot(shading.h()), 3), Color.PINK);
        numbers.row("r · v", fixed(shading.r().dot(shading.v()), 3), Color.QUIET);
        numbers.gap();
        numbers.row("diffuse", fixed(shading.diffuse(), 2), Color.YELLOW);
        numbers.remark("= max(n · l, 0)");
        numbers.row("Blinn", fixed(shading.blinn(), 2), Color.PINK);
        numbers.remark("= n · h to the power s");
        numbers.row("Phong", fixed(shading.phong(), 2), Color.QUIET);
        numbers.remark("= r · v to the power s");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW);
        Shading shading = seenFrom(eye.at());
        Vec n = shading.n();
        Vec along = n.left().times(4);
        plot.fill(Color.GRID, along, along.times(-1), along.times(-1).minus(n.times(4)), along.minus(n.times(4)));
        plot.curve(0, Math.PI, 60, Vec::atAngle, 1, Color.FAINT.faded(0.7));

        double start = n.angle() - Math.PI / 2;
        DoubleFunction<Vec> highlight = angle ->
                Vec.atAngle(angle).times(FULL * seenFrom(Vec.atAngle(angle)).blinn());
        plot.fillBetween(start, start + Math.PI, 180, highlight, angle -> Vec.ZERO, Color.PINK.withAlpha(0.2));
        plot.curve(start, start + Math.PI, 180, highlight, 1.5, Color.PINK.faded(0.8));
        plot.line(along, along.times(-1), 2, Color.QUIET);

        // The cosine n · l is the length of l's shadow on the normal.
        Vec shadow = n.times(shading.diffuse());
        if (shading.diffuse() > 0) {
            plot.dashes(shading.l(), shadow, Color.YELLOW.faded(0.7));
            plot.line(Vec.ZERO, shadow, 8, Color.YELLOW.faded(0.75));
            drawDirection(plot, shading.r(), "r", Color.QUIET);
        }
        drawDirection(plot, shading.h(), "h", Color.PINK);
        plot.arrowToHandle(Vec.ZERO, shading.l(), Color.YELLOW);
        plot.arrowToHandle(Vec.ZERO, n, Color.INK);
        plot.arrowToHandle(Vec.ZERO, shading.v(), Color.BLUE);
        boolean seen = n.dot(shading.v()) > 0;
        if (seen) {
            plot.dot(highlight.apply(shading.v().angle()), 9, Color.PINK);
        }

        // Orange paint, with a white highlight.
        double d = shading.diffuse();
        double shine = 0.7 * shading.blinn();
        Vec swatch = n.times(-0.17);
        plot.dot(swatch, 30, seen ? Color.ofLight(0.8 * d + shine, 0.22 * d + shine, 0.03 * d + shine) : Color.PAPER);
        plot.hollowDot(swatch, 30, Color.FAINT);
        plot.smallLabel(seen ? "what the eye sees" : "the eye is behind", swatch, new Vec(0, -26), Color.QUIET);
        light.showOn(plot);
        normal.showOn(plot);
        eye.showOn(plot);
    }

    private Shading seenFrom(Vec toEye) {
        return new Shading(normal.at(), light.at(), toEye, Math.pow(2, doublings.value()));
    }

    private static void drawDirection(Plot plot, Vec direction, String name, Color color) {
        plot.arrow(Vec.ZERO, direction, 1.5, color);
        plot.label(name, direction, direction.times(11), color);
    }
}
