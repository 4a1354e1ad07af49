package easel.assets.compiler;

import easel.mesh.MeshData;
import easel.model.ModelData;
import easel.model.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Reads a compiled mesh's vertices back. */
final class Vertices {
    private Vertices() {}

    static Vector3f vector(float[] values, int index) {
        return new Vector3f(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
    }

    /** What each corner has of an attribute, in the order of the indices. */
    static float[] byCorner(MeshData mesh, float[] values) {
        int width = values.length / mesh.vertexCount();
        float[] result = new float[width * mesh.indices().length];
        for (int i = 0; i < result.length; i++) {
            result[i] = values[width * mesh.indices()[i / width] + i % width];
        }
        return result;
    }

    /** The first mesh's positions, as a skinning shader computes them. */
    static List<Vector3f> skinned(ModelData model, Pose pose) {
        return skinned(model.meshes().get(0), pose);
    }

    static List<Vector3f> skinned(MeshData mesh, Pose pose) {
        List<Vector3f> result = new ArrayList<>();
        for (int vertex = 0; vertex < mesh.positions().length / 3; vertex++) {
            Vector3f sum = new Vector3f();
            for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                Matrix4f joint = new Matrix4f().set(pose.jointMatrices(), 16 * (int) mesh.joints()[i]);
                sum.fma(mesh.weights()[i], joint.transformPosition(vector(mesh.positions(), vertex)));
            }
            result.add(sum);
        }
        return result;
    }
}
