package easel.mesh;

import easel.Geometry;
import easel.NamedValues;
import easel.Pipeline;
import easel.ShaderProperty;
import easel.ShaderValue;
import easel.Texture;
import easel.Uniform;
import easel.gl.GlslType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline with values and textures of its own: one look, which any number of meshes can share. Several materials can
 * share a pipeline, since each sets its values again before it draws. It makes no GL call but the pipeline's.
 *
 * <p>It sets only what it was given. What changes from draw to draw, such as the model matrix, is set on the pipeline.
 * The uniforms that the shaders annotate are its properties: the inspector has a control for each,
 * and one that it was not given is the pipeline's, whatever other materials have set.
 */
public final class Material implements NamedValues {
    private final Pipeline pipeline;
    private final List<Value> values = new ArrayList<>();
    private final Map<String, Value> byName = new HashMap<>();

    /** A material with no values yet. */
    public Material(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** The pipeline that it draws with. */
    public Pipeline pipeline() {
        return pipeline;
    }

    @Override
    public ShaderValue uniform(String name) {
        return value(name);
    }

    /** Makes a sampler read a texture whenever this material is drawn with. */
    public void setTexture(String name, Texture texture) {
        Value value = value(name);
        value.uniform.setTexture(texture);
        value.texture = texture;
    }

    /** Sets its values on the pipeline, for any kind of draw to follow. */
    public Pipeline apply() {
        for (ShaderProperty property : pipeline.properties()) {
            if (!byName.containsKey(property.name())) {
                property.restore();
            }
        }
        for (int i = 0; i < values.size(); i++) {
            values.get(i).apply();
        }
        return pipeline;
    }

    /** Sets its values, and draws a mesh or other geometry. */
    public void draw(Geometry geometry) {
        apply().draw(geometry);
    }

    /**
     * One component of the value that it draws with for one of its pipeline's properties.
     *
     * @hidden
     */
    public double valueOf(ShaderProperty property, int component) {
        Value value = byName.get(property.name());
        if (value == null || component >= value.floats.length + value.ints.length) {
            return property.value(component);
        }
        return value.floats.length > 0 ? value.floats[component] : value.ints[component];
    }

    /**
     * The texture that it draws with for one of its pipeline's properties, if that is a sampler and has one.
     *
     * @hidden
     */
    public @Nullable Texture textureOf(ShaderProperty property) {
        Value value = byName.get(property.name());
        return value == null ? property.texture() : value.texture;
    }

    private Value value(String name) {
        Value value = byName.get(name);
        if (value == null) {
            for (ShaderProperty property : pipeline.properties()) {
                if (property.name().equals(name)) {
                    property.override();
                }
            }
            value = new Value(pipeline.uniform(name));
            byName.put(name, value);
            values.add(value);
        }
        return value;
    }

    /** Remembers what one uniform was set to. It passes that on at once too, so that a mistake shows on its own line. */
    private static final class Value extends ShaderValue {
        final Uniform uniform;

        @Nullable
        Texture texture;

        private @Nullable GlslType type;
        private float[] floats = new float[0];
        private int[] ints = new int[0];

        Value(Uniform uniform) {
            this.uniform = uniform;
        }

        @Override
        public void set(GlslType newType, float[] source, int length) {
            uniform.set(newType, source, length);
            type = newType;
            floats = floats.length == length ? floats : new float[length];
            System.arraycopy(source, 0, floats, 0, length);
        }

        @Override
        public void set(GlslType newType, int[] source, int length) {
            uniform.set(newType, source, length);
            type = newType;
            ints = ints.length == length ? ints : new int[length];
            System.arraycopy(source, 0, ints, 0, length);
        }

        void apply() {
            if (texture != null) {
                uniform.setTexture(texture);
            } else if (type != null && floats.length > 0) {
                uniform.set(type, floats);
            } else if (type != null) {
                uniform.set(type, ints);
            }
        }
    }
}
