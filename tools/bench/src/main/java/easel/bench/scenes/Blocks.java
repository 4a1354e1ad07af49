package easel.bench.scenes;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.UniformBuffer;
import easel.mesh.Mesh;
import org.joml.Matrix4f;

/** One draw for each cube, with its matrix and color written into a uniform block by name. */
final class Blocks implements Scene {
    private final Field field;
    private final Matrix4f model = new Matrix4f();
    private final Pipeline pipeline;
    private final UniformBuffer thing;
    private final Mesh mesh;

    Blocks(Gpu gpu, Field field) {
        this.field = field;
        pipeline = Pipeline.load(gpu, "block.vert", "shade.frag", RenderState.OPAQUE);
        thing = UniformBuffer.create(gpu, pipeline.blockLayout("Thing"));
        pipeline.setBlock("Thing", thing);
        mesh = Mesh.upload(gpu, field.meshes[0]);
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.BLACK);
        pipeline.setMat4("viewProjection", field.viewProjection);
        for (Field.Cube cube : field.cubes) {
            thing.setMat4("model", model.translation(cube.position()).rotateY(cube.angle()));
            thing.setVec4("tint", cube.tint());
            pipeline.draw(mesh.vertexInput());
        }
    }
}
