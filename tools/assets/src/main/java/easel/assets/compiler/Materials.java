package easel.assets.compiler;

import easel.model.MaterialData;
import easel.model.MaterialData.AlphaMode;
import easel.model.MaterialData.Shading;
import easel.model.TextureSlot;
import easel.model.TextureUse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.Assimp;

/** Makes one description of the many that formats have for a surface. */
final class Materials {
    /** The gray that Assimp gives an OBJ material that states no color. */
    private static final float UNSTATED_GRAY = 0.6f;

    private static final float PLAIN_GRAY = 0.8f;
    static final float DIELECTRIC_REFLECTANCE = 0.04f;
    private static final float MOST_SHININESS = 2048;
    private static final float DEFAULT_CUTOFF = 0.5f;

    private final String extension;
    private final Textures textures;
    private final SpecularGlossiness specularGlossiness;

    Materials(String extension, Textures textures, Report report) {
        specularGlossiness = new SpecularGlossiness(textures, report);
        this.extension = extension;
        this.textures = textures;
    }

    MaterialData convert(AIMaterial source, int index) throws IOException {
        MaterialProperties values = new MaterialProperties(source, Assimp.aiTextureType_NONE);
        boolean glossy = isGltf() && !isUnlit(values) && values.number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR, -1) >= 0;
        SpecularGlossiness.Result restated = glossy ? specularGlossiness.convert(values) : null;
        Map<TextureSlot, TextureUse> maps = textures.of(values, restated == null ? Map.of() : restated.images());
        Shading shading = shading(values, maps);
        Vector4f baseColor = baseColor(values, maps.containsKey(TextureSlot.BASE_COLOR));
        float metallic = 0;
        float roughness;
        float shininess;
        Vector3f specular;
        if (shading == Shading.METALLIC_ROUGHNESS) {
            metallic = factor(values, Assimp.AI_MATKEY_METALLIC_FACTOR, maps.containsKey(TextureSlot.METALLIC), 0);
            roughness = factor(values, Assimp.AI_MATKEY_ROUGHNESS_FACTOR, maps.containsKey(TextureSlot.ROUGHNESS), 1);
            // The Blinn-Phong exponent whose highlight is as wide as GGX's at this roughness.
            shininess = 2 / (float) Math.pow(roughness, 4) - 2;
            float fraction = maps.containsKey(TextureSlot.METALLIC) ? 0 : metallic;
            specular = new Vector3f(DIELECTRIC_REFLECTANCE).lerp(rgb(baseColor), fraction);
        } else {
            shininess = Math.max(0, values.number(Assimp.AI_MATKEY_SHININESS, 0));
            roughness = (float) Math.pow(2 / (shininess + 2), 0.25);
            specular = tint(values, Assimp.AI_MATKEY_COLOR_SPECULAR, maps.containsKey(TextureSlot.SPECULAR))
                    .mul(shininess == 0 ? 0 : values.number(Assimp.AI_MATKEY_SHININESS_STRENGTH, 1));
        }
        if (restated != null) {
            // The file's own highlights stay, for Phong shaders.
            shading = Shading.METALLIC_ROUGHNESS;
            baseColor = restated.baseColor();
            metallic = restated.metallic();
            roughness = restated.roughness();
        }
        Vector3f emissive = tint(values, Assimp.AI_MATKEY_COLOR_EMISSIVE, maps.containsKey(TextureSlot.EMISSIVE))
                .mul(values.number(Assimp.AI_MATKEY_EMISSIVE_INTENSITY, 1));
        AlphaMode alphaMode = alphaMode(values, baseColor.w);
        return new MaterialData(
                index,
                Objects.requireNonNullElse(values.text(Assimp.AI_MATKEY_NAME), "material " + index),
                shading,
                baseColor,
                emissive,
                specular,
                Math.max(1, Math.min(MOST_SHININESS, shininess)),
                metallic,
                roughness,
                values.ofTexture(Assimp.aiTextureType_NORMALS).number(Assimp._AI_MATKEY_GLTF_SCALE_BASE, 1),
                values.ofTexture(Assimp.aiTextureType_LIGHTMAP).number(Assimp._AI_MATKEY_GLTF_STRENGTH_BASE, 1),
                alphaMode,
                alphaMode == AlphaMode.MASK ? values.number(Assimp.AI_MATKEY_GLTF_ALPHACUTOFF, DEFAULT_CUTOFF) : 0,
                values.integer(Assimp.AI_MATKEY_TWOSIDED, 0) != 0,
                List.copyOf(maps.values()));
    }

    private Shading shading(MaterialProperties values, Map<TextureSlot, TextureUse> maps) {
        if (isUnlit(values)) {
            return Shading.UNLIT;
        }
        boolean glossiness = values.number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR, -1) >= 0;
        boolean physical = values.number(Assimp.AI_MATKEY_METALLIC_FACTOR, -1) >= 0
                || (extension.equals("obj") && values.number(Assimp.AI_MATKEY_ROUGHNESS_FACTOR, -1) >= 0)
                || maps.containsKey(TextureSlot.METALLIC)
                || maps.containsKey(TextureSlot.ROUGHNESS);
        return physical && !glossiness ? Shading.METALLIC_ROUGHNESS : Shading.PHONG;
    }

    private Vector4f baseColor(MaterialProperties values, boolean textured) {
        Vector4f color = values.color(Assimp.AI_MATKEY_COLOR_DIFFUSE, PLAIN_GRAY);
        if (isGltf()) {
            return color;
        }
        // In OBJ a color tints its texture, unless it is a filler. In other formats a texture replaces it.
        boolean filler = rgb(color).lengthSquared() == 0 || rgb(color).equals(new Vector3f(UNSTATED_GRAY), 1e-6f);
        if (textured && (filler || !extension.equals("obj"))) {
            color.set(1);
        }
        // An opacity of 0 comes from exporters that disagree on which end is clear, not from a wish to hide.
        float opacity = values.number(Assimp.AI_MATKEY_OPACITY, 1);
        color.w = opacity > 0 && opacity < 1 ? opacity : 1;
        return color;
    }

    /** A value that its map multiplies. Only glTF says what it is when there is a map. */
    private float factor(MaterialProperties values, String key, boolean mapped, float otherwise) {
        return mapped && !isGltf() ? 1 : Math.max(0, Math.min(1, values.number(key, otherwise)));
    }

    private Vector3f tint(MaterialProperties values, String key, boolean mapped) {
        Vector3f color = rgb(values.color(key, 0));
        return mapped && !isGltf() && color.lengthSquared() == 0 ? color.set(1) : color;
    }

    private static AlphaMode alphaMode(MaterialProperties values, float alpha) {
        String stated = values.text(Assimp.AI_MATKEY_GLTF_ALPHAMODE);
        if (stated != null) {
            return stated.equals("BLEND") ? AlphaMode.BLEND : stated.equals("MASK") ? AlphaMode.MASK : AlphaMode.OPAQUE;
        }
        if (alpha < 1) {
            return AlphaMode.BLEND;
        }
        return values.ofTexture(Assimp.aiTextureType_OPACITY).file() == null ? AlphaMode.OPAQUE : AlphaMode.MASK;
    }

    /** Only glTF means it: OBJ exporters write "illum 0" for materials that they show lit. */
    private boolean isUnlit(MaterialProperties values) {
        return isGltf() && values.integer(Assimp.AI_MATKEY_SHADING_MODEL, 0) == Assimp.aiShadingMode_Unlit;
    }

    private boolean isGltf() {
        return GltfFile.isNamed(extension);
    }

    private static Vector3f rgb(Vector4f color) {
        return new Vector3f(color.x, color.y, color.z);
    }
}
