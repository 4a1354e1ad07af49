package week11.gpuparticles;

import easel.Attribute;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.Scene;
import easel.Shader;
import easel.Tweak;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.camera.OrbitCamera;

/**
 * Fountains of sparks whose every move is computed on the GPU. A vertex shader reads each spark's position and
 * velocity, moves it on by one step, and transform feedback writes the result into a second buffer instead of drawing
 * it. The two buffers then change places. The sparks never pass through Java. Since each remembers its state, it can
 * bounce, and can answer a change of {@code wind} in mid-flight.
 */
public final class GpuParticles implements Scene {
    private static final int SPARKS = 15_000;
    private static final int FLOATS_PER_SPARK = 7;
    private static final float LIFETIME = 2.5f;
    private static final float STEP = (float) Frame.STEP;

    @Tweak(min = 0, max = 20)
    private float gravity = 9.8f;

    @Tweak(min = 0, max = 3)
    private float drag = 0.5f;

    @Tweak(min = -10, max = 10)
    private float wind;

    @Tweak(min = 0, max = 1)
    private float bounce = 0.45f;

    private final OrbitCamera camera = new OrbitCamera()
            .fieldOfViewDegrees(36)
            .target(0, 1.7f, 0)
            .distance(12.5f)
            .anglesDegrees(0, 11)
            .keepWidth(1)
            .stayAbove(0.2f);
    private final StepBindings step;
    private final VertexBuffer[] buffers = new VertexBuffer[2];
    private final VertexInput[] inputs = new VertexInput[2];
    private final VertexInput[] quads = new VertexInput[2];
    private final Night night;
    private int current;
    private int steps;

    public GpuParticles(Gpu gpu) {
        // The outputs to capture are named before the program is linked. They are written in this order.
        step = new StepBindings(Pipeline.capturing(
                gpu,
                Shader.load(gpu, "step.vert"),
                Shader.load(gpu, "step.frag"),
                "newPosition",
                "newVelocity",
                "newAge"));
        step.setLifetime(LIFETIME);
        step.setSeconds(STEP);

        // The sparks start at all ages, so that they are reborn in an even stream.
        float[] state = new float[FLOATS_PER_SPARK * SPARKS];
        for (int i = 0; i < SPARKS; i++) {
            state[FLOATS_PER_SPARK * i + 6] = LIFETIME * (i + 0.5f) / SPARKS;
        }
        Attribute[] layout = {
            Attribute.vec3(StepBindings.POSITION_LOCATION),
            Attribute.vec3(StepBindings.VELOCITY_LOCATION),
            Attribute.floats(StepBindings.AGE_LOCATION, 1)
        };
        // A spark is a vertex when it is moved, and an instance when it is drawn.
        for (int i = 0; i < 2; i++) {
            buffers[i] = VertexBuffer.of(gpu, state);
            inputs[i] = VertexInput.create(gpu).perVertex(buffers[i], layout).primitive(Primitive.POINTS);
            quads[i] = Night.quads(gpu).perInstance(buffers[i], layout);
        }
        night = new Night(gpu, LIFETIME);

        // One lifetime passes before the first frame, so that the fountains are already playing.
        while (steps * STEP < LIFETIME + STEP / 2) {
            advance();
        }
    }

    @Override
    public void update(Frame frame) {
        advance();
    }

    private void advance() {
        step.setGravity(gravity);
        step.setDrag(drag);
        step.setWind(wind, 0, 0);
        step.setBounce(bounce);
        step.setStepNumber(steps++);
        // A buffer cannot be read and written by one draw.
        step.pipeline().capture(inputs[current], buffers[1 - current]);
        current = 1 - current;
    }

    @Override
    public void draw(Frame frame) {
        camera.update(frame);
        night.draw(frame, camera, quads[current], SPARKS);
    }
}
