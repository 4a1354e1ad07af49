package week06.uniformbuffers;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.camera.OrbitCamera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.text.Align;
import easel.text.Labels;
import org.joml.Vector3f;

/**
 * Five shaders read one camera and one set of lamps from two shared buffers. A plain uniform belongs to one pipeline,
 * so the camera and the lamps would have to be set five times in each frame. A uniform block reads a buffer, which is
 * written once. Change a lamp's color, and every surface follows. Tick {@code showLayout} to see the byte at which the
 * std140 rules put each member.
 */
public final class UniformBuffers implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.06f, 0.055f, 0.13f);
    private static final int LAMPS = LightsBlock.LAMPS_LENGTH;
    private static final float RADIUS = 0.9f;

    @Tweak(color = true)
    private final Vector3f firstLamp = new Vector3f(1, 0.42f, 0.12f);

    @Tweak(color = true)
    private final Vector3f secondLamp = new Vector3f(0.1f, 0.55f, 1);

    @Tweak(color = true)
    private final Vector3f thirdLamp = new Vector3f(1, 0.2f, 0.55f);

    @Tweak(min = 0, max = LAMPS)
    private int lampCount = LAMPS;

    @Tweak
    private boolean showLayout;

    private final Vector3f[] colors = {firstLamp, secondLamp, thirdLamp};
    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(32)
            .target(0, 1.1f, 0)
            .distance(8.8f)
            .anglesDegrees(0, 16)
            .keepWidth(16f / 9)
            .stayAbove(0.2f);
    private final CameraBlock cameraBlock;
    private final LightsBlock lights;
    private final Pipeline[] looks;
    private final FloorBindings floor;
    private final BulbBindings bulb;
    private final Mesh ball;
    private final Mesh plane;
    private final Labels labels;
    private final String layout;

    public UniformBuffers(Gpu gpu) {
        gpu.multisample(4);
        GlossyBindings glossy = GlossyBindings.load(gpu, RenderState.OPAQUE);
        ToonBindings toon = ToonBindings.load(gpu, RenderState.OPAQUE);
        MarbleBindings marble = MarbleBindings.load(gpu, RenderState.OPAQUE);
        floor = FloorBindings.load(gpu, RenderState.OPAQUE);
        bulb = BulbBindings.load(gpu, RenderState.OPAQUE);
        looks = new Pipeline[] {glossy.pipeline(), marble.pipeline(), toon.pipeline()};

        cameraBlock = floor.createCamera(gpu);
        lights = floor.createLights(gpu);
        for (Pipeline pipeline : new Pipeline[] {looks[0], looks[1], looks[2], floor.pipeline(), bulb.pipeline()}) {
            pipeline.setBlock("Camera", cameraBlock.buffer());
            pipeline.setBlock("Lights", lights.buffer());
        }

        // What differs from one draw to the next stays a plain uniform.
        glossy.setPlace(-2.5f, RADIUS, 0, RADIUS);
        marble.setPlace(0, RADIUS, 0, RADIUS);
        toon.setPlace(2.5f, RADIUS, 0, RADIUS);
        floor.setPlace(0, 0, 0, 60);
        floor.setNight(0.06f, 0.055f, 0.13f);
        for (int i = 0; i < looks.length; i++) {
            floor.setBalls(i, 2.5f * (i - 1), RADIUS, 0, RADIUS);
        }
        ball = Mesh.upload(gpu, Shapes.sphere(1, 64));
        plane = Mesh.upload(gpu, Shapes.plane(1, 8));
        labels = new Labels(gpu);
        layout = lights.buffer().layout().toString();
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        cameraBlock.setViewProjection(camera.viewProjection());
        cameraBlock.setEye(camera.position());
        lights.setAmbient(0.05f, 0.05f, 0.12f);
        lights.setCount(lampCount);
        for (int i = 0; i < lampCount; i++) {
            float angle = 0.5f * frame.time() + 2.55f + i * 2 * (float) Math.PI / LAMPS;
            lights.getLamps(i).setPosition(3.3f * (float) Math.cos(angle), 2.5f, 2.6f * (float) Math.sin(angle));
            lights.getLamps(i).setPower(16);
            lights.getLamps(i).setColor(colors[i]);
        }

        frame.backbuffer().begin(BACKGROUND);
        // The first draw sends both buffers. No pipeline is told anything.
        for (Pipeline look : looks) {
            look.draw(ball);
        }
        floor.draw(plane);
        bulb.drawInstanced(ball, lampCount);
        if (showLayout) {
            labels.at(0, 1).align(Align.LEFT).text(layout).draw();
        }
    }
}
