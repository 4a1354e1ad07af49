package week05.depthandculling;

import easel.Clear;
import easel.Cull;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.text.Align;
import easel.text.Labels;
import org.joml.Matrix4f;

/**
 * What the depth buffer can tell apart, and which side of a triangle is drawn. The rings of each target lie a few
 * millimeters in front of one another. With the near plane far out, 16 bits of depth keep them in order; with it close
 * to the eye, they fight. The third view shows the depth itself. The fourth culls front faces, which leaves the insides
 * of things, in violet. Choose a view to enlarge it, and drag to see the fighting crawl.
 */
public final class DepthAndCulling implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.05f, 0.06f, 0.1f);

    /** The four panels, or one of them alone. */
    enum View {
        ALL,
        PLAIN,
        FIGHTING,
        DEPTH,
        CULLED
    }

    private static final View[] PANELS = {View.PLAIN, View.FIGHTING, View.DEPTH, View.CULLED};
    private static final float FAR = 40;
    private static final RenderState ALL_FACES = RenderState.OPAQUE.withCull(Cull.NONE);
    private static final RenderState BACK_FACES = RenderState.OPAQUE.withCull(Cull.FRONT);

    @Tweak
    private View view = View.ALL;

    @Tweak(min = 0.1f, max = 6)
    private float near = 2;

    @Tweak(min = 0.002f, max = 0.5f)
    private float closeNear = 0.03f;

    @Tweak(min = 8, max = 24)
    private int depthBits = 16;

    @Tweak
    private boolean linearDepth = true;

    @Tweak
    private Cull cull = Cull.FRONT;

    private final BackdropBindings backdrop;
    private final SolidBindings solid;
    private final ArcheryRange range;
    private final Labels labels;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, 0.95f, 0)
            .distance(7.4f)
            .anglesDegrees(0, 13)
            .fieldOfViewDegrees(30)
            .keepWidth(1.5f)
            .stayAbove(0.2f);
    private final Matrix4f viewProjection = new Matrix4f();

    public DepthAndCulling(Gpu gpu) {
        gpu.multisample(4);
        backdrop = new BackdropBindings(Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT));
        solid = SolidBindings.load(gpu, RenderState.OPAQUE);
        range = new ArcheryRange(gpu, solid);
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(BACKGROUND);
        if (view != View.ALL) {
            drawView(frame, view, 0, 1);
            return;
        }
        int width = frame.width() / 2;
        int height = frame.height() / 2;
        for (int i = 0; i < PANELS.length; i++) {
            int column = i % 2;
            int row = 1 - i / 2;
            frame.gpu().gl().viewport(column * (width + 1), row * (height + 1), width, height);
            drawView(frame, PANELS[i], 0.5f * column + 0.012f, 0.5f * row + 0.45f);
        }
    }

    private void drawView(Frame frame, View shown, float labelX, float labelY) {
        boolean dark = shown == View.DEPTH || shown == View.CULLED;
        backdrop.setMiddle(dark ? 0.13f : 0.8f, dark ? 0.15f : 0.9f, dark ? 0.25f : 0.92f);
        backdrop.setCorners(dark ? 0.06f : 0.42f, dark ? 0.07f : 0.64f, dark ? 0.13f : 0.82f);
        backdrop.drawFullScreen();

        float nearPlane = shown == View.FIGHTING ? closeNear : near;
        viewProjection.setPerspective(camera.fieldOfViewRadians(), frame.aspect(), nearPlane, FAR);
        solid.setViewProjection(viewProjection.mul(camera.view()));
        solid.setEye(camera.position());
        solid.setNear(nearPlane);
        solid.setFar(FAR);
        solid.setDepthSteps((1 << depthBits) - 1);
        solid.setShowDepth(shown == View.DEPTH);
        solid.setLinearDepth(linearDepth);
        Cull faces = shown == View.CULLED ? cull : Cull.BACK;
        solid.setState(faces == Cull.BACK ? RenderState.OPAQUE : faces == Cull.FRONT ? BACK_FACES : ALL_FACES);
        range.draw();

        labels.at(labelX, labelY).align(Align.LEFT);
        if (shown == View.DEPTH) {
            labels.text(linearDepth ? "Depth, as distance" : "Depth, as stored");
        } else if (shown == View.CULLED) {
            labels.text("Culling ").text(cull.name());
        } else {
            labels.text("Near plane at ").number(nearPlane, 2);
        }
        labels.draw();
    }
}
