package week07.picking;

import easel.Clear;
import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.SeededRandom;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.input.Input;
import easel.lines.DebugLines;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.text.Labels;
import easel.text.Rectangles;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4i;

/**
 * Two ways to find the object under the mouse. The first draws each ring's number into a framebuffer and reads one pixel
 * back: that ring turns gold. The second sends a ray from the camera through the pixel, and tests it against a sphere
 * around each ring: the nearest one is outlined. Point through the hole of a ring, and the two disagree.
 */
public final class Picking implements Scene {
    private static final int COLUMNS = 5;
    private static final int ROWS = 3;
    private static final float RADIUS = 1;
    /** The rings are numbered from 1, since the ID buffer is cleared to 0. */
    private static final int NOTHING = 0;

    @Tweak
    private boolean useIdBuffer = true;

    @Tweak
    private boolean useRay = true;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(32)
            .distance(14)
            .anglesDegrees(18, 14)
            .keepWidth(1.5f);
    private final Matrix4f[] models = new Matrix4f[COLUMNS * ROWS + 1];
    private final Mesh ring;
    private final RingBindings lit;
    private final IdBindings numbered;
    private final BackdropBindings backdrop;
    private final Framebuffer ids;
    private final DebugLines lines;
    private final Rectangles hud;
    private final Labels labels;
    private final Vector2f pointer = new Vector2f();
    private final Vector4i pixel = new Vector4i();
    private final Vector3f direction = new Vector3f();
    private final Vector3f center = new Vector3f();
    private boolean wandering = true;

    public Picking(Gpu gpu) {
        gpu.multisample(4);
        ids = Framebuffer.describe("IDs")
                .color(ColorFormat.R32UI)
                .depthStencil()
                .build(gpu);
        numbered = IdBindings.load(gpu, RenderState.OPAQUE);
        lit = RingBindings.load(gpu, RenderState.OPAQUE);
        backdrop = new BackdropBindings(Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT));
        backdrop.setMiddle(0.2f, 0.25f, 0.4f);
        backdrop.setCorners(0.06f, 0.07f, 0.15f);
        ring = Mesh.upload(gpu, Shapes.torus(0.72f * RADIUS, 0.28f * RADIUS, 48));
        SeededRandom random = new SeededRandom(3);
        for (int id = 1; id < models.length; id++) {
            int row = (id - 1) / COLUMNS;
            models[id] = new Matrix4f()
                    .translation(2.15f * ((id - 1) % COLUMNS - 2), 2 * (1 - row), random.nextFloat(-1.2f, 1.2f))
                    .rotateY(random.nextFloat(-0.6f, 0.9f))
                    .rotateX(random.nextFloat(0.7f, 2));
        }
        lines = new DebugLines(gpu);
        hud = new Rectangles(gpu);
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        movePointer(frame);
        int byId = useIdBuffer ? pickById() : NOTHING;
        int byRay = useRay ? pickByRay(frame) : NOTHING;

        frame.backbuffer().begin(Clear.BLACK);
        backdrop.drawFullScreen();
        lit.setViewProjection(camera.viewProjection());
        lit.setEye(camera.position());
        for (int id = 1; id < models.length; id++) {
            if (id == byId) {
                lit.setPaint(1, 0.58f, 0.08f);
            } else {
                lit.setPaint(0.08f + 0.03f * id, 0.45f - 0.015f * id, 0.6f);
            }
            lit.setModel(models[id]);
            lit.pipeline().draw(ring.vertexInput());
        }
        if (byRay != NOTHING) {
            lines.sphere(models[byRay].getTranslation(center), RADIUS).draw(camera.viewProjection());
        }
        drawPointer(frame);
        labels.at(0, 1).color(1, 0.8f, 0.3f).text("ID buffer: ").number(byId).draw();
        labels.at(0, 0).text("Ray: ").number(byRay).draw();
    }

    /** The pointer wanders by itself, until a finger or the mouse takes over. */
    private void movePointer(Frame frame) {
        Input input = frame.input();
        if (input.touchCount() > 0 || !input.mouse().equals(0, 0)) {
            pointer.set(input.touchCount() > 0 ? input.touch(0) : input.mouse());
            wandering = false;
        } else if (wandering) {
            pointer.set(0.545f + 0.25f * Math.sin(0.4 * frame.time()), 0.5f + 0.25f * Math.sin(0.3 * frame.time()));
            pointer.mul(frame.width(), frame.height());
        }
    }

    private int pickById() {
        ids.begin(Clear.BLACK);
        numbered.setViewProjection(camera.viewProjection());
        for (int id = 1; id < models.length; id++) {
            numbered.setId(id);
            numbered.setModel(models[id]);
            numbered.pipeline().draw(ring.vertexInput());
        }
        return ids.readPixel(0, pointer, pixel).x;
    }

    private int pickByRay(Frame frame) {
        camera.rayThrough(frame, pointer, direction);
        int nearest = NOTHING;
        float least = Float.POSITIVE_INFINITY;
        for (int id = 1; id < models.length; id++) {
            float distance = distanceToSphere(camera.position(), direction, models[id].getTranslation(center));
            if (distance >= 0 && distance < least) {
                least = distance;
                nearest = id;
            }
        }
        return nearest;
    }

    /** How far a ray goes before it enters a ring's sphere. The result is negative if it never does. */
    private static float distanceToSphere(Vector3fc origin, Vector3fc direction, Vector3fc center) {
        // exercise: Return the distance along the ray to where it enters the sphere of radius RADIUS.
        // task: Return -1 if the ray misses it. The direction has length 1.
        // hint: The ray is nearest to the center after a = (center - origin) . direction.
        // hint: It misses the center by m, where m * m = center.distanceSquared(origin) - a * a.
        // hint: If m is at most RADIUS, the answer is a - sqrt(RADIUS * RADIUS - m * m).
        float along = center.dot(direction) - origin.dot(direction);
        float missSquared = center.distanceSquared(origin) - along * along;
        return missSquared > RADIUS * RADIUS ? -1 : along - (float) Math.sqrt(RADIUS * RADIUS - missSquared);
        // starter: return -1;
        // end exercise
    }

    /** The mouse counts pixels from the top, and rectangles count shares of the frame from the bottom. */
    private void drawPointer(Frame frame) {
        float x = pointer.x / frame.width();
        float y = 1 - pointer.y / frame.height();
        float half = 0.012f;
        if (Math.abs(x) < 2 && Math.abs(y) < 2) {
            hud.outline(x - half / frame.aspect(), y - half, 2 * half / frame.aspect(), 2 * half, 2);
        }
    }
}
