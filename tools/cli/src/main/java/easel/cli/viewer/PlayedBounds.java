package easel.cli.viewer;

import easel.mesh.MeshData;
import easel.mesh.MorphTarget;
import easel.model.Bounds;
import easel.model.Clip;
import easel.model.ModelData;
import easel.model.Part;
import easel.model.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Finds where a model's parts go during a clip, by moving some of their vertices as the vertex shader does. */
final class PlayedBounds {
    private static final int MOMENTS = 16;

    /** A denser model has only every few vertices moved. Their neighbors are near, and the view has a margin. */
    private static final int MOST_VERTICES = 10_000;

    private final Vector3f morphed = new Vector3f();
    private final Vector3f moved = new Vector3f();
    private final Vector3f scratch = new Vector3f();
    private final Matrix4f joint = new Matrix4f();

    private PlayedBounds() {}

    /** A box for each part, which holds it throughout the clip. */
    static List<Bounds> of(ModelData model, Clip clip) {
        return new PlayedBounds().measure(model, clip);
    }

    private List<Bounds> measure(ModelData model, Clip clip) {
        int vertices = 0;
        List<Bounds> boxes = new ArrayList<>();
        for (Part part : model.parts()) {
            vertices += model.meshes().get(part.meshIndex()).vertexCount();
        }
        Pose pose = new Pose(model);
        for (int moment = 0; moment <= MOMENTS; moment++) {
            float[] joints =
                    pose.sample(clip, clip.duration() * moment / MOMENTS).jointMatrices();
            for (int i = 0; i < model.parts().size(); i++) {
                Bounds box = measure(model.parts().get(i), pose, joints, 1 + vertices / MOST_VERTICES);
                if (moment == 0) {
                    boxes.add(box);
                } else {
                    boxes.set(i, box.union(boxes.get(i)));
                }
            }
        }
        return boxes;
    }

    private Bounds measure(Part part, Pose pose, float[] joints, int step) {
        MeshData mesh = pose.model().meshes().get(part.meshIndex());
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        // A floor of four vertices needs them all, however dense the character on it is.
        int stride = Math.min(step, 1 + mesh.vertexCount() / 32);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex += stride) {
            morph(mesh, vertex, pose.morphWeights(part));
            if (part.skinned()) {
                moved.zero();
                for (int at = 4 * vertex; at < 4 * vertex + 4; at++) {
                    joint.set(joints, 16 * (int) mesh.joints()[at]);
                    moved.fma(mesh.weights()[at], joint.transformPosition(morphed, scratch));
                }
            } else {
                pose.transform(part).transformPosition(morphed, moved);
            }
            min.min(moved);
            max.max(moved);
        }
        return new Bounds(min, max);
    }

    private void morph(MeshData mesh, int vertex, float[] weights) {
        int at = 3 * vertex;
        morphed.set(mesh.positions()[at], mesh.positions()[at + 1], mesh.positions()[at + 2]);
        MorphTarget[] targets = mesh.morphTargets();
        for (int i = 0; i < targets.length; i++) {
            float[] offsets = targets[i].positionOffsets();
            morphed.fma(weights[i], scratch.set(offsets[at], offsets[at + 1], offsets[at + 2]));
        }
    }
}
