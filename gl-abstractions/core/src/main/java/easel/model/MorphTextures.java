package easel.model;

import easel.Gpu;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;
import easel.gl.Rule;
import easel.mesh.MeshData;
import easel.mesh.MorphTarget;

/**
 * A model's morph targets in float textures, for {@code morph} in {@code morphing.glsl}. As attributes, only about four
 * targets would fit. A part with no targets gets textures that change nothing, so one shader serves every part.
 *
 * <pre>{@code
 * pipeline.setTexture("morphOffsets", morphs.offsets(part));
 * pipeline.setTexture("morphWeights", morphs.weights(part, pose));
 * }</pre>
 */
public final class MorphTextures {
    private final ModelData model;
    private final Texture[] offsets;
    private final Texture[] weights;
    private final float[][] staged;

    /** Uploads the offsets of every mesh: {@code glTexStorage2D} and {@code glTexSubImage2D}. */
    public MorphTextures(Gpu gpu, ModelData model) {
        this.model = model;
        int meshes = model.meshes().size();
        offsets = new Texture[meshes];
        weights = new Texture[meshes];
        staged = new float[meshes][];
        Texture zero = row(gpu, 1, "no morph targets").upload(new float[1]);
        for (int i = 0; i < meshes; i++) {
            MeshData mesh = model.meshes().get(i);
            int count = mesh.morphTargets().length;
            staged[i] = new float[count];
            offsets[i] = count == 0 ? zero : uploadOffsets(gpu, mesh);
            weights[i] = count == 0 ? zero : row(gpu, count, "morph weights of " + mesh.name());
        }
    }

    /** A part's offsets, row after row. Each vertex has two texels for each target: position, then normal. */
    public Texture offsets(Part part) {
        return offsets[meshIndex(part)];
    }

    /**
     * Uploads a part's weights in a pose, as one row with a texel for each target: {@code glTexSubImage2D}. Parts that
     * share a mesh share the texture, so call this before each draw.
     */
    public Texture weights(Part part, Pose pose) {
        int mesh = meshIndex(part);
        float[] row = staged[mesh];
        if (row.length == 0) {
            return weights[mesh];
        }
        float[] posed = pose.morphWeights(part);
        for (int i = 0; i < row.length; i++) {
            row[i] = posed[i];
        }
        return weights[mesh].upload(row);
    }

    private Texture uploadOffsets(Gpu gpu, MeshData mesh) {
        MorphTarget[] targets = mesh.morphTargets();
        int count = 2 * targets.length * mesh.vertexCount();
        // A square holds the most texels that a GPU's limit on a side allows.
        int side = (int) Math.ceil(Math.sqrt(count));
        float[] texels = new float[3 * side * side];
        for (int target = 0; target < targets.length; target++) {
            float[] positions = targets[target].positionOffsets();
            float[] normals = targets[target].normalOffsets();
            for (int i = 0; i < positions.length; i++) {
                int at = 6 * (i / 3 * targets.length + target) + i % 3;
                texels[at] = positions[i];
                texels[at + 3] = normals[i];
            }
        }
        return Texture.create2D(gpu, Format.RGB32F, side, side, Sampling.NEAREST)
                .label("morph offsets of " + mesh.name() + " of " + model.name())
                .upload(texels);
    }

    private Texture row(Gpu gpu, int width, String label) {
        return Texture.create2D(gpu, Format.R32F, width, 1, Sampling.NEAREST).label(label + " of " + model.name());
    }

    private int meshIndex(Part part) {
        if (!model.owns(part.node())) {
            throw Rule.MODEL_MISMATCH.broken(
                    "the morph textures of \"" + model.name() + "\" were given a part of another model.");
        }
        return part.meshIndex();
    }
}
