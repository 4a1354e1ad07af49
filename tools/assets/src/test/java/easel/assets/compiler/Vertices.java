package easel.assets.compiler;

import easel.model.ModelData;
import easel.model.ModelMesh;
import easel.model.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Reads a compiled mesh's vertices back. */
final class Vertices {
    private Vertices() {}

    static float[] get(ModelMesh mesh, int location) {
        return mesh.attribute(location);
    }

    static Vector3f vector(float[] values, int index) {
        return new Vector3f(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
    }

    /** The first mesh's positions, as a skinning shader computes them. */
    static List<Vector3f> skinned(ModelData model, Pose pose) {
        ModelMesh mesh = model.meshes().get(0);
        List<Vector3f> result = new ArrayList<>();
        for (int vertex = 0; vertex < get(mesh, 0).length / 3; vertex++) {
            Vector3f sum = new Vector3f();
            for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                Matrix4f joint = new Matrix4f().set(pose.jointMatrices(), 16 * (int) get(mesh, 6)[i]);
                sum.fma(get(mesh, 7)[i], joint.transformPosition(vector(get(mesh, 0), vertex)));
            }
            result.add(sum);
        }
        return result;
    }
}
