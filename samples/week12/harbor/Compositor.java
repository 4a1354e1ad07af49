package week12.harbor;

import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Tweak;
import easel.camera.Camera;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Adds what needs the land's depth: outlines above the waterline, and the sea below it. */
final class Compositor {
    @Tweak(min = 0, max = 1)
    private float ink = 0.85f;

    @Tweak(min = 0, max = 3)
    private float waves = 1;

    @Tweak(color = true)
    private final Vector3f deepWater = new Vector3f(0.005f, 0.2f, 0.36f);

    private final ComposeBindings compose;
    private final Matrix4f clipToWorld = new Matrix4f();

    Compositor(Gpu gpu, View view) {
        compose = ComposeBindings.load(gpu, RenderState.FLAT);
        compose.setWorld(view.block);
        compose.setShadowMap(view.shadowMap().depthTexture());
    }

    void draw(Frame frame, Targets targets, Camera camera) {
        targets.composed.begin(Targets.BLACK);
        compose.setLand(targets.land.colorTexture(0));
        compose.setLandDepth(targets.land.depthTexture());
        compose.setReflection(targets.reflection.colorTexture(0));
        compose.setClipToWorld(camera.projection().invertPerspectiveView(camera.view(), clipToWorld));
        compose.setTime(frame.time());
        compose.setInk(ink);
        compose.setWaves(waves);
        compose.setDeepWater(deepWater);
        compose.drawFullScreen();
    }
}
