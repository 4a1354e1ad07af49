package easel.model;

import java.util.List;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * How a model's file describes a surface. Both the Phong values and the metallic-roughness ones are always there: those
 * that the file lacks are estimated from the others, so either kind of shader can draw any model. Colors are linear.
 *
 * @param index its place in {@link ModelData#materials()}
 * @param name its name in the file
 * @param shading what the file describes it with
 * @param baseColor the diffuse color or albedo, and alpha
 * @param emissive the light that it gives off
 * @param specular the color of Phong highlights
 * @param shininess the Phong exponent, at least 1
 * @param metallic 0 for paint or wood, 1 for metal
 * @param roughness 0 for a mirror, 1 for chalk
 * @param normalScale what the normal map's x and y are multiplied by
 * @param occlusionStrength how much of the occlusion map applies, from 0 to 1
 * @param alphaMode what alpha means
 * @param alphaCutoff the alpha below which a fragment is discarded; 0 unless the mode is {@code MASK}
 * @param doubleSided whether back faces are drawn too
 * @param textures the slots that are filled
 */
public record MaterialData(
        int index,
        String name,
        Shading shading,
        Vector4fc baseColor,
        Vector3fc emissive,
        Vector3fc specular,
        float shininess,
        float metallic,
        float roughness,
        float normalScale,
        float occlusionStrength,
        AlphaMode alphaMode,
        float alphaCutoff,
        boolean doubleSided,
        List<TextureUse> textures) {

    /** The lighting model that a file describes a material with. */
    public enum Shading {
        PHONG,
        METALLIC_ROUGHNESS,
        /** The base color is shown as it is. */
        UNLIT
    }

    /** What a material's alpha means. */
    public enum AlphaMode {
        /** Nothing. */
        OPAQUE,
        /** A cut-out, as for leaves: a fragment is either drawn or discarded. */
        MASK,
        /** Translucency, as for glass: draw it last, far to near, with blending. */
        BLEND
    }

    /** What is in a slot, or null if it is empty. */
    public @Nullable TextureUse texture(TextureSlot slot) {
        for (int i = 0; i < textures.size(); i++) {
            if (textures.get(i).slot() == slot) {
                return textures.get(i);
            }
        }
        return null;
    }
}
