package easel.bench.scenes;

import easel.Clear;
import easel.Frame;
import easel.Gpu;
import easel.RenderState;
import easel.Scene;
import easel.Texture;
import easel.mesh.Mesh;
import org.joml.Matrix4f;

/** {@link Cubes}, through generated bindings. */
final class TypedCubes implements Scene {
    private final Field field;
    private final Matrix4f model = new Matrix4f();
    private final CubeBindings bindings;
    private final Texture texture;
    private final Mesh mesh;

    TypedCubes(Gpu gpu, Field field) {
        this.field = field;
        bindings = CubeBindings.load(gpu, RenderState.OPAQUE);
        texture = field.texture(gpu, 0);
        mesh = Mesh.upload(gpu, field.meshes[0]);
    }

    @Override
    public void draw(Frame frame) {
        frame.backbuffer().begin(Clear.color(0, 0, 0));
        bindings.setViewProjection(field.viewProjection);
        for (Field.Cube cube : field.cubes) {
            bindings.setAlbedo(texture);
            bindings.setModel(model.translation(cube.position()).rotateY(cube.angle()));
            bindings.setTint(cube.tint());
            bindings.pipeline().draw(mesh.vertexInput());
        }
    }
}
