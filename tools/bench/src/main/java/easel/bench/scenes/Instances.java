package easel.bench.scenes;

import easel.Attribute;
import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.VertexBuffer;
import easel.VertexInput;

/** Many instances of a triangle, all written again in every frame. */
final class Instances implements Scene {
    private final Field field;
    private final Pipeline pipeline;
    private final VertexBuffer instances;
    private final VertexInput input;

    Instances(Gpu gpu, Field field) {
        this.field = field;
        pipeline = Pipeline.load(gpu, "instance.vert", "shade.frag", RenderState.OPAQUE);
        instances = VertexBuffer.ofFloats(gpu, field.instances.length);
        input = VertexInput.create(gpu)
                .perVertex(VertexBuffer.of(gpu, field.triangle), Attribute.vec3(0))
                .perInstance(instances, Attribute.vec4(4));
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.BLACK);
        instances.update(0, field.instances, field.instances.length);
        pipeline.setMat4("viewProjection", field.viewProjection);
        pipeline.drawInstanced(input, field.count);
    }
}
