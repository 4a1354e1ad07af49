package easel.model;

/** What a material uses a texture for. Where a slot is empty, a model gives a texture that changes nothing. */
public enum TextureSlot {
    /** The diffuse color or albedo, and alpha. It multiplies {@link MaterialData#baseColor()}. */
    BASE_COLOR,
    /** The normal in tangent space, with green pointing up the picture. */
    NORMAL,
    /** In blue, which serves for a gray image and for glTF's packed one. It multiplies the material's value. */
    METALLIC,
    /** In green, likewise. */
    ROUGHNESS,
    /** In red: how much ambient light arrives. */
    OCCLUSION,
    /** Light given off. It multiplies {@link MaterialData#emissive()}. */
    EMISSIVE,
    /** The color of Phong highlights. It multiplies {@link MaterialData#specular()}. */
    SPECULAR,
    /** In red: alpha that is kept in a file of its own. It multiplies the base color's alpha. */
    OPACITY,
    /** In red: a bump or displacement map, with white highest. */
    HEIGHT;

    /** Whether it holds sRGB-encoded colors, which the GPU decodes, rather than plain numbers. */
    public boolean isColor() {
        return this == BASE_COLOR || this == EMISSIVE || this == SPECULAR;
    }
}
