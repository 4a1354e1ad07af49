package week03.blinnphong;

import easel.Gpu;
import easel.Pipeline;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** A ringed ball over a polished floor. The meshes are coarse on purpose, so that lighting their vertices shows. */
final class Sculpture {
    private final Mesh ball;
    private final Mesh ring;
    private final Mesh floor;
    private final Matrix4f model = new Matrix4f();
    private final Matrix3f normalMatrix = new Matrix3f();

    Sculpture(Gpu gpu) {
        ball = Mesh.upload(gpu, Shapes.sphere(1, 28));
        ring = Mesh.upload(gpu, Shapes.torus(1, 0.075f, 44));
        floor = Mesh.upload(gpu, Shapes.plane(30, 44));
    }

    void draw(Pipeline pipeline, float time, Vector3fc lamp) {
        pipeline.setVec3("glow", 0, 0, 0);
        pipeline.setVec3("paint", 0.008f, 0.016f, 0.04f);
        draw(pipeline, floor, model.identity());

        pipeline.setVec3("paint", 0.62f, 0.05f, 0.04f);
        draw(pipeline, ball, model.translation(0, 2.1f, 0).rotateY(0.25f * time).scale(0.9f));
        pipeline.setVec3("paint", 0.8f, 0.45f, 0.08f);
        model.translation(0, 2.1f, 0).rotateY(0.3f * time).rotateXYZ(0.15f, 0, 0.38f);
        draw(pipeline, ring, model.scale(1.27f));

        pipeline.setVec3("glow", 0.6f, 0.95f, 1);
        draw(pipeline, ball, model.translation(lamp).scale(0.13f));
    }

    private void draw(Pipeline pipeline, Mesh mesh, Matrix4f place) {
        pipeline.setMat4("model", place);
        pipeline.setMat3("normalMatrix", place.normal(normalMatrix));
        pipeline.draw(mesh);
    }
}
