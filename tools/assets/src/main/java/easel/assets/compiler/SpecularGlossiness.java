package easel.assets.compiler;

import easel.model.TextureSlot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.assimp.Assimp;

/**
 * Restates glTF's older specular-glossiness materials as metallic-roughness. In them a metal's diffuse color is black,
 * and its color is in the specular one. Where textures decide what is metal, new ones are made texel by texel.
 */
final class SpecularGlossiness {
    private static final float DIELECTRIC = Materials.DIELECTRIC_REFLECTANCE;
    private static final float TINY = 1e-6f;
    private static final int SRGB_STEPS = 4096;
    private static final float[] LINEAR = new float[256];
    private static final byte[] SRGB = new byte[SRGB_STEPS + 1];

    static {
        for (int i = 0; i < LINEAR.length; i++) {
            LINEAR[i] = (float) (i <= 10 ? i / 255.0 / 12.92 : Math.pow((i / 255.0 + 0.055) / 1.055, 2.4));
        }
        for (int i = 0; i < SRGB.length; i++) {
            double linear = (double) i / SRGB_STEPS;
            SRGB[i] =
                    toByte((float) (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055));
        }
    }

    /** A material's new values, and the images that were made for its slots. */
    record Result(Vector4f baseColor, float metallic, float roughness, Map<TextureSlot, Integer> images) {}

    /** The alpha of {@code specular} is the glossiness, as in its texture. */
    private record Inputs(
            Vector4f diffuse,
            Vector4f specular,
            @Nullable String diffuseMap,
            @Nullable String specularMap) {}

    private final Textures textures;
    private final Report report;
    private final Map<Inputs, Result> results = new HashMap<>();

    SpecularGlossiness(Textures textures, Report report) {
        this.textures = textures;
        this.report = report;
    }

    Result convert(MaterialProperties values) throws IOException {
        Vector4f specular = values.color(Assimp.AI_MATKEY_COLOR_SPECULAR, 1);
        specular.w = values.number(Assimp.AI_MATKEY_GLOSSINESS_FACTOR, 1);
        Inputs inputs = new Inputs(
                values.color(Assimp.AI_MATKEY_COLOR_DIFFUSE, 1),
                specular,
                values.ofTexture(Assimp.aiTextureType_DIFFUSE).file(),
                values.ofTexture(Assimp.aiTextureType_SPECULAR).file());
        Result result = results.get(inputs);
        if (result == null) {
            result = convert(inputs);
            results.put(inputs, result);
        }
        return result;
    }

    private Result convert(Inputs inputs) throws IOException {
        // The texture, if any, without which nothing says what is metal.
        String decisive = inputs.specularMap != null
                ? inputs.specularMap
                : brightness(inputs.specular) > DIELECTRIC ? inputs.diffuseMap : null;
        Texels texels = textures.decode(decisive);
        if (decisive != null && texels != null) {
            return inputs.specularMap == null
                    ? bake(inputs, textures.name(decisive), texels, null)
                    : bake(inputs, textures.name(decisive), textures.decode(inputs.diffuseMap), texels);
        }
        // The factors that go with a missing texture are 1, which would make a mirror of it all.
        Vector4f specular = decisive == null ? inputs.specular : new Vector4f(DIELECTRIC, DIELECTRIC, DIELECTRIC, 0.5f);
        Vector4f color = new Vector4f();
        float metallic = solve(inputs.diffuse, specular, color);
        return new Result(color, metallic, clamp(1 - specular.w), Map.of());
    }

    private Result bake(Inputs inputs, String source, @Nullable Texels diffuseMap, @Nullable Texels specularMap)
            throws IOException {
        int width =
                Math.max(diffuseMap == null ? 1 : diffuseMap.width(), specularMap == null ? 1 : specularMap.width());
        int height =
                Math.max(diffuseMap == null ? 1 : diffuseMap.height(), specularMap == null ? 1 : specularMap.height());
        report.step("converting specular-glossiness material " + (results.size() + 1), 8L * width * height);
        ByteBuffer colors = BufferUtils.createByteBuffer(4 * width * height);
        ByteBuffer packed = BufferUtils.createByteBuffer(4 * width * height);
        Vector4f diffuse = new Vector4f();
        Vector4f specular = new Vector4f();
        Vector4f color = new Vector4f();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                float u = (x + 0.5f) / width;
                float v = (y + 0.5f) / height;
                sample(diffuseMap, u, v, diffuse).mul(inputs.diffuse);
                sample(specularMap, u, v, specular).mul(inputs.specular);
                float metallic = solve(diffuse, specular, color);
                colors.put(srgb(color.x)).put(srgb(color.y)).put(srgb(color.z)).put(toByte(color.w));
                packed.put(toByte(1))
                        .put(toByte(1 - specular.w))
                        .put(toByte(metallic))
                        .put(toByte(1));
            }
        }
        int base = textures.add("base color from " + source, width, height, colors.flip());
        int both = textures.add("metallic-roughness from " + source, width, height, packed.flip());
        return new Result(
                new Vector4f(1),
                1,
                1,
                Map.of(TextureSlot.BASE_COLOR, base, TextureSlot.METALLIC, both, TextureSlot.ROUGHNESS, both));
    }

    /**
     * Finds the metalness m and base color that reflect as much as the given colors do. With a dielectric's reflectance f,
     * specular = f (1 - m) + base m, and diffuse (1 - brightest specular) = base (1 - f) (1 - m). Taking base out of the
     * two leaves a quadratic in m.
     */
    private static float solve(Vector4f diffuse, Vector4f specular, Vector4f base) {
        float fraction = (1 - Math.max(specular.x, Math.max(specular.y, specular.z))) / (1 - DIELECTRIC);
        float shine = brightness(specular);
        float metallic = 0;
        if (shine > DIELECTRIC) {
            float b = brightness(diffuse) * fraction + shine - 2 * DIELECTRIC;
            metallic = clamp(((float) Math.sqrt(b * b - 4 * DIELECTRIC * (DIELECTRIC - shine)) - b) / (2 * DIELECTRIC));
        }
        for (int i = 0; i < 3; i++) {
            float fromDiffuse = diffuse.get(i) * fraction / Math.max(TINY, 1 - metallic);
            float fromSpecular = (specular.get(i) - DIELECTRIC * (1 - metallic)) / Math.max(TINY, metallic);
            // Each is unreliable where it is divided by little.
            float trust = metallic * metallic;
            base.setComponent(i, clamp((1 - trust) * fromDiffuse + trust * fromSpecular));
        }
        base.w = diffuse.w;
        return metallic;
    }

    /** The nearest texel as a linear color, or white if there is no image. */
    private static Vector4f sample(@Nullable Texels image, float u, float v, Vector4f result) {
        if (image == null) {
            return result.set(1);
        }
        int row = (int) (v * image.height());
        int pixel = row * image.width() + (int) (u * image.width());
        return result.set(
                LINEAR[image.getByte(pixel, 0)],
                LINEAR[image.getByte(pixel, 1)],
                LINEAR[image.getByte(pixel, 2)],
                image.getByte(pixel, 3) / 255f);
    }

    /** The length of a color, with each channel weighted by how bright it looks. Gray keeps its value. */
    private static float brightness(Vector4f color) {
        return Vector3f.length(0.5468f * color.x, 0.7661f * color.y, 0.3376f * color.z);
    }

    private static float clamp(float value) {
        return Math.max(0, Math.min(1, value));
    }

    private static byte srgb(float linear) {
        return SRGB[Math.round(clamp(linear) * SRGB_STEPS)];
    }

    private static byte toByte(float value) {
        return (byte) Math.round(255 * clamp(value));
    }
}
