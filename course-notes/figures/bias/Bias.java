package bias;

import static kit.Numbers.degrees;
import static kit.Numbers.fixed;

import bias.ShadowMap.Result;
import easel.Gpu;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Slider;
import kit.Vec;

/** Drag the sun S, and raise the bias until the acne is gone. With too much, light leaks under the post. */
public final class Bias extends Figure {
    private static final Box VIEW = new Box(-3.2, -1.7, 3.2, 3);
    private static final double SLOPE = Math.toRadians(12);
    private static final double TEXEL = 0.5;
    /** The slope is tested at this many points, from -REACH to REACH. */
    private static final int POINTS = 600;

    private static final double REACH = 4;

    /** In the slope's coordinates, whose y axis is the normal. */
    private final Handle sun = handle("S", Color.YELLOW, -1, 1).onArc(3, 20, 160);

    private final Slider bias = slider(0, 4, 0.05, 0.2, texels -> "bias " + fixed(texels, 2) + " texels");

    public Bias(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        double theta = Math.abs(Vec.UP.angleTo(sun.at()));
        numbers.row("sun's angle θ", degrees(theta), Color.YELLOW);
        numbers.row("bias needed", fixed(Math.tan(theta) / 2, 2), Color.INK);
        numbers.remark("= ½ tan θ texels");
        numbers.gap();
        numbers.row("acne", shareOf(Result.ACNE), Color.PINK);
        numbers.row("leaking light", shareOf(Result.LEAK), Color.ORANGE);
        numbers.gap();
        numbers.remark("Each blue step is a stored depth");
        numbers.remark("The dashes are the slope, moved");
        numbers.remark("by the bias. Where they lie");
        numbers.remark("behind a step, it is in shadow");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW).from(Vec.ZERO, SLOPE);
        ShadowMap map = map();
        plot.fill(Color.GRID, new Box(-20, -20, 20, 0).corners());
        for (int i = -16; i < 16; i++) {
            Color beam = Color.YELLOW.withAlpha(i % 2 == 0 ? 0.05 : 0.1);
            Vec[] step = stepOf(map, i);
            plot.fill(beam, step[0], step[1], map.pointAt(i + 1, -30), map.pointAt(i, -30));
        }
        drawResults(plot, map);
        plot.line(new Vec(-20, 0), new Vec(20, 0), 1.5, Color.QUIET);
        plot.fill(Color.FAINT, ShadowMap.POST.corners());
        plot.outline(1.5, Color.QUIET, ShadowMap.POST.corners());
        Vec lift = map.toSun().times(bias.value() * TEXEL);
        plot.dashes(lift.plus(-12, 0), lift.plus(12, 0), Color.INK);
        for (int i = -16; i < 16; i++) {
            Vec[] step = stepOf(map, i);
            plot.line(step[1], stepOf(map, i + 1)[0], 1, Color.BLUE.faded(0.5));
            plot.line(step[0], step[1], 3, Color.BLUE);
        }

        Vec top = ShadowMap.POST.at(0.5, 1);
        plot.dashes(top, top.plus(0, 1.2), Color.QUIET);
        plot.arrow(sun.at(), sun.at().times(0.8), 2.5, Color.YELLOW);
        plot.angle(Vec.ZERO, Vec.UP, sun.at(), 2.3, "θ", Color.YELLOW);
        page.plot().smallLabel("blue: the shadow map", stage.at(1, 1), new Vec(-76, -18), Color.BLUE);
        sun.showOn(plot);
    }

    /** A band under the slope shows what the test gives. Acne has a thin mark under it, and a leak a thick one. */
    private void drawResults(Plot plot, ShadowMap map) {
        double half = REACH / POINTS;
        for (int i = 0; i < POINTS; i++) {
            Vec point = pointOfSlope(i);
            Result result = map.test(point, bias.value());
            boolean lit = result == Result.LIT || result == Result.LEAK;
            Box piece = new Box(point.x() - half, -0.8, point.x() + half, -0.4);
            plot.fill(lit ? Color.YELLOW.faded(0.85) : Color.gray(0.03), piece.corners());
            if (result == Result.ACNE || result == Result.LEAK) {
                double drop = result == Result.ACNE ? 0.12 : 0.3;
                Box mark = new Box(piece.left(), -0.86 - drop, piece.right(), -0.86);
                plot.fill(result == Result.ACNE ? Color.PINK : Color.ORANGE, mark.corners());
            }
        }
        plot.smallLabel("lit or shadowed", new Vec(1.4, -1.5), Vec.ZERO, Color.QUIET);
    }

    /** The two ends of a texel, at its stored depth. */
    private static Vec[] stepOf(ShadowMap map, int index) {
        return new Vec[] {map.pointAt(index, map.stored(index)), map.pointAt(index + 1, map.stored(index))};
    }

    private String shareOf(Result wanted) {
        ShadowMap map = map();
        int count = 0;
        for (int i = 0; i < POINTS; i++) {
            count += map.test(pointOfSlope(i), bias.value()) == wanted ? 1 : 0;
        }
        return fixed(100.0 * count / POINTS, 1) + "%";
    }

    private static Vec pointOfSlope(int index) {
        return new Vec(((index + 0.5) * 2 / POINTS - 1) * REACH, 0);
    }

    private ShadowMap map() {
        return new ShadowMap(sun.at().unit(), TEXEL);
    }
}
