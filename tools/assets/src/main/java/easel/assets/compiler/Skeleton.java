package easel.assets.compiler;

import easel.assets.compiler.Geometry.Attribute;
import easel.model.Joint;
import easel.model.Node;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVertexWeight;
import org.lwjgl.system.MemoryUtil;

/** Gathers the bones of all a model's meshes in one list of joints, so that one upload a frame skins them all. */
final class Skeleton {
    private static final int INFLUENCES = 4;

    final List<Joint> joints = new ArrayList<>();
    private final List<Matrix4fc> restMatrices = new ArrayList<>();
    private final Map<Joint, Integer> indices = new HashMap<>();
    private final NodeTree tree;
    private final Report report;

    Skeleton(NodeTree tree, Report report) {
        this.tree = tree;
        this.report = report;
    }

    /** Gives each vertex its four strongest joints, with weights that sum to 1. One with none follows {@code holder}. */
    void bind(AIMesh mesh, Node holder, Geometry geometry) {
        FloatBuffer chosen = geometry.add(Attribute.JOINTS);
        FloatBuffer weights = geometry.add(Attribute.WEIGHTS);
        boolean crowded = false;
        for (AIBone bone : AssimpImport.all(mesh.mBones(), AIBone::create)) {
            Node node = tree.find(AssimpFiles.text(bone.mName()));
            if (node == null) {
                report.dropped("joints that are not in the scene");
                continue;
            }
            int joint = indexOf(new Joint(node, NodeTree.matrix(bone.mOffsetMatrix())));
            long influences = MemoryUtil.memGetAddress(bone.address() + AIBone.MWEIGHTS);
            for (int i = 0; influences != MemoryUtil.NULL && i < bone.mNumWeights(); i++) {
                int vertex = AIVertexWeight.nmVertexId(influences + (long) i * AIVertexWeight.SIZEOF);
                float weight = AIVertexWeight.nmWeight(influences + (long) i * AIVertexWeight.SIZEOF);
                if (vertex >= 0 && vertex < geometry.vertexCount() && weight > 0 && Float.isFinite(weight)) {
                    crowded |= weights.get(INFLUENCES * vertex + INFLUENCES - 1) > 0;
                    insert(chosen, weights, INFLUENCES * vertex, joint, weight);
                }
            }
        }
        if (crowded) {
            report.dropped("each vertex's joints past its four strongest");
        }
        for (int at = 0; at < weights.limit(); at += INFLUENCES) {
            if (weights.get(at) == 0) {
                insert(chosen, weights, at, indexOf(new Joint(holder, new Matrix4f())), 1);
            }
            float sum = weights.get(at) + weights.get(at + 1) + weights.get(at + 2) + weights.get(at + 3);
            for (int i = at; i < at + INFLUENCES; i++) {
                weights.put(i, weights.get(i) / sum);
            }
        }
    }

    /** Where the first vertex's strongest joint puts a mesh at rest. If it rests as it was bound, all joints agree. */
    Matrix4fc restTransform(Geometry geometry) {
        return restMatrices.get((int) geometry.get(Attribute.JOINTS).get(0));
    }

    /** Skins one vertex's position, in place, for the model at rest. */
    void skin(Geometry geometry, int vertex, Vector3f position, Vector3f scratch) {
        float x = position.x;
        float y = position.y;
        float z = position.z;
        position.zero();
        for (int at = INFLUENCES * vertex; at < INFLUENCES * (vertex + 1); at++) {
            Matrix4fc matrix =
                    restMatrices.get((int) geometry.get(Attribute.JOINTS).get(at));
            position.fma(geometry.get(Attribute.WEIGHTS).get(at), matrix.transformPosition(x, y, z, scratch));
        }
    }

    private int indexOf(Joint joint) {
        return indices.computeIfAbsent(joint, added -> {
            joints.add(added);
            restMatrices.add(added.node().transform().mul(added.inverseBind(), new Matrix4f()));
            return joints.size() - 1;
        });
    }

    /** Keeps a vertex's influences in falling order; the weakest drops off the end. */
    private static void insert(FloatBuffer chosen, FloatBuffer weights, int first, int joint, float weight) {
        for (int at = first + INFLUENCES - 1; at >= first && weights.get(at) < weight; at--) {
            if (at < first + INFLUENCES - 1) {
                weights.put(at + 1, weights.get(at));
                chosen.put(at + 1, chosen.get(at));
            }
            weights.put(at, weight);
            chosen.put(at, joint);
        }
    }
}
