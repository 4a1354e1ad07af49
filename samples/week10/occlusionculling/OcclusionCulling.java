package week10.occlusionculling;

import easel.Clear;
import easel.Compare;
import easel.Cull;
import easel.Frame;
import easel.Gpu;
import easel.OcclusionQuery;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Bounds;
import easel.model.Model;
import easel.model.Part;
import easel.text.Labels;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Skipping costly statues that walls hide, by asking the GPU about a cheap box around each. The walls are drawn first.
 * Each box is then drawn invisibly inside a query, whose answer decides a frame or two later whether the statue is drawn.
 * The outlines show the boxes through the walls. Freeze the answers and orbit to see what was skipped; from above, where
 * nothing is hidden, the queries are pure cost.
 */
public final class OcclusionCulling implements Scene {
    /** Answers come late, so a box is larger than its statue, and comes into view a little before it. */
    private static final float MARGIN = 0.1f;

    private static final Vector3fc HAZE = new Vector3f(0.75f, 0.24f, 0.26f);

    @Tweak
    private boolean culling = true;

    @Tweak
    private boolean freeze;

    @Tweak
    private boolean showBoxes = true;

    private record Statue(Part knot, Part plinth, Matrix4fc box, float radius, OcclusionQuery query) {}

    private final DomeBindings sky;
    private final LitBindings lit;
    private final BoxBindings probe;
    private final BoxBindings outline;
    private final Model gallery;
    private final Mesh cube;
    private final List<Part> walls = new ArrayList<>();
    private final List<Statue> statues = new ArrayList<>();
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 2.45f, 0)
            .distance(13.5f)
            .anglesDegrees(5, 3)
            .fieldOfViewDegrees(42)
            .planes(0.3f, 400)
            .keepWidth(1)
            .stayAbove(0.5f);
    private final Vector3f center = new Vector3f();

    /** How many statues were drawn. It is noted twice a second, since a number that flickers cannot be read. */
    private int noted = -1;

    private float nextNote = 0.5f;

    public OcclusionCulling(Gpu gpu) {
        gpu.multisample(4);
        sky = new DomeBindings(Pipeline.load(gpu, "surroundings.vert", "dome.frag", RenderState.FLAT));
        sky.setHorizon(HAZE);
        sky.setOverhead(-0.06f, -0.01f, 0.05f);
        sky.setStarlight(1);
        lit = LitBindings.load(gpu, RenderState.OPAQUE);
        lit.setHaze(HAZE);
        // A probe is tested against depth, and writes nothing at all.
        probe = BoxBindings.load(
                gpu, RenderState.OPAQUE.withDepthWrite(false).withColorWrite(false, false, false, false));
        outline = BoxBindings.load(
                gpu, RenderState.TRANSPARENT.withDepthTest(Compare.GREATER).withCull(Cull.BACK));
        cube = Mesh.upload(gpu, Shapes.cube());
        gallery = Model.load(gpu, "gallery.glb");
        List<Part> knots = new ArrayList<>();
        List<Part> plinths = new ArrayList<>();
        for (Part part : gallery.parts()) {
            switch (part.node().name()) {
                case "Knot" -> knots.add(part);
                case "Plinth" -> plinths.add(part);
                default -> walls.add(part);
            }
        }
        for (int i = 0; i < knots.size(); i++) {
            Bounds bounds = knots.get(i).bounds().union(plinths.get(i).bounds());
            Vector3f size = bounds.max().sub(bounds.min(), new Vector3f()).add(2 * MARGIN, MARGIN, 2 * MARGIN);
            Matrix4f box = new Matrix4f()
                    .translation(bounds.center())
                    .translate(0, MARGIN / 2, 0)
                    .scale(size);
            statues.add(new Statue(knots.get(i), plinths.get(i), box, size.length() / 2, OcclusionQuery.create(gpu)));
        }
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        sky.setViewProjection(camera.viewProjection());
        sky.drawFullScreen();
        lit.setViewProjection(camera.viewProjection());
        lit.setEye(camera.position());
        for (int i = 0; i < walls.size(); i++) {
            drawPart(walls.get(i), 0);
        }

        probe.setViewProjection(camera.viewProjection());
        for (int i = 0; culling && !freeze && i < statues.size(); i++) {
            // exercise: Draw statue i's box with the probe pipeline, inside that statue's query.
            // hint: Each statue has a query, which watches the draws between its begin and its end.
            // hint: Call begin, then drawBox(probe, statues.get(i)), then end.
            statues.get(i).query.begin();
            drawBox(probe, statues.get(i));
            statues.get(i).query.end();
            // end exercise
        }

        int drawn = 0;
        for (int i = 0; i < statues.size(); i++) {
            Statue statue = statues.get(i);
            if (!culling || statue.query.isVisible() || isAtTheCamera(statue)) {
                drawPart(statue.knot, 1);
                drawPart(statue.plinth, 0);
                drawn++;
            }
        }
        outline.setViewProjection(camera.viewProjection());
        for (int i = 0; showBoxes && i < statues.size(); i++) {
            drawBox(outline, statues.get(i));
        }

        if (frame.time() >= nextNote) {
            noted = drawn;
            nextNote = frame.time() + 0.5f;
        }
        labels.at(0, 0).number(statues.size()).text(" statues");
        if (noted >= 0) {
            labels.text(", ").number(noted).text(" drawn");
        }
        labels.draw();
    }

    /** From inside a box, or where the near plane cuts it, its front faces are gone and its query says "hidden". */
    private boolean isAtTheCamera(Statue statue) {
        return statue.box.getTranslation(center).distance(camera.position()) < statue.radius + 2 * camera.near();
    }

    private void drawPart(Part part, float polish) {
        lit.setModel(part.transform());
        lit.setPolish(polish);
        lit.draw(gallery.mesh(part));
    }

    private void drawBox(BoxBindings how, Statue statue) {
        how.setModel(statue.box);
        how.draw(cube);
    }
}
