package easel.model;

import easel.Gpu;
import easel.Sampling;
import easel.Texture;
import easel.gl.Format;
import easel.gl.Rule;

/**
 * A pose's joint matrices in a float texture, for {@code skinMatrix} in {@code skinning.glsl}. Plain uniforms hold about
 * 64 matrices; this holds 2,048 on any GPU. Each joint is a row of four texels, which are its matrix's columns.
 */
public final class JointTexture {
    private final ModelData model;
    private final Texture texture;

    /** The joints of a model at rest. */
    public JointTexture(Gpu gpu, ModelData model) {
        this.model = model;
        texture = Texture.create2D(
                        gpu, Format.RGBA32F, 4, Math.max(1, model.joints().size()), Sampling.NEAREST)
                .label("joints of " + model.name());
        update(new Pose(model));
    }

    /** Uploads a pose's matrices: {@code glTexSubImage2D}. */
    @SuppressWarnings("ReferenceEquality")
    public void update(Pose pose) {
        if (pose.model() != model) {
            throw Rule.MODEL_MISMATCH.broken(texture + " was given a pose of another model, \""
                    + pose.model().name() + "\".");
        }
        if (!model.joints().isEmpty()) {
            texture.upload(pose.jointMatrices());
        }
    }

    /** What to set on the vertex shader's {@code highp sampler2D}. */
    public Texture texture() {
        return texture;
    }
}
