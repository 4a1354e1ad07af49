package week04.skinning;

import easel.Cull;
import easel.Gpu;
import easel.RenderState;
import easel.mesh.Mesh;
import easel.mesh.Shapes;
import easel.model.Joint;
import easel.model.Node;
import easel.model.Pose;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Draws a pose over the picture: a ball for each joint, and a bone from each to its parent. */
final class Skeleton {
    private final BoneBindings bone;
    private final Mesh ball;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Matrix4f matrix = new Matrix4f();

    Skeleton(Gpu gpu) {
        bone = BoneBindings.load(gpu, RenderState.FLAT.withCull(Cull.BACK));
        ball = Mesh.upload(gpu, Shapes.sphere(1, 12));
    }

    void draw(Pose pose, Matrix4fc modelToClip) {
        List<Joint> joints = pose.model().joints();
        for (int i = 0; i < joints.size(); i++) {
            Node node = joints.get(i).node();
            Node parent = node.parent();
            pose.transform(node).getTranslation(to);
            if (parent != null && parent.parent() != null) {
                pose.transform(parent).getTranslation(from).sub(to).mul(0.5f);
                modelToClip.translate(to, matrix).translate(from).rotateTowards(from.x, from.y, from.z, 0.6f, 0, 0.8f);
                drawBall(matrix.scale(0.014f, 0.014f, from.length()));
            }
            drawBall(modelToClip.translate(to, matrix).scale(0.028f));
        }
    }

    private void drawBall(Matrix4fc ballToClip) {
        bone.setBallToClip(ballToClip);
        bone.draw(ball);
    }
}
