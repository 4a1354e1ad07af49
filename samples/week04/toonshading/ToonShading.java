package week04.toonshading;

import easel.Clear;
import easel.Cull;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.gl.Gl;
import easel.text.Labels;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Light in flat bands, and outlines in ink. Instead of multiplying a color, the cosine of week 3 picks a texel from a
 * ramp, so whoever paints the ramp decides how light falls off. The outline is an inverted hull: each mesh is drawn again,
 * swollen along its normals, with only its back faces kept. The left of the picture has a smooth ramp and no outline.
 */
public final class ToonShading implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.99f, 0.8f, 0.66f);
    private static final Vector3fc TO_SUN = new Vector3f(-0.62f, 0.68f, 0.4f).normalize();

    @Tweak
    private Ramp ramp = Ramp.THREE_BANDS;

    @Tweak(min = 0, max = 0.03f)
    private float outlineWidth = 0.011f;

    @Tweak(min = 0, max = 1)
    private float split = 0.32f;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(24)
            .target(0, 0.36f, 0.2f)
            .distance(4.9f)
            .anglesDegrees(0, 24)
            .keepWidth(1.5f)
            .stayAbove(0.2f);
    private final Gl gl;
    private final TeaTable table;
    private final ToonBindings toon;
    private final InkBindings hull;
    private final InkBindings shadow;
    private final Labels labels;
    private final Matrix4f flatten =
            new Matrix4f().m10(-TO_SUN.x() / TO_SUN.y()).m11(0).m12(-TO_SUN.z() / TO_SUN.y());
    private final Matrix4f flattened = new Matrix4f();

    public ToonShading(Gpu gpu) {
        gpu.multisample(4);
        gl = gpu.gl();
        table = new TeaTable(gpu);
        labels = new Labels(gpu);
        toon = ToonBindings.load(gpu, RenderState.OPAQUE);
        toon.setRamps(Ramp.paintAll(gpu));
        toon.setToSun(TO_SUN);
        hull = InkBindings.load(gpu, RenderState.OPAQUE.withCull(Cull.FRONT));
        hull.setColor(0.17f, 0.1f, 0.2f);
        shadow = InkBindings.load(gpu, RenderState.FLAT);
        shadow.setColor(0.84f, 0.56f, 0.56f);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(BACKGROUND);
        toon.setViewProjection(camera.viewProjection());
        toon.setEye(camera.position());
        hull.setViewProjection(camera.viewProjection());
        hull.setAspect(frame.aspect());
        drawShadows();

        int border = (int) (split * frame.width());
        gl.enable(Gl.SCISSOR_TEST);
        gl.scissor(0, 0, border, frame.height());
        drawTable(Ramp.SMOOTH, 0);
        gl.scissor(border, 0, frame.width() - border, frame.height());
        drawTable(ramp, outlineWidth);
        gl.scissor(border - 1, 0, 2, frame.height()); // A clear obeys the scissor too, so this paints a line.
        gl.clearColor(1, 0.96f, 0.9f, 1);
        gl.clear(Gl.COLOR_BUFFER_BIT);
        gl.disable(Gl.SCISSOR_TEST);

        labels.draw("Smooth", split / 2, 1);
        labels.draw("Ramp and outline", (1 + split) / 2, 1);
    }

    private void drawTable(Ramp chosen, float width) {
        toon.setRamp(chosen.row());
        toon.setHardness(chosen == Ramp.SMOOTH ? 0 : 1);
        hull.setWidth(width);
        for (TeaTable.Item item : table.items) {
            toon.setModel(item.transform());
            toon.setPaint(item.color());
            toon.draw(item.mesh());
            if (width > 0) {
                hull.setModel(item.transform());
                hull.draw(item.mesh());
            }
        }
    }

    /** Each mesh, squashed onto the table along the sun's rays. Week 9 has shadows that fall on any shape. */
    private void drawShadows() {
        shadow.setViewProjection(camera.viewProjection());
        shadow.setAspect(1);
        shadow.setWidth(0);
        for (TeaTable.Item item : table.items) {
            shadow.setModel(flatten.mul(item.transform(), flattened));
            shadow.draw(item.mesh());
        }
    }
}
