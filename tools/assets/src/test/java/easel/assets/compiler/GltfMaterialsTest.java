package easel.assets.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import easel.model.MaterialData;
import easel.model.TextureSlot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The extensions that change what a glTF material's values mean, or where its images are. */
class GltfMaterialsTest extends Workbench {
    private static final int BRASS = 0xE0B040;
    private static final String GLOSSY = "'extensions':{'KHR_materials_pbrSpecularGlossiness':{%s}}";
    private static final String TWO_TEXTURES = "{'source':0},{'source':1}";
    private static final String BASE_COLOR = "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}";

    @Test
    void aBlackSurfaceWithABrassShineIsBrassMetal() throws IOException {
        MaterialData brass =
                material("'diffuseFactor':[0,0,0,1],'specularFactor':[0.9,0.7,0.2],'glossinessFactor':0.75");
        MaterialData paint = material("'diffuseFactor':[0.8,0.1,0.1,0.5],'specularFactor':[0.04,0.04,0.04]");

        assertThat(brass.shading()).isEqualTo(MaterialData.Shading.METALLIC_ROUGHNESS);
        assertThat(brass.baseColor().distance(new Vector4f(0.9f, 0.7f, 0.2f, 1)))
                .isLessThan(1e-3f);
        assertThat(brass.metallic()).isGreaterThan(0.999f);
        assertThat(brass.roughness()).isEqualTo(0.25f);
        assertThat(paint.baseColor().distance(new Vector4f(0.8f, 0.1f, 0.1f, 0.5f)))
                .isLessThan(1e-3f);
        assertThat(paint.metallic()).isLessThan(1e-3f);
    }

    @Test
    void texturesSayTexelByTexelWhatIsMetal() throws IOException {
        write("a.png", twoTexels(0xFF000000, ORANGE));
        write("b.png", twoTexels(0xC0000000 | BRASS, 0x00383838));
        CompiledFile compiled = model(
                GLOSSY.formatted("'diffuseTexture':{'index':0},'specularGlossinessTexture':{'index':1}"), TWO_TEXTURES);

        assertThat(texels(compiled, TextureSlot.BASE_COLOR)).containsExactly(0xFF000000 | BRASS, ORANGE);
        assertThat(texels(compiled, TextureSlot.METALLIC)).containsExactly(0xFFFF3FFF, 0xFFFFFF00);
        assertThat(compiled.filesReferredTo())
                .containsExactlyInAnyOrder(folder.resolve("a.png"), folder.resolve("b.png"));
        assertThat(compiled.notes()).isEmpty();
    }

    @Test
    void aMissingGlossinessTextureIsNamedAndMakesNoMirror() throws IOException {
        CompiledFile compiled = model(GLOSSY.formatted("'specularGlossinessTexture':{'index':1}"), TWO_TEXTURES);

        assertThat(read(compiled).materials().get(0).metallic()).isLessThan(1e-3f);
        assertThat(compiled.notes()).singleElement().asString().contains("\"b.png\" is missing");
    }

    /** An image's format is told by its bytes, so two PNGs show which one was chosen. */
    @ParameterizedTest
    @ValueSource(strings = {"EXT_texture_webp", "KHR_texture_basisu"})
    void takesTheFallbackImageIfThereIsOneAndElseTheExtensions(String extension) throws IOException {
        String other = "'extensions':{'" + extension + "':{'source':1}}";
        write("b.png", twoTexels(ORANGE, ORANGE));

        assertThat(texels(model(BASE_COLOR, "{" + other + "}"), TextureSlot.BASE_COLOR))
                .containsOnly(ORANGE);
        assertThat(texels(model(BASE_COLOR, "{'source':0," + other + "}"), TextureSlot.BASE_COLOR))
                .containsOnly(ORANGE);
        write("a.png", twoTexels(-1, -1));
        CompiledFile both = model(BASE_COLOR, "{'source':0," + other + "}");
        assertThat(texels(both, TextureSlot.BASE_COLOR)).containsOnly(-1);
        assertThat(both.notes()).isEmpty();
    }

    private MaterialData material(String members) throws IOException {
        return read(model(GLOSSY.formatted(members), TWO_TEXTURES)).materials().get(0);
    }

    private CompiledFile model(String material, String textures) throws IOException {
        Gltf gltf = new Gltf();
        return compile(write("a.glb", gltf.glb("""
                'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'material':0,'attributes':{%s}}]}],
                'materials':[{%s}],'textures':[%s],'images':[{'uri':'a.png'},{'uri':'b.png'}],
                'extensionsUsed':['KHR_materials_pbrSpecularGlossiness','EXT_texture_webp','KHR_texture_basisu']
                """.formatted(gltf.triangle(), material, textures))));
    }

    private static int[] texels(CompiledFile model, TextureSlot slot) throws IOException {
        int image = read(model).materials().get(0).texture(slot).image();
        return ImageIO.read(model.textures().get(image).image().file().toFile()).getRGB(0, 0, 2, 1, null, 0, 2);
    }

    private static byte[] twoTexels(int... argb) throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 2, 1, argb, 0, 2);
        return encode(image, "png");
    }
}
