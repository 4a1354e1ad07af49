package week06.frustumculling;

import easel.ColorFormat;
import easel.Frame;
import easel.Framebuffer;
import easel.Gpu;
import easel.Scene;
import easel.Tweak;
import easel.camera.Camera;
import easel.camera.OrbitCamera;
import easel.lines.DebugLines;
import easel.text.Inset;
import easel.text.Labels;
import org.joml.Vector3f;

/**
 * What the camera cannot see is never sent to the GPU. A player's camera turns in the middle of a town, and a second
 * camera watches from above. Before each draw, a sphere around the building is tested against the six planes of the
 * player's frustum. Those that fail are left out, and shown here as stumps. The small picture is what the player
 * sees: turn {@code culling} off, and it stays the same while the count of draws jumps.
 */
public final class FrustumCulling implements Scene {
    @Tweak
    private boolean culling = true;

    @Tweak
    private boolean fromAbove = true;

    @Tweak
    private boolean showCounts = true;

    @Tweak(min = 15, max = 100)
    private float fieldOfView = 40;

    @Tweak(min = 5, max = 60)
    private float farPlane = 27;

    private final Camera player = new Camera();
    private final OrbitCamera observer = new OrbitCamera()
            .fieldOfViewDegrees(32)
            .planes(1, 400)
            .target(13, 3.2f, -14)
            .distance(60)
            .anglesDegrees(20, 36)
            .keepWidth(1)
            .stayAbove(2);
    private final Frustum frustum = new Frustum();
    private final Town town;
    private final DebugLines lines;
    private final Framebuffer playerView;
    private final Inset inset;
    private final Labels labels;
    private final Vector3f eye = new Vector3f(0, 4, 0);
    private final Vector3f ahead = new Vector3f();

    public FrustumCulling(Gpu gpu) {
        gpu.multisample(4);
        town = new Town(gpu);
        lines = new DebugLines(gpu);
        playerView = Framebuffer.describe("player's view")
                .windowScale(0.36f)
                .color(ColorFormat.RGBA8)
                .depthStencil()
                .samples(4)
                .build(gpu);
        inset = new Inset(gpu, playerView.colorTexture(0));
        labels = new Labels(gpu);
    }

    @Override
    public void draw(Frame frame) {
        ahead.set(0, -0.1f, -1).rotateY(0.2f * frame.time() - 0.45f).add(eye);
        player.fieldOfViewDegrees(fieldOfView)
                .planes(0.5f, farPlane)
                .lookAt(eye, ahead)
                .update(frame);
        frustum.set(player.viewProjection());

        town.begin(fromAbove ? playerView : frame.backbuffer(), player);
        int drawn = 0;
        for (Town.Building building : town.buildings()) {
            if (isWorthDrawing(building)) {
                town.draw(building);
                drawn++;
            }
        }
        if (fromAbove) {
            drawFromAbove(frame);
        }
        if (showCounts) {
            labels.at(0, 1)
                    .text("Drawn: ")
                    .number(drawn)
                    .text("   Culled: ")
                    .number(town.buildings().length - drawn)
                    .draw();
        }
    }

    private boolean isWorthDrawing(Town.Building building) {
        return !culling || frustum.mayContain(building.middle(), building.radius());
    }

    private void drawFromAbove(Frame frame) {
        observer.update(frame);
        town.begin(frame.backbuffer(), observer);
        for (Town.Building building : town.buildings()) {
            if (isWorthDrawing(building)) {
                town.draw(building);
            } else {
                town.drawStump(building);
            }
        }
        lines.color(1, 0.92f, 0.7f, 0.9f).width(2).faces(0.06f).frustum(player.viewProjection());
        lines.draw(observer.viewProjection());
        inset.draw(1, 0, 0.36f);
    }
}
