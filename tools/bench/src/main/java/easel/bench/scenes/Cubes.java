package easel.bench.scenes;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.Pipeline;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.mesh.Mesh;
import org.joml.Matrix4f;

/** One draw for each cube, as a student writes it: the camera is set once, and all else for each cube, by name. */
final class Cubes implements Scene {
    private final Field field;
    private final Matrix4f model = new Matrix4f();
    private final Pipeline[] pipelines;
    private final Texture[] textures;
    private final Mesh[] meshes;

    Cubes(Gpu gpu, Field field) {
        this.field = field;
        pipelines = new Pipeline[field.pipelines];
        for (int i = 0; i < pipelines.length; i++) {
            pipelines[i] = Pipeline.load(gpu, "cube.vert", "cube.frag", RenderState.OPAQUE);
        }
        textures = new Texture[field.textures.length];
        for (int i = 0; i < textures.length; i++) {
            textures[i] = field.texture(gpu, i);
        }
        meshes = new Mesh[field.meshes.length];
        for (int i = 0; i < meshes.length; i++) {
            meshes[i] = Mesh.upload(gpu, field.meshes[i]);
        }
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.BLACK);
        for (Pipeline pipeline : pipelines) {
            pipeline.setMat4("viewProjection", field.viewProjection);
        }
        for (Field.Cube cube : field.cubes) {
            Pipeline pipeline = pipelines[cube.pipeline()];
            pipeline.setTexture("albedo", textures[cube.texture()]);
            pipeline.setMat4("model", model.translation(cube.position()).rotateY(cube.angle()));
            pipeline.setVec4("tint", cube.tint());
            pipeline.draw(meshes[cube.mesh()].vertexInput());
        }
    }
}
