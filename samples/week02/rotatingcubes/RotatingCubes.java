package week02.rotatingcubes;

import easel.Clear;
import easel.ColorSpace;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;

/**
 * Textured cubes in orbit: model, view and projection matrices, and the depth test. There is only one cube on the GPU.
 * A model matrix puts it somewhere new for each draw, the camera's two matrices take it from there to the screen, and
 * the depth test keeps the nearest surface at each pixel, whatever the order of the draws. Drag to look around, and
 * scroll or pinch to come closer.
 */
public final class RotatingCubes implements Scene {
    private static final RenderState NO_DEPTH_TEST = RenderState.OPAQUE.withDepthTest(null);

    @Tweak(min = 0, max = 4)
    private float speed = 1;

    @Tweak(min = 0, max = 40)
    private int moons = 12;

    @Tweak(min = 10, max = 120)
    private float fieldOfView = 35;

    @Tweak
    private boolean depthTest = true;

    private final Pipeline backdrop;
    private final Pipeline pipeline;
    private final Mesh cube;
    private final OrbitCamera camera = new OrbitCamera()
            .target(0, -0.45f, 0)
            .distance(9.5f)
            .anglesDegrees(0, 25)
            .keepWidth(1.5f);
    private final Matrix4f model = new Matrix4f();

    public RotatingCubes(Gpu gpu) {
        gpu.multisample(4);
        backdrop = Pipeline.load(gpu, "fullscreen.vert", "backdrop.frag", RenderState.FLAT);
        backdrop.setVec3("middle", 0.16f, 0.42f, 0.50f);
        backdrop.setVec3("corners", 0.04f, 0.07f, 0.16f);
        pipeline = Pipeline.load(gpu, "cube.vert", "cube.frag", RenderState.OPAQUE);
        pipeline.setTexture("albedo", Texture.load(gpu, "crate.png", ColorSpace.SRGB));
        cube = Mesh.upload(gpu, Shapes.cube());
    }

    @Override
    public void draw(Frame frame) {
        float time = speed * frame.time();
        camera.fieldOfViewDegrees(fieldOfView).update(frame);
        frame.backbuffer().begin(Clear.BLACK);
        backdrop.drawFullScreen();

        pipeline.setState(depthTest ? RenderState.OPAQUE : NO_DEPTH_TEST);
        pipeline.setMat4("view", camera.view());
        pipeline.setMat4("projection", camera.projection());
        pipeline.setMat4(
                "model", model.rotationXYZ(0.05f, 0.55f + 0.3f * time, 0.1f).scale(2));
        pipeline.draw(cube);

        for (int i = 0; i < moons; i++) {
            // exercise: Set model for moon i, so that these five things happen to the cube, in this order.
            // task: 1. Scale it by 0.8 if i is even, and by 0.6 if i is odd.
            // task: 2. Tumble it with rotateXYZ(i + 0.7 * time, 2 * i + 0.4 * time, 0).
            // task: 3. Move it 3.6 along x.
            // task: 4. Rotate it about y by 2 * PI * i / moons - 0.15 * time radians.
            // task: 5. Rotate it about z by 0.2 radians.
            // hint: The last call of a chain acts on the cube first, so write the steps from 5 to 1.
            // hint: Start with rotationZ, which replaces the matrix. rotateZ would add to the last moon's matrix.
            // hint: The chain is rotationZ, rotateY, translate, rotateXYZ, scale. JOML takes floats, such as 0.2f.
            // A vertex meets these steps from the last to the first.
            model.rotationZ(0.2f) // 5. Tilt the whole ring.
                    .rotateY((float) (2 * Math.PI * i / moons) - 0.15f * time) // 4. Swing around the middle.
                    .translate(3.6f, 0, 0) // 3. Move out to the ring.
                    .rotateXYZ(i + 0.7f * time, 2 * i + 0.4f * time, 0) // 2. Tumble on the spot.
                    .scale(i % 2 == 0 ? 0.8f : 0.6f); // 1. Shrink.
            // starter: model.translation(3.6f, 0, 0);
            // end exercise
            pipeline.setMat4("model", model);
            pipeline.draw(cube);
        }
    }
}
