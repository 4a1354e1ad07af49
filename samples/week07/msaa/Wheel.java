package week07.msaa;

import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Texture;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Something with many thin edges: a big wheel on a pier. */
final class Wheel {
    private static final int CABINS = 16;
    private static final float RADIUS = 4;
    private static final float HUB = 5;
    private static final float[][] PAINTS = {
        {0.9f, 0.1f, 0.08f}, {1, 0.6f, 0.04f}, {0.02f, 0.5f, 0.45f}, {0.9f, 0.85f, 0.75f}
    };

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(40)
            .target(0, 4.3f, 0)
            .distance(15.5f)
            .anglesDegrees(-22, -8)
            .keepWidth(1)
            .stayAbove(0.2f);
    private final DaylightBindings sky;
    private final PaintBindings paint;
    private final Mesh cube;
    private final Matrix4f model = new Matrix4f();
    private float turn;

    Wheel(Gpu gpu) {
        sky = DaylightBindings.load(gpu, RenderState.FLAT);
        sky.setSky(Texture.loadCube(
                gpu,
                ColorSpace.SRGB,
                "sky-day-px.jpg",
                "sky-day-nx.jpg",
                "sky-day-py.jpg",
                "sky-day-ny.jpg",
                "sky-day-pz.jpg",
                "sky-day-nz.jpg"));
        paint = PaintBindings.load(gpu, RenderState.OPAQUE);
        cube = Mesh.upload(gpu, Shapes.cube());
    }

    void update(Frame frame) {
        camera.update(frame);
        turn = 0.06f * frame.time() + 0.1f;
    }

    void draw() {
        sky.setViewProjection(camera.viewProjection());
        sky.drawFullScreen();

        paint.setViewProjection(camera.viewProjection());
        for (int i = 0; i < CABINS; i++) {
            drawSector(turn + 2 * (float) Math.PI * i / CABINS, PAINTS[i % PAINTS.length]);
        }
        paint.setColor(0.6f, 0.05f, 0.04f);
        drawBox(model.translation(0, HUB, 0).rotateZ(turn).scale(0.5f, 0.5f, 1.5f));
        for (int leg = 0; leg < 4; leg++) {
            model.translation(0, HUB, leg < 2 ? 0.6f : -0.6f).rotateZ(leg % 2 == 0 ? 0.4f : -0.4f);
            drawBox(model.translate(0, -2.75f, 0).scale(0.16f, 5.5f, 0.16f));
        }
        paint.setColor(0.3f, 0.17f, 0.09f);
        drawBox(model.translation(0, -0.1f, 0).scale(6.5f, 0.25f, 2.4f));
        for (int pile = 0; pile < 12; pile++) {
            drawBox(model.translation(1.2f * (pile % 6) - 3, -2.2f, pile < 6 ? 1 : -1)
                    .scale(0.18f, 4, 0.18f));
        }
    }

    private void drawSector(float angle, float[] cabin) {
        paint.setColor(0.03f, 0.04f, 0.09f);
        for (int side = -1; side <= 1; side += 2) {
            drawBox(atHub(angle).translate(RADIUS / 2, 0, 0.35f * side).scale(RADIUS, 0.03f, 0.03f));
            drawBox(atHub(angle).translate(RADIUS, 0, 0.35f * side).scale(0.07f, 0.4f * RADIUS, 0.07f));
            drawBox(atHub(angle).translate(0.7f * RADIUS, 0, 0.35f * side).scale(0.03f, 0.28f * RADIUS, 0.03f));
        }
        drawBox(atHub(angle)
                .translate(RADIUS, 0, 0)
                .rotateZ(-angle)
                .translate(0, -0.25f, 0)
                .scale(0.05f, 0.5f, 0.05f));
        paint.setColor(cabin[0], cabin[1], cabin[2]);
        drawBox(atHub(angle)
                .translate(RADIUS, 0, 0)
                .rotateZ(-angle)
                .translate(0, -0.1f, 0)
                .scale(0.66f, 0.08f, 0.56f));
        drawBox(atHub(angle)
                .translate(RADIUS, 0, 0)
                .rotateZ(-angle)
                .translate(0, -0.55f, 0)
                .scale(0.58f, 0.34f, 0.5f));
    }

    private Matrix4f atHub(float angle) {
        return model.translation(0, HUB, 0).rotateZ(angle);
    }

    private void drawBox(Matrix4fc placement) {
        paint.setModel(placement);
        paint.draw(cube);
    }
}
