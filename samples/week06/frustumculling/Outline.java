package week06.frustumculling;

import easel.Gpu;
import easel.RenderState;
import easel.camera.Camera;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix4f;

/** Shows one camera's frustum to another. In clip space, every frustum is the cube from -1 to 1. */
final class Outline {
    private final OutlineBindings shader;
    private final Mesh cube;
    private final Matrix4f clipToWorld = new Matrix4f();

    Outline(Gpu gpu) {
        shader = OutlineBindings.load(gpu, RenderState.TRANSPARENT);
        cube = Mesh.upload(gpu, Shapes.cube());
    }

    void draw(Camera shown, Camera viewer) {
        shader.setClipToWorld(shown.viewProjection().invert(clipToWorld));
        shader.setViewProjection(viewer.viewProjection());
        shader.draw(cube);
    }
}
