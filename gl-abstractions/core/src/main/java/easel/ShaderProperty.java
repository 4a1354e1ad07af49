package easel;

import easel.assets.PropertyCode;
import easel.gl.GlslType;
import easel.gl.checked.GlTools;
import easel.gl.state.UniformState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A uniform of one pipeline that its shader annotates, and that therefore has a default and a control:
 *
 * <pre>{@code
 * uniform float shininess; // @Tweak(default = 32, min = 1, max = 256)
 * }</pre>
 *
 * <p>Once a material has a value of its own for it, the pipeline's value is kept here, for the materials that have none.
 *
 * @hidden
 */
public final class ShaderProperty {
    private final ShaderProperties all;
    private final PropertyCode code;
    private final Uniform uniform;
    private final UniformState state;
    private final double[] kept;
    private final float[] floats;
    private @Nullable Texture keptTexture;
    private boolean overridden;

    ShaderProperty(ShaderProperties all, Pipeline pipeline, PropertyCode code, @Nullable Texture defaultTexture) {
        this.all = all;
        this.code = code;
        uniform = pipeline.uniform(code.name());
        state = Objects.requireNonNull(GlTools.of(pipeline.gl).locate(pipeline.handle(), code.name()).uniform);
        kept = code.value().clone();
        floats = new float[kept.length];
        keptTexture = defaultTexture;
        apply();
    }

    /** The uniform's name. */
    public String name() {
        return code.name();
    }

    /** The uniform's type. */
    public GlslType type() {
        return code.type();
    }

    /** The least value that its control allows, which may be infinite. */
    public float min() {
        return code.min();
    }

    /** The greatest value that its control allows, which may be infinite. */
    public float max() {
        return code.max();
    }

    /** Whether it is a color. */
    public boolean isColor() {
        return code.color();
    }

    /** One component of the pipeline's value. */
    public double value(int component) {
        return overridden ? kept[component] : state.floats.length > 0 ? state.floats[component] : state.ints[component];
    }

    /** Changes the pipeline's value. */
    public void setValue(double[] components) {
        System.arraycopy(components, 0, kept, 0, kept.length);
        send(kept, uniform);
    }

    /** The pipeline's texture, if this is a sampler and has one. */
    public @Nullable Texture texture() {
        return overridden ? keptTexture : uniform.texture();
    }

    /** Changes the pipeline's texture. */
    public void setTexture(Texture texture) {
        keptTexture = texture;
        apply();
    }

    /** The texture that a default of this name would give it, such as {@code gray}. */
    public Texture textureNamed(String name) {
        return all.texture(name, isColor());
    }

    /** Sets a uniform of this one's type. */
    public void send(double[] components, ShaderValue target) {
        if (state.floats.length == 0) {
            target.setInt((int) components[0]);
            return;
        }
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) components[i];
        }
        target.set(type(), floats);
    }

    /** For a material that is about to give the uniform a value of its own. */
    public void override() {
        for (int i = 0; i < kept.length; i++) {
            kept[i] = value(i);
        }
        keptTexture = texture();
        overridden = true;
    }

    /** For a material with no value of its own: undoes what other materials have set. */
    public void restore() {
        if (overridden) {
            apply();
        }
    }

    private void apply() {
        if (keptTexture != null) {
            uniform.setTexture(keptTexture);
        } else if (kept.length > 0) {
            send(kept, uniform);
        }
    }
}
