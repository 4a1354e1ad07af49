package easel.cli.viewer;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.camera.OrbitCamera;

/** An HDR panorama from the inside, with a mirror ball in it. */
final class EnvironmentView implements Scene {
    private static final float SPREAD = 0.65f;

    private final Pipeline pipeline;
    private final OrbitCamera camera = new OrbitCamera().anglesDegrees(0, 0);

    EnvironmentView(Gpu gpu, String name, float exposure) {
        pipeline = Pipeline.load(gpu, "fullscreen.vert", "environment.frag", RenderState.FLAT);
        pipeline.setTexture("environment", Texture.loadPanorama(gpu, name, ColorSpace.LINEAR));
        pipeline.setFloat("exposure", exposure);
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        frame.backbuffer().begin(Clear.DEPTH);
        pipeline.setMat4("view", camera.view());
        pipeline.setVec2("spread", SPREAD * frame.aspect(), SPREAD);
        pipeline.drawFullScreen();
    }
}
