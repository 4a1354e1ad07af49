package easel.model;

import easel.gl.Rule;
import easel.gl.Spelling;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where each node of a model stands at one moment, and how much of each morph target applies. Every character on screen
 * has its own, and they share the model. Nothing here allocates after construction.
 *
 * <pre>{@code
 * pose.sample(idle, frame.time()).blend(walk, frame.time(), speed);
 * joints.update(pose);
 * }</pre>
 */
public final class Pose {
    private final Matrix4fc identity = new Matrix4f();
    private final ModelData model;
    private final Local[] locals;
    private final Local[] blendTarget;
    private final Matrix4f[] transforms;
    private final float[] jointMatrices;
    private final Quaternionf scratchRotation = new Quaternionf();
    private final Matrix4f scratchMatrix = new Matrix4f();
    private boolean transformsAreStale;

    /** The model at rest. */
    public Pose(ModelData model) {
        this.model = model;
        int count = model.nodes().size();
        locals = new Local[count];
        blendTarget = new Local[count];
        transforms = new Matrix4f[count];
        for (int i = 0; i < count; i++) {
            locals[i] = new Local(model.nodes().get(i));
            blendTarget[i] = new Local(model.nodes().get(i));
            transforms[i] = new Matrix4f();
        }
        jointMatrices = new float[16 * model.joints().size()];
        reset();
    }

    /** The model that it poses. */
    public ModelData model() {
        return model;
    }

    /** Puts every node back at rest. */
    public Pose reset() {
        rest(locals);
        return changed();
    }

    /**
     * Becomes a clip's pose at some time. The clip loops; to play it once, pass {@code Math.min(seconds,
     * clip.duration())}.
     */
    public Pose sample(Clip clip, float seconds) {
        play(clip, seconds, locals);
        return changed();
    }

    /** Moves toward a clip's pose at some time: not at all for a weight of 0, and all the way for 1. */
    public Pose blend(Clip clip, float seconds, float weight) {
        play(clip, seconds, blendTarget);
        for (int i = 0; i < locals.length; i++) {
            locals[i].translation.lerp(blendTarget[i].translation, weight);
            locals[i].rotation.slerp(blendTarget[i].rotation, weight).normalize();
            locals[i].scale.lerp(blendTarget[i].scale, weight);
            float[] morphWeights = locals[i].morphWeights;
            for (int morph = 0; morph < morphWeights.length; morph++) {
                morphWeights[morph] += weight * (blendTarget[i].morphWeights[morph] - morphWeights[morph]);
            }
        }
        return changed();
    }

    /** Moves one node by hand, relative to its parent. */
    public Pose setTranslation(Node node, Vector3fc translation) {
        locals[indexOf(node)].translation.set(translation);
        return changed();
    }

    /** Turns one node by hand, relative to its parent. */
    public Pose setRotation(Node node, Quaternionfc rotation) {
        locals[indexOf(node)].rotation.set(rotation);
        return changed();
    }

    /** Scales one node by hand, relative to its parent. */
    public Pose setScale(Node node, Vector3fc scale) {
        locals[indexOf(node)].scale.set(scale);
        return changed();
    }

    /** Sets by hand how much of a morph target applies, on every node that has a target of this name. */
    public Pose setMorphWeight(String name, float weight) {
        boolean found = false;
        for (int i = 0; i < locals.length; i++) {
            List<Morph> morphs = model.nodes().get(i).morphs();
            for (int morph = 0; morph < morphs.size(); morph++) {
                if (morphs.get(morph).name().equals(name)) {
                    locals[i].morphWeights[morph] = weight;
                    found = true;
                }
            }
        }
        if (!found) {
            throw Rule.MODEL_NAME.broken("model \"" + model.name() + "\" has no morph target \"" + name + "\". "
                    + Spelling.suggest(name, model.morphNames()));
        }
        return this;
    }

    /** The weight of each of a part's morph targets. The array is the pose's own, so writing to it changes the pose. */
    public float[] morphWeights(Part part) {
        Node node = part.node();
        Node parent = node.parent();
        boolean instance =
                node.morphs().isEmpty() && model.meshes().get(part.meshIndex()).morphTargets().length > 0;
        return locals[indexOf(instance && parent != null ? parent : node)].morphWeights;
    }

    /** From a node's space to the model's. The matrix is the pose's own, and is good until the pose changes. */
    public Matrix4fc transform(Node node) {
        if (transformsAreStale) {
            placeNodes();
        }
        return transforms[indexOf(node)];
    }

    /** From a part's vertices, after any skinning, to the model's space. Skinning already leads there. */
    public Matrix4fc transform(Part part) {
        return part.skinned() ? identity : transform(part.node());
    }

    /**
     * For each joint, the matrix that takes a skinned vertex to the model's space: 16 floats, column by column. The
     * array is the pose's own, and is filled again by each call.
     */
    public float[] jointMatrices() {
        List<Joint> joints = model.joints();
        for (int i = 0; i < joints.size(); i++) {
            Joint joint = joints.get(i);
            transform(joint.node()).mul(joint.inverseBind(), scratchMatrix).get(jointMatrices, 16 * i);
        }
        return jointMatrices;
    }

    private Pose changed() {
        transformsAreStale = true;
        return this;
    }

    private void rest(Local[] result) {
        for (int i = 0; i < result.length; i++) {
            Node node = model.nodes().get(i);
            result[i].translation.set(node.translation());
            result[i].rotation.set(node.rotation());
            result[i].scale.set(node.scale());
            for (int morph = 0; morph < result[i].morphWeights.length; morph++) {
                result[i].morphWeights[morph] = node.morphs().get(morph).weight();
            }
        }
    }

    private void play(Clip clip, float seconds, Local[] result) {
        rest(result);
        float time = clip.loop(seconds);
        for (int i = 0; i < clip.tracks().size(); i++) {
            Track track = clip.tracks().get(i);
            Local local = result[indexOf(track.node())];
            if (track.property() == Track.Property.ROTATION) {
                track.sample(time, scratchRotation, local.rotation);
            } else if (track.property() == Track.Property.MORPH_WEIGHT) {
                local.morphWeights[track.morph()] = track.sample(time);
            } else {
                track.sample(time, track.property() == Track.Property.SCALE ? local.scale : local.translation);
            }
        }
    }

    /** One pass is enough, since parents come before their children. */
    private void placeNodes() {
        for (int i = 0; i < locals.length; i++) {
            Node node = model.nodes().get(i);
            Node parent = node.parent();
            Matrix4fc above = parent == null ? null : transforms[parent.index()];
            node.place(above, locals[i].translation, locals[i].rotation, locals[i].scale, transforms[i]);
        }
        transformsAreStale = false;
    }

    private int indexOf(Node node) {
        if (!model.owns(node)) {
            throw Rule.MODEL_MISMATCH.broken("a pose of \"" + model.name() + "\" was given node \"" + node.name()
                    + "\" of another model, or a clip that moves it.");
        }
        return node.index();
    }

    /** One node's place relative to its parent, kept in three pieces because matrices do not blend. */
    private static final class Local {
        final Vector3f translation = new Vector3f();
        final Quaternionf rotation = new Quaternionf();
        final Vector3f scale = new Vector3f();
        final float[] morphWeights;

        Local(Node node) {
            morphWeights = new float[node.morphs().size()];
        }
    }
}
