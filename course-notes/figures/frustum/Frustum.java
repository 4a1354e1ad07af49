package frustum;

import static kit.Numbers.degrees;
import static kit.Numbers.fixed;

import easel.Cull;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import java.util.List;
import kit.Box;
import kit.Color;
import kit.Figure;
import kit.Handle;
import kit.Plot;
import kit.Readout;
import kit.Vec;
import org.joml.Matrix4f;

/** Drag the near plane n, the far plane f and the field of view φ. The small picture shows what this camera sees. */
public final class Frustum extends Figure {
    /** Seen from the side: x is the distance in front of the eye, which is -z in view space. */
    private static final Box VIEW = new Box(-0.4, -3.3, 11, 3.9);

    private static final float ASPECT = 16f / 9;
    private static final double FLOOR = -1.5;

    /** A cube of size 1, with its center as seen from the side, and how far it is to the right of the eye. */
    private record Cube(Vec center, double right, Color color) {}

    private static final List<Cube> CUBES = List.of(
            new Cube(new Vec(4, FLOOR + 0.5), -1.3, Color.ORANGE),
            new Cube(new Vec(6, 1.5), 1.5, Color.PINK),
            new Cube(new Vec(8, FLOOR + 0.5), 0.9, Color.BLUE));

    private final Handle near = handle("n", Color.INK, 1.5, 0).inSteps(0.1).within(new Box(0.5, 0, 9, 0));
    private final Handle far = handle("f", Color.INK, 10, 0).inSteps(0.1).keptBy(this::beyondNear);
    /** On the top plane, so its angle is half of the field of view. */
    private final Handle edge = handle("φ", Color.YELLOW, 2, 1).onArc(4.4, 10, 60);

    private final Matrix4f projection = new Matrix4f();
    private final Pipeline pipeline;
    private final Mesh mesh;

    public Frustum(Gpu gpu) {
        super(gpu);
        pipeline = Pipeline.load(gpu, "cube.vert", "cube.frag", RenderState.OPAQUE.withCull(Cull.NONE));
        mesh = Mesh.upload(gpu, Shapes.cube());
    }

    @Override
    protected void describe(Readout numbers) {
        double fieldOfView = 2 * edge.at().angle();
        projection.setPerspective((float) fieldOfView, ASPECT, (float) near.at().x(), (float)
                far.at().x());
        numbers.picture(5, this::drawPicture);
        numbers.gap();
        numbers.row("field of view φ", degrees(fieldOfView), Color.YELLOW);
        numbers.row("near n", fixed(near.at().x(), 1), Color.INK);
        numbers.row("far f", fixed(far.at().x(), 1), Color.INK);
        numbers.gap();
        numbers.row("1 / tan(φ/2)", fixed(projection.m11(), 2), Color.INK);
        numbers.remark("The matrix multiplies y by this");
    }

    @Override
    protected void drawDiagram(Box stage) {
        Plot plot = page.fit(stage.inset(16), VIEW);
        double slope = Math.tan(edge.at().angle());
        double n = near.at().x();
        double f = far.at().x();
        Vec[] corners = {new Vec(n, -n * slope), new Vec(f, -f * slope), new Vec(f, f * slope), new Vec(n, n * slope)};
        plot.fill(Color.GRID, corners);
        plot.line(new Vec(0, FLOOR - 0.06), new Vec(11, FLOOR - 0.06), 4, Color.QUIET.faded(0.7));
        for (Cube cube : CUBES) {
            plot.fill(cube.color, Box.around(cube.center, 0.5, 0.5).corners());
        }

        // Dims all that is clipped.
        Color veil = Color.PAPER.withAlpha(0.72);
        plot.fill(veil, new Box(-20, -20, n, 20).corners());
        plot.fill(veil, new Box(f, -20, 40, 20).corners());
        plot.fill(veil, corners[0], corners[1], new Vec(f, -20), new Vec(n, -20));
        plot.fill(veil, corners[3], corners[2], new Vec(f, 20), new Vec(n, 20));

        plot.dashes(Vec.ZERO, new Vec(11, 0), Color.FAINT);
        for (int side = -1; side <= 1; side += 2) {
            plot.dashes(Vec.ZERO, new Vec(11, side * 11 * slope), Color.YELLOW.faded(0.6));
            plot.line(new Vec(n, side * n * slope), new Vec(f, side * f * slope), 2, Color.YELLOW);
        }
        plot.line(corners[0], corners[3], 2, Color.INK);
        plot.line(corners[1], corners[2], 2, Color.INK);
        plot.dot(Vec.ZERO, 9, Color.INK);
        plot.smallLabel("eye", Vec.ZERO, new Vec(-6, -17), Color.QUIET);
        near.showOn(plot);
        far.showOn(plot);
        edge.showOn(plot);
    }

    private Vec beyondNear(Vec point) {
        return new Box(near.at().x() + 1, 0, VIEW.right(), 0).nearest(point);
    }

    /** The GPU draws this, with the real projection matrix. */
    private void drawPicture(Box area) {
        Box screen = Box.around(area.center(), Math.min(area.width(), area.height() * ASPECT) / 2, 0);
        Box picture = screen.inset(0, -screen.width() / ASPECT / 2, 0, -screen.width() / ASPECT / 2);
        page.plot().fill(Color.GRID, picture.corners());
        page.viewport(picture, () -> {
            pipeline.setMat4("projection", projection);
            for (Cube cube : CUBES) {
                drawBox(cube, 1, 1);
            }
            for (int plank = 0; plank < 11; plank++) {
                Color color = Color.QUIET.faded(plank % 2 == 0 ? 0.55 : 0.7);
                drawBox(new Cube(new Vec(plank + 0.5, FLOOR - 0.06), 0, color), 5, 0.1f);
            }
        });
        page.plot().outline(1.5, Color.FAINT, picture.corners());
    }

    private void drawBox(Cube cube, float width, float height) {
        pipeline.setVec3("center", (float) cube.right, (float) cube.center.y(), (float) -cube.center.x());
        pipeline.setVec3("size", width, height, 1);
        pipeline.setVec3("color", (float) cube.color.red(), (float) cube.color.green(), (float) cube.color.blue());
        pipeline.draw(mesh);
    }
}
