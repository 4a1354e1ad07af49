package week01.shaderuniforms;

import easel.Attribute;
import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.Primitive;
import easel.RenderState;
import easel.Scene;
import easel.Tweak;
import easel.VertexBuffer;
import easel.VertexInput;
import easel.input.Input;
import easel.input.Key;

/**
 * A dahlia from one petal, drawn 300 times with different uniforms. An attribute changes from vertex to vertex. A
 * uniform is set from Java, is the same for a whole draw, and keeps its value until it is set again. Here some are set
 * once, some for each frame, and some for each petal. The left and right arrow keys, or a drag, change the turn from one
 * petal to the next, and a very small change makes another flower.
 */
public final class ShaderUniforms implements Scene {
    private static final Clear BACKGROUND = Clear.color(0.07f, 0.08f, 0.14f);
    private static final int OUTLINE_STEPS = 12;

    @Tweak(min = 1, max = 600)
    private int petals = 300;
    /** In radians. It starts as the golden angle, with which no petal lies right behind another. */
    @Tweak(min = 2.2f, max = 2.6f)
    private float turn = (float) (Math.PI * (3 - Math.sqrt(5)));

    private final Pipeline pipeline;
    private final VertexInput petal;

    public ShaderUniforms(Gpu gpu) {
        gpu.multisample(4);
        petal = VertexInput.create(gpu)
                .perVertex(VertexBuffer.of(gpu, ladder()), Attribute.vec2(0))
                .primitive(Primitive.TRIANGLE_STRIP);
        pipeline = Pipeline.load(gpu, "petal.vert", "petal.frag", RenderState.FLAT);
        pipeline.setVec3("rootColor", 0.20f, 0.03f, 0.24f); // Once.
    }

    @Override
    public void draw(Frame frame) {
        Input input = frame.input();
        float drag = input.touchCount() > 0
                ? input.touchMovement(0).x()
                : input.mouseDrag().x();
        turn += 0.02f * frame.deltaTime() * input.axis(Key.RIGHT, Key.LEFT) + 0.2f * drag / frame.width();

        frame.backbuffer().begin(BACKGROUND);
        pipeline.setFloat("aspect", frame.aspect()); // For each frame.
        pipeline.setFloat("time", frame.time());
        for (int i = petals; i > 0; i--) { // From the outside in, since each draw covers those before it.
            float age = (float) i / petals;
            pipeline.setFloat("angle", i * turn); // For each petal.
            pipeline.setFloat("age", age);
            pipeline.setVec3(
                    "tipColor", 1 - 0.5f * age * age, 0.9f - 0.68f * (float) Math.sqrt(age), 0.35f + 0.4f * age);
            pipeline.draw(petal);
        }
    }

    /** Pairs of points, from the root (x is 0) to the tip (1), on one edge (y is 1) and the other (-1). */
    private static float[] ladder() {
        float[] points = new float[4 * (OUTLINE_STEPS + 1)];
        for (int step = 0; step <= OUTLINE_STEPS; step++) {
            points[4 * step] = (float) step / OUTLINE_STEPS;
            points[4 * step + 1] = 1;
            points[4 * step + 2] = (float) step / OUTLINE_STEPS;
            points[4 * step + 3] = -1;
        }
        return points;
    }
}
