package bones;

import static kit.Numbers.degrees;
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

/** Drag the ends of bones 1 and 2 to bend the arm. Each vertex lies between the places that the two bones give it. */
public final class Bones extends Figure {
    private static final Box VIEW = new Box(-0.5, -2.6, 6, 2.6);
    private static final double HALF_THICKNESS = 0.7;
    private static final double LENGTH = Arm.UPPER + Arm.LOWER;
    private static final int SLICES = 22;

    private final Handle elbow = handle("1", Color.ORANGE, 3, -0.9).onArc(Arm.UPPER, -25, 2);
    /** In the coordinates of the upper bone, from the elbow. */
    private final Handle hand = handle("2", Color.BLUE, 0.2, 1).onArc(Arm.LOWER, -7, 140);

    private final Slider vertex = slider(0, LENGTH, LENGTH / SLICES, 3, x -> "vertex at x = " + fixed(x, 2));
    private final Slider blendWidth = slider(0.2, 4, 0.2, 2, width -> "blend width " + fixed(width, 1));

    public Bones(Gpu gpu) {
        super(gpu);
    }

    @Override
    protected void describe(Readout numbers) {
        Arm arm = arm();
        numbers.row("bone 1", degrees(arm.shoulder()), Color.ORANGE);
        numbers.row("bone 2", degrees(arm.elbow()), Color.BLUE);
        numbers.gap();
        numbers.row("weight w1", fixed(1 - arm.elbowWeight(chosen()), 2), Color.ORANGE);
        numbers.row("weight w2", fixed(arm.elbowWeight(chosen()), 2), Color.BLUE);
        numbers.remark("p′ = w1 p1 + w2 p2");
        numbers.remark("p1 follows only bone 1, and");
        numbers.remark("p2 follows only bone 2");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW);
        Arm arm = arm();
        drawSkin(plot, arm);
        Vec wrist = arm.byElbow(new Vec(LENGTH, 0));
        drawBone(plot, Vec.ZERO, elbow.at(), Color.ORANGE);
        drawBone(plot, elbow.at(), wrist, Color.BLUE);
        plot.dot(Vec.ZERO, 15, Color.ORANGE);

        Vec first = arm.byShoulder(chosen());
        Vec second = arm.byElbow(chosen());
        Vec blended = arm.skinned(chosen());
        Vec outward = arm.skinned(chosen())
                .minus(arm.skinned(new Vec(vertex.value(), 0)))
                .unit();
        plot.dashes(first, second, Color.INK);
        plot.dot(first, 9, Color.ORANGE);
        plot.dot(second, 9, Color.BLUE);
        plot.dot(blended, 11, Color.YELLOW);
        plot.label("p′", blended, outward.times(17), Color.YELLOW);
        // A name is left out where it would hide that of the vertex.
        Vec apart = first.minus(second).unit();
        if (first.minus(blended).length() > 0.25 && plot.toPage(first).y() > stage.bottom() + 20) {
            plot.label("p1", first, apart.plus(outward).unit().times(17), Color.ORANGE);
        }
        if (second.minus(blended).length() > 0.25) {
            plot.label("p2", second, outward.minus(apart).unit().times(17), Color.BLUE);
        }
        elbow.showOn(plot);
        hand.showOn(plot.from(elbow.at(), arm.shoulder()));
    }

    private Arm arm() {
        return new Arm(elbow.at().angle(), hand.at().angle(), blendWidth.value());
    }

    /** The vertex that is explained, where it lies at rest. */
    private Vec chosen() {
        return new Vec(vertex.value(), -HALF_THICKNESS);
    }

    private static void drawSkin(Plot plot, Arm arm) {
        for (int i = 0; i < SLICES; i++) {
            Box slice = new Box(i * LENGTH / SLICES, -HALF_THICKNESS, (i + 1) * LENGTH / SLICES, HALF_THICKNESS);
            Color color = Color.ORANGE.mix(Color.BLUE, arm.elbowWeight(slice.center()));
            Vec[] corners = slice.corners();
            for (int corner = 0; corner < corners.length; corner++) {
                corners[corner] = arm.skinned(corners[corner]);
            }
            plot.fill(color.withAlpha(0.2), corners);
            plot.outline(1, color.faded(0.45), corners);
            plot.line(corners[0], corners[1], 2, color);
            plot.line(corners[2], corners[3], 2, color);
        }
    }

    private static void drawBone(Plot plot, Vec joint, Vec end, Color color) {
        Vec side = end.minus(joint).unit().left().times(0.14);
        Vec widest = joint.mix(end, 0.2);
        Vec[] corners = {joint, widest.minus(side), end, widest.plus(side)};
        plot.fill(color, corners);
        plot.outline(1.5, color, corners);
    }
}
