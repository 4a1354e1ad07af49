package easel.assets.compiler;

import easel.model.Morph;
import easel.model.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AINode;
import org.lwjgl.system.MemoryUtil;

/** Assimp's tree of nodes as a list, parents first, with each matrix taken apart so that it can be blended. */
final class NodeTree {
    private static final float SHEAR_TOLERANCE = 1e-4f;

    /**
     * A mesh, by Assimp's index, and the node that it hangs from.
     *
     * @param owner the file's node that has the mesh, which is another if {@code node} is an instance
     * @param assimpName Assimp's name for the owner
     * @param slot which of the owner's meshes it is
     */
    record Attachment(Node node, int mesh, Node owner, String assimpName, int slot) {}

    private record Pending(AINode node, @Nullable Node parent) {}

    final List<Node> nodes = new ArrayList<>();
    final List<Attachment> attachments = new ArrayList<>();
    private final Map<String, Node> byName = new HashMap<>();

    /**
     * Lists a tree.
     *
     * @param animated the nodes that clips move; their whole matrix is replaced, so they keep no shear
     * @param morphs gives the morph targets of a node's meshes
     * @param instances gives, by a node's name, where copies of its meshes stand in its place; each becomes a child
     */
    NodeTree(
            AINode root,
            Set<String> animated,
            Function<AINode, List<Morph>> morphs,
            Function<String, List<Matrix4f>> instances) {
        Deque<Pending> pending = new ArrayDeque<>(List.of(new Pending(root, null)));
        while (!pending.isEmpty()) {
            Pending next = pending.pop();
            String name = AssimpFiles.text(next.node.mName());
            Matrix4f matrix = matrix(next.node.mTransformation());
            Node node = takeApart(name, next.parent, matrix, !animated.contains(name), morphs.apply(next.node));
            nodes.add(node);
            byName.putIfAbsent(name, node);
            var meshes = next.node.mMeshes();
            List<Node> places = new ArrayList<>();
            for (Matrix4f instance : instances.apply(name)) {
                places.add(takeApart(name, node, instance, true, List.of()));
                nodes.add(places.get(places.size() - 1));
            }
            for (Node place : places.isEmpty() ? List.of(node) : places) {
                for (int i = 0; meshes != null && i < meshes.limit(); i++) {
                    attachments.add(new Attachment(place, meshes.get(i), node, name, i));
                }
            }
            List<AINode> children = AssimpImport.all(next.node.mChildren(), AINode::create);
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(new Pending(children.get(i), node));
            }
        }
    }

    /** The node that a bone or a channel means. */
    @Nullable
    Node find(String assimpName) {
        return byName.get(assimpName);
    }

    /** Assimp stores rows first, and JOML columns. */
    static Matrix4f matrix(AIMatrix4x4 rows) {
        float[] values = new float[16];
        MemoryUtil.memFloatBuffer(rows.address(), 16).get(values);
        Matrix4f matrix = new Matrix4f().set(values).transpose();
        if (!matrix.isFinite()) {
            throw new BadAsset("is damaged: one of its transforms is not made of numbers.");
        }
        return matrix;
    }

    private Node takeApart(String name, @Nullable Node parent, Matrix4f matrix, boolean keepShear, List<Morph> morphs) {
        Vector3f translation = matrix.getTranslation(new Vector3f());
        Vector3f scale = matrix.getScale(new Vector3f());
        Matrix3f axes = matrix.get3x3(new Matrix3f());
        if (axes.determinant() < 0) {
            // Any axis could take the sign. The one that points most backward is the one that a clip's keys negate.
            int axis = axes.m00 / scale.x <= Math.min(axes.m11 / scale.y, axes.m22 / scale.z)
                    ? 0
                    : axes.m11 / scale.y <= axes.m22 / scale.z ? 1 : 2;
            scale.setComponent(axis, -scale.get(axis));
        }
        Quaternionf rotation = new Quaternionf();
        Matrix4f shear = null;
        Matrix3f turn = new Matrix3f(axes).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
        if (turn.isFinite()) {
            rotation.setFromNormalized(turn).normalize();
        }
        boolean exact = turn.isFinite() && turn.equals(new Matrix3f().set(rotation), SHEAR_TOLERANCE);
        if (keepShear && !exact) {
            rotation.identity();
            scale.set(1);
            shear = new Matrix4f(axes);
        }
        int end = name.indexOf(GltfFile.NAME_END);
        return new Node(
                nodes.size(),
                end < 0 ? name : name.substring(0, end),
                parent,
                translation,
                rotation,
                scale,
                shear,
                morphs);
    }
}
