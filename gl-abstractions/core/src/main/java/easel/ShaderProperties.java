package easel;

import easel.assets.Image;
import easel.assets.PropertyCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each of a scene's pipelines the {@link ShaderProperty properties} that its shader files declare. */
final class ShaderProperties {
    private final Gpu gpu;
    private final List<Pipeline> pipelines = new ArrayList<>();
    private final Map<String, Texture> textures = new HashMap<>();

    ShaderProperties(Gpu gpu) {
        this.gpu = gpu;
    }

    /** The pipelines that have properties, some of which may be closed. */
    List<Pipeline> pipelines() {
        return pipelines;
    }

    /** Makes the properties of a pipeline that has just been linked, and sets their defaults. */
    ShaderProperty[] declare(Pipeline pipeline, Shader vertex, Shader fragment) {
        List<ShaderProperty> properties = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<PropertyCode> declared = vertex.properties();
        declared.addAll(fragment.properties());
        for (PropertyCode code : declared) {
            if (!names.contains(code.name())) {
                names.add(code.name());
                Texture texture = code.texture().isEmpty() ? null : texture(code.texture(), code.color());
                properties.add(new ShaderProperty(this, pipeline, code, texture));
            }
        }
        if (!properties.isEmpty()) {
            pipelines.add(pipeline);
        }
        return properties.toArray(new ShaderProperty[0]);
    }

    /** The texture that an annotation means by a name. Each is made once. */
    Texture texture(String name, boolean color) {
        Texture texture = textures.get(name + color);
        if (texture == null) {
            ColorSpace space = color ? ColorSpace.SRGB : ColorSpace.LINEAR;
            texture = PropertyCode.isPlainTexture(name)
                    ? Texture.of(gpu, name, plain(name), space)
                    : Texture.load(gpu, name, space);
            textures.put(name + color, texture);
        }
        return texture;
    }

    private static Image plain(String name) {
        byte level = (byte) (name.equals("white") ? 255 : name.equals("black") ? 0 : 128);
        return new Image(1, 1, new byte[] {level, level, name.equals("normal") ? (byte) 255 : level, (byte) 255});
    }
}
