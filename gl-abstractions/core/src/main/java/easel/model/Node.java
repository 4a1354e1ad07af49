package easel.model;

import java.util.Collections;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A named place in a model's tree: where meshes hang, a skeleton's joint, or a marker that an artist left. */
public final class Node {
    private final int index;
    private final String name;
    private final @Nullable Node parent;
    private final Vector3fc translation;
    private final Quaternionfc rotation;
    private final Vector3fc scale;
    private final @Nullable Matrix4fc shear;
    private final Matrix4fc transform;
    private final List<Morph> morphs;

    /**
     * A node at rest, placed relative to its parent.
     *
     * @param index its place in the model's list, where parents come before their children
     * @param shear applied before the rest, for the rare matrix that is not just a translation, rotation and scale
     */
    public Node(
            int index,
            String name,
            @Nullable Node parent,
            Vector3fc translation,
            Quaternionfc rotation,
            Vector3fc scale,
            @Nullable Matrix4fc shear) {
        this(index, name, parent, translation, rotation, scale, shear, Collections.emptyList());
    }

    /** The same, for a node whose meshes have morph targets. */
    public Node(
            int index,
            String name,
            @Nullable Node parent,
            Vector3fc translation,
            Quaternionfc rotation,
            Vector3fc scale,
            @Nullable Matrix4fc shear,
            List<Morph> morphs) {
        this.morphs = morphs;
        this.index = index;
        this.name = name;
        this.parent = parent;
        this.translation = translation;
        this.rotation = rotation;
        this.scale = scale;
        this.shear = shear;
        transform = place(parent == null ? null : parent.transform, translation, rotation, scale, new Matrix4f());
    }

    /** Its place in {@link ModelData#nodes()}. */
    public int index() {
        return index;
    }

    /** The name that the file gives it, which may be empty or shared with other nodes. */
    public String name() {
        return name;
    }

    /** The node that it moves with, or null for the root. */
    public @Nullable Node parent() {
        return parent;
    }

    /** Its position at rest, relative to its parent. */
    public Vector3fc translation() {
        return translation;
    }

    /** Its rotation at rest, relative to its parent. */
    public Quaternionfc rotation() {
        return rotation;
    }

    /** Its scale at rest, relative to its parent. */
    public Vector3fc scale() {
        return scale;
    }

    /** What translation, rotation and scale leave unsaid of its matrix; nearly always null. */
    public @Nullable Matrix4fc shear() {
        return shear;
    }

    /** The morph targets of its meshes, or none. Those of an instance are its parent's, and are listed there. */
    public List<Morph> morphs() {
        return morphs;
    }

    /** From this node's space to the model's, at rest: its own matrix with those of all its ancestors. */
    public Matrix4fc transform() {
        return transform;
    }

    /** Works out this node's matrix for some pose of it and its parent. */
    Matrix4f place(@Nullable Matrix4fc above, Vector3fc position, Quaternionfc turn, Vector3fc size, Matrix4f result) {
        result.translationRotateScale(position, turn, size);
        if (shear != null) {
            result.mul(shear);
        }
        return above == null ? result : above.mul(result, result);
    }

    @Override
    public String toString() {
        return name;
    }
}
