package week05.transparency;

import easel.Blend;
import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Sampling;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.Wrap;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Cut-out plants and stained glass: the two ways to see through a triangle. A leaf is either there or not, so plants
 * discard their clear texels, write depth, and can be drawn in any order. Glass mixes with what is behind it, so the panes
 * come last, from far to near, and write no depth. Turn the sorting off to see far panes paint over near ones. With
 * premultiplied alpha, the glint on the glass keeps its strength however clear the pane is.
 */
public final class Transparency implements Scene {
    private static final RenderState STRAIGHT = RenderState.TRANSPARENT;
    private static final RenderState PREMULTIPLIED = RenderState.TRANSPARENT.withBlend(Blend.PREMULTIPLIED);

    @Tweak
    private boolean sorted = true;

    @Tweak
    private boolean premultiplied = true;

    @Tweak(min = 0, max = 2)
    private float opacity = 1;

    @Tweak(min = 0, max = 1)
    private float glint = 0.25f;

    private final Garden garden;
    private final GlassBindings glass;
    private final Mesh quad;
    private final Pane[] panes = {
        new Pane(-1.45f, 1.3f, new Vector3f(1, 0.07f, 0.12f)),
        new Pane(-0.7f, 0.65f, new Vector3f(1, 0.55f, 0.03f)),
        new Pane(0.05f, 0, new Vector3f(0.05f, 0.75f, 0.35f)),
        new Pane(0.85f, -0.65f, new Vector3f(0.03f, 0.35f, 1)),
        new Pane(1.7f, -1.3f, new Vector3f(0.5f, 0.1f, 0.95f))
    };
    private final Pane[] farToNear = {panes[0], panes[1], panes[2], panes[3], panes[4]};
    private final OrbitCamera camera = new OrbitCamera()
            .target(-0.15f, 1.02f, 0)
            .distance(6.3f)
            .anglesDegrees(0, 5)
            .fieldOfViewDegrees(32)
            .keepWidth(1.3f)
            .stayAbove(0.2f);
    private final Matrix4f model = new Matrix4f();

    /** A window that stands on the ground. */
    private static final class Pane {
        final Vector3fc center;
        final Vector3fc tint;

        Pane(float x, float z, Vector3fc tint) {
            center = new Vector3f(x, 1.08f, z);
            this.tint = tint;
        }
    }

    public Transparency(Gpu gpu) {
        gpu.multisample(4);
        quad = Mesh.upload(gpu, Shapes.quad());
        garden = new Garden(gpu, quad);
        glass = GlassBindings.load(gpu, PREMULTIPLIED);
        // Clamped, or the texels of the bottom edge would be filtered into the top one.
        glass.setPattern(
                Texture.load(gpu, "glass.png", ColorSpace.SRGB).sampling(Sampling.TRILINEAR.withWrap(Wrap.CLAMP)));
        glass.setRepeats(1, 1);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        garden.draw(camera);

        sort(camera.position());
        glass.setState(premultiplied ? PREMULTIPLIED : STRAIGHT);
        glass.setViewProjection(camera.viewProjection());
        glass.setEye(camera.position());
        glass.setPremultiplied(premultiplied);
        glass.setOpacity(opacity);
        glass.setGlint(glint);
        for (Pane pane : sorted ? farToNear : panes) {
            glass.setModel(model.translation(pane.center).scale(1.47f, 2.2f, 1));
            glass.setTint(pane.tint);
            glass.draw(quad);
        }
    }

    /** An insertion sort, which allocates nothing, and is quick when last frame's order is nearly right. */
    private void sort(Vector3fc eye) {
        // exercise: Sort farToNear, so that the pane with the largest distance(pane, eye) comes first.
        // task: The check looks only from the front, so drag the camera behind the panes to test that side.
        // hint: The array has five panes, so any simple sort will do.
        // hint: Take each pane in turn, and move it toward the front while the one before it is nearer.
        for (int i = 1; i < farToNear.length; i++) {
            Pane pane = farToNear[i];
            int slot = i;
            while (slot > 0 && distance(farToNear[slot - 1], eye) < distance(pane, eye)) {
                farToNear[slot] = farToNear[slot - 1];
                slot--;
            }
            farToNear[slot] = pane;
        }
        // end exercise
    }

    /** The panes are parallel, so the distance to a pane's plane orders them exactly. That to its center would not. */
    private static float distance(Pane pane, Vector3fc eye) {
        return Math.abs(pane.center.z() - eye.z());
    }
}
